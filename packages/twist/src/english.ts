import { Dictionary } from './dictionary.js';

/** Which English. */
export type Spelling = 'american' | 'british';

export interface English {
  readonly dictionary: (spelling: Spelling) => Dictionary;
  /** Racks come from the words that both spellings have, so a seed deals alike in both. */
  readonly shared: (size: number, level: number) => string[];
}

type Entry = readonly [word: string, american: number, british: number];

/** Each word is a count of letters kept from the last, its other letters, and its level or levels: A for none, B for 1. */
function unpack(packed: string): Entry[] {
  let word = '';
  return Array.from(packed.matchAll(/(\d)([a-z]+)([A-F])([A-F]?)/g), ([, kept, rest, american, british]) => {
    word = word.slice(0, Number(kept)) + rest;
    return [word, american!.charCodeAt(0) - 65, (british || american!).charCodeAt(0) - 65];
  });
}

function index(entries: readonly Entry[]): English {
  const made: Partial<Record<Spelling, Dictionary>> = {};
  return {
    dictionary(spelling) {
      if (spelling !== 'american' && spelling !== 'british') {
        throw new RangeError(`The spelling is 'american' or 'british', not '${spelling}'`);
      }
      const at = spelling === 'american' ? 1 : 2;
      return (made[spelling] ??= new Dictionary(
        entries.filter((entry) => entry[at] > 0).map((entry) => [entry[0], entry[at]] as const),
      ));
    },
    shared: (size, level) =>
      entries
        .filter(([word, a, b]) => word.length === size && a * b > 0 && Math.max(a, b) <= level)
        .map(([word]) => word),
  };
}

let english: English | undefined;

export async function loadEnglish(): Promise<English> {
  const { packed } = await import('./generated/words.js');
  return (english ??= index(unpack(packed)));
}

/** SCOWL's words of 3 to 8 letters. The list is fetched on the first call. */
export async function loadDictionary(spelling: Spelling = 'american'): Promise<Dictionary> {
  return (await loadEnglish()).dictionary(spelling);
}
