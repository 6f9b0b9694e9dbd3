import { decodeText } from '@parlour/core/internal';
import { readAffixFile, type AffixFile } from './affix-file.js';
import { Alphabet, type Spelt } from './alphabet.js';
import { Inflector } from './hunspell.js';
import { lettersOf } from './letters.js';

export interface WordListOptions extends Spelt {
  /** The `.aff` file of a Hunspell list. It gives the encoding, the language and the inflected forms. */
  readonly aff?: string | Uint8Array | undefined;
  /** That of bytes with no byte order mark, such as `windows-1250`. Default: what the `.aff` names, or UTF-8. */
  readonly encoding?: string | undefined;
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

// Nearly every word is such, and needs no closer look.
const PLAIN_WORD = /^[a-zß-öø-ÿā-ſа-я]{3,8}$/;

function faultOf(entry: string, alphabet: Alphabet): LeftOut | undefined {
  if (entry.length > 32) return 'too long';
  if (alphabet.widestTile === 1 && PLAIN_WORD.test(entry)) return undefined;
  const packed = alphabet.pack(entry);
  if (!/^([\p{L}\ue000-\ue01f]\p{M}*)+$/u.test(packed) || /\p{Co}/u.test(entry)) return 'not all letters';
  const { length } = lettersOf(packed);
  return length < 3 ? 'too short' : length > 8 ? 'too long' : undefined;
}

interface Entry {
  readonly line: number;
  readonly entry: string;
  /** The words that it stands for. */
  readonly forms: readonly string[];
  readonly isName?: boolean;
}

function* plainEntries(text: string): Generator<Entry> {
  for (const [index, line] of text.split('\n').entries()) {
    const entries = line
      .replace(/#.*/, '')
      .replace(/\/\S*/g, '')
      .split(/[\s,;"[\]]+/);
    for (const entry of entries) if (!/^\d*$/.test(entry)) yield { line: index + 1, entry, forms: [entry] };
  }
}

const CAPITALISES_NOUNS = /^(de|lb|nds|gsw)\b/i;
// A stem may hold spaces. Its notes follow a tab, or start as `po:` does.
const DIC_LINE = /^(?![\t#])((?:[^\t/]|(?<=\\)\/)*?)(?:\/(\S*).*|\t.*| +(?:\w\w:|#).*| *)$/;

function* hunspellEntries(
  text: string,
  file: AffixFile,
  language: string | undefined,
  longest: number,
): Generator<Entry> {
  const inflector = new Inflector(file, longest);
  const stems = text.split('\n').flatMap((line, index) => {
    const [, stem = '', flags = ''] = DIC_LINE.exec(line.slice(0, 1000)) ?? [];
    return /^\d*$/.test(stem) ? [] : [{ line: index + 1, stem, flags: file.flagsIn(flags) }];
  });
  const capitalised = stems.filter(({ stem }) => /^\p{Lu}\p{Ll}/u.test(stem)).length;
  if (language === undefined && capitalised > 0.4 * stems.length)
    throw new RangeError(
      'Many entries start with a capital, and may be nouns or names: give the language, such as de',
    );
  const nameMark = CAPITALISES_NOUNS.test(language ?? '') ? /.\p{Lu}/u : /\p{Lu}/u;
  // A forbidden entry also takes back the forms that other stems would make.
  const forbidden = new Set(
    stems.flatMap(({ stem, flags }) =>
      inflector.isForbidden(flags) ? [stem, ...inflector.formsOf(stem, flags)] : [],
    ),
  );
  for (const { line, stem, flags } of stems) {
    const [entry, forms] = [file.toOutput(stem), [] as string[]];
    const isName = nameMark.test(stem);
    for (const form of isName ? [] : inflector.formsOf(stem, flags)) {
      const word = file.toOutput(form);
      if (!forbidden.has(form) && !nameMark.test(form) && file.fromInput(word) === form) forms.push(word);
    }
    yield { line, entry, forms, isName };
  }
}

function languageOf(file: AffixFile | undefined): string | undefined {
  // Only German has a use for the check of ß.
  return (
    file?.setting('LANG')?.replaceAll('_', '-') ||
    (file?.setting('CHECKSHARPS') === undefined ? undefined : 'de')
  );
}

/**
 * Reads a list as people keep one: a word to a line, many between commas or spaces, or a Hunspell `.dic`.
 * It takes the words of 3 to 8 tiles, and says what it left out. Counts and `#` comments are no entries. Up to 16 MB.
 */
export function readWords(
  source: string | Uint8Array,
  { aff, encoding, ...spelt }: WordListOptions = {},
): WordList {
  if (source.length > MOST_BYTES || (aff?.length ?? 0) > MOST_BYTES)
    throw new RangeError('The word list is over 16 MB');
  const affixes = aff === undefined ? undefined : readAffixFile(aff, encoding);
  const language = spelt.language ?? languageOf(affixes);
  const alphabet = new Alphabet({ language });
  const text = decodeText(source, affixes?.encoding ?? encoding);
  // In some scripts, each vowel is a mark on its letter.
  const longest = 8 * (/\p{M}/u.test(text) ? 3 : alphabet.widestTile);
  const words = new Set<string>();
  const leftOut = new Map<LeftOut, { reason: LeftOut; count: number; line: number; entry: string }>();

  for (const { line, entry, forms, isName } of affixes
    ? hunspellEntries(text, affixes, language, longest)
    : plainEntries(text)) {
    const good = forms.filter((form) => words.has(form) || !faultOf(form, alphabet));
    for (const form of good) words.add(alphabet.lower(form));
    if (words.size > MOST_WORDS) throw new RangeError('The word list has over 2,000,000 words');
    if (good.length > 0) continue;
    const reason = isName ? 'a name' : (faultOf(entry, alphabet) ?? 'not a word by itself');
    if (!leftOut.has(reason)) leftOut.set(reason, { reason, line, entry, count: 0 });
    leftOut.get(reason)!.count++;
  }
  if (words.size === 0) throw new RangeError('The word list has no words of 3 to 8 letters');
  return { words: [...words].sort(), language, leftOut: [...leftOut.values()] };
}

/** The words alone of `readWords`. */
export function readWordList(source: string | Uint8Array, options?: WordListOptions): string[] {
  // Used with `map`, it is given an index too.
  return readWords(source, typeof options === 'object' ? options : {}).words;
}
