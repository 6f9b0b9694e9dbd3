import type { Random } from '@parlour/core';
import { AnagramIndex } from './anagram-index.js';
import { fold, lettersOf } from './letters.js';

/** How common a word is. Each level takes in those before it, and `Zero`, as DmRules has it, is the whole list. */
export const Level = /* @__PURE__ */ Object.freeze({ Zero: 4, One: 1, Two: 2, Three: 3, All: 4 } as const);

/** A list of words, indexed for anagram search. */
export class Dictionary {
  readonly #levels = new Map<string, number>();
  readonly #index: AnagramIndex;

  /** Words, each alone or with its level. One above `Level.All` is a word, but is never listed. */
  constructor(words: Iterable<string | readonly [word: string, level: number]>) {
    for (const entry of words) {
      const word = fold(typeof entry === 'string' ? entry : entry[0]);
      if (word === '' || this.#levels.has(word)) continue;
      this.#levels.set(word, typeof entry === 'string' ? Level.One : entry[1]);
    }
    this.#index = new AnagramIndex(this.#levels);
  }

  /** A word's level, or undefined if it is no word. */
  levelOf(word: string): number | undefined {
    return this.#levels.get(fold(word));
  }

  has(word: string): boolean {
    return this.levelOf(word) !== undefined;
  }

  /** The words up to a level, in the order given. */
  words(level: number = Level.All): string[] {
    return [...this.#levels.keys()].filter((word) => this.#levels.get(word)! <= level);
  }

  /** The words that the letters of a rack can make: shortest first, then in order of their characters. */
  anagrams(rack: string, { minLength = 3, level = Level.All as number } = {}): string[] {
    return this.#index.find(lettersOf(rack), minLength, level);
  }

  /** The letters of a word in an order that spells no word, or undefined if every order spells one. */
  scramble(word: string, random: Random): string | undefined {
    const letters = lettersOf(word);
    const others = this.#index.find(letters, letters.length, Infinity);
    const spelt = new Set([word, ...others].map((one) => lettersOf(one).join('')));
    function arrange(start: string, left: readonly string[]): string | undefined {
      if (left.length === 0) return spelt.has(start) ? undefined : start;
      for (let untried = left; untried.length > 0;) {
        const letter = random.pick(untried);
        const found = arrange(start + letter, left.toSpliced(left.indexOf(letter), 1));
        if (found !== undefined) return found;
        untried = untried.filter((other) => other !== letter);
      }
      return undefined;
    }
    return arrange('', letters);
  }
}
