import { decodeText, type Random } from '@parlour/core';
import { fold, hasLetters, lettersOf } from './letters.js';

/** How common a word is. Each level takes in those before it. */
export const Level = /* @__PURE__ */ Object.freeze({ One: 1, Two: 2, Three: 3, All: 4 } as const);

// Up to here, trying each choice of a rack's letters is quicker than trying each word.
const MAX_CHOSEN = 14;
const keyOf = (word: string): string => lettersOf(word).sort().join('');

/** A list of words, indexed for anagram search. */
export class Dictionary {
  readonly #levels = new Map<string, number>();
  readonly #byKey = new Map<string, string[]>();

  /** Words, each alone or with its level. One above `Level.All` is a word, but is never listed. */
  constructor(words: Iterable<string | readonly [word: string, level: number]>) {
    for (const entry of words) {
      const word = fold(typeof entry === 'string' ? entry : entry[0]);
      if (word === '' || this.has(word)) continue;
      this.#levels.set(word, typeof entry === 'string' ? Level.One : entry[1]);
      const key = keyOf(word);
      if (this.#byKey.has(key)) this.#byKey.get(key)!.push(word);
      else this.#byKey.set(key, [word]);
    }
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
    const letters = lettersOf(rack).sort();
    const byLength: string[][] = [];
    const collect = (key: string, length: number): void => {
      const words = length >= minLength ? this.#byKey.get(key) : undefined;
      if (words)
        for (const word of words) if (this.#levels.get(word)! <= level) (byLength[length] ??= []).push(word);
    };
    function choose(key: string, length: number, from: number): void {
      collect(key, length);
      for (let at = from; at < letters.length; at++) {
        if (at === from || letters[at] !== letters[at - 1]) choose(key + letters[at], length + 1, at + 1);
      }
    }
    if (letters.length <= MAX_CHOSEN) choose('', 0, 0);
    else {
      const enough = letters.filter((letter, at) => letter !== letters[at - 64]).join('');
      for (const key of this.#byKey.keys()) if (hasLetters(enough, key)) collect(key, lettersOf(key).length);
    }
    return byLength.flatMap((words) => words.sort());
  }

  /** The letters of a word in an order that spells no word, or undefined if every order spells one. */
  scramble(word: string, random: Random): string | undefined {
    const spelt = new Set(
      [word, ...(this.#byKey.get(keyOf(word)) ?? [])].map((one) => lettersOf(one).join('')),
    );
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
    return arrange('', lettersOf(word));
  }
}

/**
 * The words of 3 to 8 letters in a list as people keep one: a word to a line, or many between commas or spaces.
 * Counts, Hunspell's `/FLAGS`, `#` comments and entries with other marks are passed over. Up to 16 MB.
 */
export function readWordList(source: string | Uint8Array): string[] {
  if (source.length > 16 * 2 ** 20) throw new RangeError('The word list is over 16 MB');
  const entries = decodeText(source)
    .replace(/#.*|\/\S*/g, '')
    .split(/[\s,;"[\]]+/);
  const words = entries.filter(
    (entry) => entry.length <= 32 && /^(\p{L}\p{M}*){3,8}$/u.test(entry.normalize()),
  );
  if (words.length === 0) throw new RangeError('The word list has no words of 3 to 8 letters');
  return [...new Set(words.map(fold))].sort();
}
