import { lettersOf } from './letters.js';

/**
 * A trie of each word's sorted letters, so that a search leaves a choice of letters once no word has it.
 * A search waits mostly on memory, so the nodes are numbers in small flat arrays, with siblings side by side.
 */
export class AnagramIndex {
  readonly #alphabet = new Map<string, number>();
  /** In order of their characters, so that sorting places in this list sorts the words. */
  readonly #words: readonly string[];
  readonly #letters: Int32Array;
  /** A node's children, and its stretch of `#places`, end where those of the next node begin. */
  readonly #firstChild: Int32Array;
  readonly #firstPlace: Int32Array;
  readonly #places: Int32Array;
  readonly #levels: Float64Array;

  constructor(levels: ReadonlyMap<string, number>) {
    // The keys lie end to end in one list, since an array for each word keeps the collector busy.
    const words = [...levels.keys()].sort();
    const keys: number[] = [];
    const starts = new Int32Array(words.length + 1);
    words.forEach((word, at) => (starts[at + 1] = this.#appendKey(word, keys)));

    const letters = [0];
    const firstChild: number[] = [];
    const firstPlace: number[] = [];
    const ended: number[] = [];
    // The words at or below each node are a chain through `following`.
    const heads = [words.length - 1];
    const following = Int32Array.from(words, (_, at) => at - 1);
    const cursors = starts.slice();
    const childFor = new Int32Array(this.#alphabet.size);
    for (let node = 0; node < heads.length; node++) {
      const first = letters.length;
      firstChild.push(first);
      firstPlace.push(ended.length);
      for (let word = heads[node]!, next; word >= 0; word = next) {
        next = following[word]!;
        if (cursors[word] === starts[word + 1]) {
          ended.push(word);
          continue;
        }
        const letter = keys[cursors[word]!++]!;
        if (childFor[letter]! < first) childFor[letter] = heads.push(-1) - 1;
        const child = childFor[letter]!;
        letters[child] = letter;
        following[word] = heads[child]!;
        heads[child] = word;
      }
    }
    this.#words = words;
    this.#letters = new Int32Array(letters);
    this.#firstChild = new Int32Array(firstChild.concat(letters.length));
    this.#firstPlace = new Int32Array(firstPlace.concat(ended.length));
    this.#places = new Int32Array(ended);
    this.#levels = new Float64Array(ended.map((place) => levels.get(words[place]!)!));
  }

  /** Adds the numbers of a word's letters, rising, and gives the new length. */
  #appendKey(word: string, keys: number[]): number {
    const alphabet = this.#alphabet;
    const start = keys.length;
    for (const letter of lettersOf(word)) {
      const number = alphabet.get(letter) ?? alphabet.set(letter, alphabet.size).size - 1;
      let at = keys.length;
      for (; at > start && keys[at - 1]! > number; at--) keys[at] = keys[at - 1]!;
      keys[at] = number;
    }
    return keys.length;
  }

  /** The words up to a level that take at least `minLength` of the letters: shortest first, then in order. */
  find(rack: readonly string[], minLength: number, level: number): string[] {
    const [letters, firstChild, firstPlace] = [this.#letters, this.#firstChild, this.#firstPlace];
    const [words, places, levels] = [this.#words, this.#places, this.#levels];
    const left = new Array<number>(this.#alphabet.size).fill(0);
    for (const letter of rack) if (this.#alphabet.has(letter)) left[this.#alphabet.get(letter)!]!++;
    const found: number[] = [];
    function visit(node: number, length: number): void {
      if (length >= minLength) {
        for (let at = firstPlace[node]!, end = firstPlace[node + 1]!; at < end; at++)
          if (levels[at]! <= level) found.push(length * words.length + places[at]!);
      }
      for (let child = firstChild[node]!, end = firstChild[node + 1]!; child < end; child++) {
        const letter = letters[child]!;
        if (left[letter] === 0) continue;
        left[letter]!--;
        visit(child, length + 1);
        left[letter]!++;
      }
    }
    visit(0, 0);
    const sorted = new Uint32Array(found).sort();
    return found.map((_, at) => words[sorted[at]! % words.length]!);
  }
}
