import { fold, lettersOf } from './letters.js';

/** How a word list is spelt. */
export interface Spelt {
  /** A tag such as `tr` or `cy`. It decides letter case, and which digraphs are one tile. */
  readonly language?: string | undefined;
  /** Makes é and e one letter, but leaves those that the language counts as letters of their own. */
  readonly sameAccents?: boolean | undefined;
}

const DIGRAPHS: Readonly<Record<string, string>> = {
  bs: 'dž lj nj',
  ca: 'l·l ny',
  cs: 'ch',
  cy: 'ch dd ff ng ll ph rh th',
  es: 'ch ll rr',
  hr: 'dž lj nj',
  hu: 'cs gy ly ny sz ty zs',
  nl: 'ij',
  sk: 'ch dz dž',
  sq: 'dh gj ll nj rr sh th xh zh',
};

/** The first of the private characters that stand for digraphs. */
const PRIVATE = 0xe000;

/**
 * A language's letters. In its packed form a word is lower case, and each digraph is one private
 * character, so that lengths and racks count tiles with no knowledge of the language.
 */
export class Alphabet {
  /** The most characters that a tile has. */
  readonly widestTile: number;
  readonly #language: string | undefined;
  readonly #digraphs: readonly string[];
  readonly #digraphPattern: RegExp;
  readonly #collator: Intl.Collator | undefined;
  readonly #plain = new Map<string, string>();

  constructor({ language, sameAccents }: Spelt = {}) {
    let base = '';
    try {
      if (language !== undefined) base = new Intl.Locale(language).language;
    } catch (cause) {
      throw new RangeError(`'${language}' is no language tag; write one such as pl or pt-BR`, { cause });
    }
    this.#language = language;
    this.#digraphs = DIGRAPHS[base]?.split(' ') ?? [];
    this.widestTile = Math.max(1, ...this.#digraphs.map(({ length }) => length));
    this.#digraphPattern = new RegExp(this.#digraphs.join('|'), 'g');
    this.#collator = sameAccents ? new Intl.Collator(language ?? 'en', { sensitivity: 'base' }) : undefined;
  }

  lower(text: string): string {
    // A locale's lower case is slow, and most words have no capital.
    return fold(
      this.#language && text !== text.toLowerCase()
        ? text.normalize().toLocaleLowerCase(this.#language)
        : text,
    );
  }

  pack(text: string): string {
    const word = this.#collator
      ? lettersOf(this.lower(text))
          .map((letter) => this.#unaccented(letter))
          .join('')
      : this.lower(text);
    if (this.#digraphs.length === 0) return word;
    return word.replace(this.#digraphPattern, (digraph) =>
      String.fromCharCode(PRIVATE + this.#digraphs.indexOf(digraph)),
    );
  }

  unpack(packed: string): string {
    return packed.replace(/[\ue000-\ue01f]/g, (sign) => this.#digraphs[sign.charCodeAt(0) - PRIVATE] ?? sign);
  }

  /** The tiles of a packed word. */
  tilesOf(packed: string): string[] {
    return lettersOf(packed).map((letter) => this.unpack(letter));
  }

  #unaccented(letter: string): string {
    if (!this.#plain.has(letter)) {
      const bare = letter.normalize('NFD').replace(/\p{M}/gu, '');
      this.#plain.set(letter, this.#collator!.compare(letter, bare) === 0 ? bare : letter);
    }
    return this.#plain.get(letter)!;
  }
}
