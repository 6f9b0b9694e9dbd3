import { lettersOf } from './letters.js';

/**
 * A trie of each word's sorted letters, so that a search leaves a choice of letters once no word has it.
 * A search waits mostly on memory, so the nodes are numbers in small flat arrays, with siblings side by side.
 */
export class AnagramIndex {
  readonly #alphabet = new Map<string, number>();
  /** Shortest first, then in order of their characters: sorting places in this list sorts the words. */
  readonly #words: readonly string[];
  readonly #letters: Int32Array;
  /** A node's children, and its stretch of `#places`, end where those of the next node begin. */
  readonly #firstChild: Int32Array;
  readonly #firstPlace: Int32Array;
  readonly #places: Int32Array;
  readonly #levels: Float64Array;

  constructor(levels: ReadonlyMap<string, number>) {
    const byLength: { word: string; key: number[] }[][] = [];
    for (const word of [...levels.keys()].sort()) {
      const key = this.#keyOf(word);
      (byLength[key.length] ??= []).push({ word, key });
    }
    const entries = byLength.flat();
    this.#words = entries.map(({ word }) => word);

    const letters = [0];
    const firstChild: number[] = [];
    const firstPlace: number[] = [];
    const places: number[] = [];
    // For each node of one depth, the places of the words at or below it.
    let row = [entries.map((_, place) => place)];
    for (let depth = 0; row.length > 0; depth++) {
      const nextRow: number[][] = [];
      for (const below of row) {
        firstChild.push(letters.length);
        firstPlace.push(places.length);
        const first = letters.length;
        const offset = nextRow.length - first;
        for (const place of below) {
          const { key } = entries[place]!;
          if (key.length === depth) places.push(place);
          else {
            const child = letters.indexOf(key[depth]!, first);
            if (child >= 0) nextRow[child + offset]!.push(place);
            else nextRow[letters.push(key[depth]!) - 1 + offset] = [place];
          }
        }
      }
      row = nextRow;
    }
    this.#letters = new Int32Array(letters);
    this.#firstChild = new Int32Array(firstChild.concat(letters.length));
    this.#firstPlace = new Int32Array(firstPlace.concat(places.length));
    this.#places = new Int32Array(places);
    this.#levels = new Float64Array(places.map((place) => levels.get(this.#words[place]!)!));
  }

  /** The numbers of a word's letters, rising. For so few, inserting each is faster than `sort`. */
  #keyOf(word: string): number[] {
    const alphabet = this.#alphabet;
    const key = lettersOf(word).map(
      (letter) => alphabet.get(letter) ?? alphabet.set(letter, alphabet.size).size - 1,
    );
    for (let next = 1; next < key.length; next++) {
      const letter = key[next]!;
      let at = next;
      for (; at > 0 && key[at - 1]! > letter; at--) key[at] = key[at - 1]!;
      key[at] = letter;
    }
    return key;
  }

  /** The words up to a level that take at least `minLength` of the letters, in order. */
  find(rack: readonly string[], minLength: number, level: number): string[] {
    const [letters, firstChild, firstPlace] = [this.#letters, this.#firstChild, this.#firstPlace];
    const [places, levels] = [this.#places, this.#levels];
    const left = new Array<number>(this.#alphabet.size).fill(0);
    for (const letter of rack) if (this.#alphabet.has(letter)) left[this.#alphabet.get(letter)!]!++;
    const found: number[] = [];
    function visit(node: number, length: number): void {
      if (length >= minLength) {
        for (let at = firstPlace[node]!, end = firstPlace[node + 1]!; at < end; at++)
          if (levels[at]! <= level) found.push(places[at]!);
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
    const sorted = new Int32Array(found).sort();
    return found.map((_, at) => this.#words[sorted[at]!]!);
  }
}
