import { decodeText } from '@parlour/core/internal';
import { Alphabet, type Spelt } from './alphabet.js';
import { readAffixes } from './hunspell.js';
import { lettersOf } from './letters.js';

export interface WordListOptions extends Spelt {
  /** The `.aff` file of a Hunspell list. It gives the encoding, the language and the inflected forms. */
  readonly aff?: string | Uint8Array | undefined;
}

/** Why an entry is no word of the game. */
export type LeftOut = 'too short' | 'too long' | 'not all letters' | 'a name' | 'not a word by itself';

export interface WordList {
  /** In lower case, and sorted. */
  readonly words: string[];
  readonly language: string | undefined;
  /** For each reason, how many entries it left out, and the first of them. */
  readonly leftOut: readonly {
    readonly reason: LeftOut;
    readonly count: number;
    readonly line: number;
    readonly entry: string;
  }[];
}

const [MOST_BYTES, MOST_WORDS] = [16 * 2 ** 20, 2_000_000];

function faultOf(entry: string, alphabet: Alphabet): LeftOut | undefined {
  if (entry.length > 32) return 'too long';
  const packed = alphabet.pack(entry);
  if (!/^([\p{L}\ue000-\ue01f]\p{M}*)+$/u.test(packed) || /\p{Co}/u.test(entry)) return 'not all letters';
  const { length } = lettersOf(packed);
  return length < 3 ? 'too short' : length > 8 ? 'too long' : undefined;
}

/**
 * Reads a list as people keep one: a word to a line, many between commas or spaces, or a Hunspell `.dic`.
 * It takes the words of 3 to 8 tiles, and says what it left out. Counts and `#` comments are no entries. Up to 16 MB.
 */
export function readWords(source: string | Uint8Array, { aff, ...spelt }: WordListOptions = {}): WordList {
  if (source.length > MOST_BYTES || (aff?.length ?? 0) > MOST_BYTES)
    throw new RangeError('The word list is over 16 MB');
  const affixes = aff === undefined ? undefined : readAffixes(aff);
  const language = spelt.language ?? affixes?.language;
  const alphabet = new Alphabet({ language });
  const words = new Set<string>();
  const leftOut = new Map<LeftOut, { reason: LeftOut; count: number; line: number; entry: string }>();

  function take(entry: string, forms: readonly string[], line: number): void {
    const faults = forms.map((form) => faultOf(form, alphabet));
    const isName = affixes && entry !== entry.toLowerCase() && !/^de\b/.test(language ?? '');
    if (!isName) forms.forEach((form, at) => faults[at] || words.add(alphabet.lower(form)));
    if (words.size > MOST_WORDS) throw new RangeError('The word list has over 2,000,000 words');
    const reason = isName
      ? 'a name'
      : faults.includes(undefined)
        ? undefined
        : (faults[0] ?? 'not a word by itself');
    if (reason)
      leftOut.set(reason, {
        reason,
        line,
        entry,
        ...leftOut.get(reason),
        count: (leftOut.get(reason)?.count ?? 0) + 1,
      });
  }

  for (const [index, line] of decodeText(source, affixes?.encoding).split('\n').entries()) {
    const text = line.replace(/#.*/, '');
    const [, stem = '', flags = ''] = /^([^\s/]*)(?:\/(\S*))?/.exec(text)!;
    const entries = affixes ? [stem] : text.replace(/\/\S*/g, '').split(/[\s,;"[\]]+/);
    for (const entry of entries)
      if (!/^\d*$/.test(entry)) take(entry, affixes?.formsOf(stem, flags) ?? [entry], index + 1);
  }
  if (words.size === 0) throw new RangeError('The word list has no words of 3 to 8 letters');
  return { words: [...words].sort(), language, leftOut: [...leftOut.values()] };
}

/** The words alone of `readWords`. */
export function readWordList(source: string | Uint8Array, options?: WordListOptions): string[] {
  // Used with `map`, it is given an index too.
  return readWords(source, typeof options === 'object' ? options : {}).words;
}
