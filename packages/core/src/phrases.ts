import type { Seat } from './seat.js';

/** What fills the holes of a phrase. */
export type Values = Readonly<Record<string, unknown>>;

/** Something to be said: the key of a phrase, or that with its values. Plain English is its own key. */
export type Words = string | ({ readonly phrase: string } & Values);

/** Forms of one phrase: `you` when `seat` is the reader, and the rest by the language's plural of `count`. */
export type PhraseForms = { readonly other: Phrase } & {
  readonly [Form in Intl.LDMLPluralRule | 'you']?: Phrase;
};

/**
 * Text with holes. `{card}` is that value, as the phrase `name.card` words it if there is one, and
 * `{top:card}` words another value in the same way. `{count|trick|tricks}` and `{seat|take|takes}` give
 * their first word for one, or for the reader.
 */
export type Phrase = string | PhraseForms | ((values: Values, say: Say) => string);
export type Phrases = Readonly<Record<string, Phrase>>;

/** Puts words into the reader's language. `defaults` serve where the host has replaced nothing. */
export type Say = (words: Words, values?: Values, defaults?: Phrases) => string;

export interface Voice {
  readonly phrases?: Phrases | undefined;
  /** For plurals and lists. Default `en`. */
  readonly locale?: string | undefined;
  /** A name for each seat. */
  readonly players?: readonly string[] | undefined;
  /** The seat of the reader, who is then called "you". */
  readonly you?: Seat | undefined;
}

const BASICS: Phrases = { 'player.you': 'you', 'player.numbered': 'Player {number}' };
const HOLE = /\{(\w+)(?::(\w+))?(?:\|([^|}]*)\|([^|}]*))?\}/g;

const own = (phrases: Phrases | undefined, key: string): Phrase | undefined =>
  phrases && Object.hasOwn(phrases, key) ? phrases[key] : undefined;
const isSeat = (type: string): boolean => type === 'seat' || type === 'seats';

/** A function that says things in one voice. Values go in as they are, and are never read as phrases. */
export function createSay({ phrases, locale = 'en', players, you }: Voice = {}): Say {
  let plurals: Intl.PluralRules | undefined;

  return function say(words, given = {}, defaults) {
    const [key, values] = typeof words === 'string' ? [words, given] : [words.phrase, { ...words, ...given }];
    const find = (name: string): Phrase | undefined =>
      own(phrases, name) ?? own(defaults, name) ?? own(BASICS, name);
    const again: Say = (inner, innerValues, innerDefaults = defaults) =>
      say(inner, innerValues, innerDefaults);

    function name(value: unknown, type: string): string {
      if (Array.isArray(value))
        return new Intl.ListFormat(locale).format(value.map((one) => name(one, type)));
      if (isSeat(type) && typeof value === 'number') {
        if (value === you) return again('player.you');
        return players?.[value] ?? again('player.numbered', { number: value + 1 });
      }
      if (find(`name.${type}`)) return again(`name.${type}`, { value });
      const isWords = type === 'words' || (typeof value === 'object' && value !== null && 'phrase' in value);
      return isWords ? again(value as Words) : String(value);
    }

    function fill(
      hole: string,
      field: string,
      type = field,
      one?: string,
      many?: string,
      at?: number,
    ): string {
      const value = values[field];
      if (value === undefined) return hole;
      if (one !== undefined) {
        const isFirstForm = isSeat(type) ? value === you || (value as Seat[]).length > 1 : value === 1;
        return isFirstForm ? one : many!;
      }
      const text = name(value, type);
      const opensWithYou = at === 0 && isSeat(type) && [value].flat()[0] === you;
      return opensWithYou ? text.charAt(0).toLocaleUpperCase(locale) + text.slice(1) : text;
    }

    let phrase = find(key) ?? key;
    while (typeof phrase === 'object') {
      const { seat, count } = values;
      const form =
        typeof count === 'number' ? (plurals ??= new Intl.PluralRules(locale)).select(count) : 'other';
      phrase = (seat === you && you !== undefined && phrase.you) || (phrase[form] ?? phrase.other);
    }
    return typeof phrase === 'function' ? phrase(values, again) : phrase.replace(HOLE, fill);
  };
}
