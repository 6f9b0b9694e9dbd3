import { formForCount, formForSeats, HOLE, pluralRules } from './holes.js';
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
 * their first form for one, or for the reader. A `#` in a form stands for the value.
 */
export type Phrase = string | PhraseForms | ((values: Values, say: Say) => string);
export type Phrases = Readonly<Record<string, Phrase>>;

/** Puts words into the reader's language. `defaults` serve where the host has replaced nothing. */
export type Say = (words: Words, values?: Values, defaults?: Phrases) => string;

/** Gives a phrase in another language, with its holes still open, or undefined to leave it as it is. */
export type Translate = (
  english: string,
  about?: {
    /** Where it is said, the narrowest first: the phrase's key, and a game's id. */
    readonly contexts?: readonly string[];
    readonly players?: readonly string[] | undefined;
    readonly locale?: string;
  },
) => string | undefined;

export interface Voice {
  readonly phrases?: Phrases | undefined;
  /** For plurals and lists. Default `en`. */
  readonly locale?: string | undefined;
  /** Puts each phrase into that language. `translator` makes one from translation files. */
  readonly translate?: Translate | undefined;
  /** The id of the game that is spoken of, for a translation that has other words there. */
  readonly context?: string | undefined;
  /** A name for each seat. */
  readonly players?: readonly string[] | undefined;
  /** The seat of the reader, who is then called "you". */
  readonly you?: Seat | undefined;
}

const BASICS: Phrases = { 'player.you': 'you', 'player.numbered': 'Player {number}' };
const LOCALE = 'language.tag';

const own = (phrases: Phrases | undefined, key: string): Phrase | undefined =>
  phrases && Object.hasOwn(phrases, key) ? phrases[key] : undefined;
const isSeat = (type: string): boolean => type === 'seat' || type === 'seats';
const hasEnglishForms = (forms: PhraseForms): boolean =>
  Object.keys(forms).every((form) => ['you', 'one', 'other'].includes(form));

/** The language that a `say` speaks, for numbers and dates. */
export const localeOf = (say: Say): string => say(LOCALE);

/** A game's title. A translation may tell it from the same word elsewhere, as in `Hearts @hearts`. */
export const titleOf = ({ id, title }: { readonly id: string; readonly title: string }): Words => ({
  phrase: title,
  context: id,
});

/** A function that says things in one voice. Values go in as they are, and are never read as phrases. */
export function createSay({ phrases, locale = 'en', translate, context, players, you }: Voice = {}): Say {
  return function say(words, given = {}, defaults) {
    if (words === LOCALE) return locale;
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

    let phrase = find(key) ?? key;
    while (typeof phrase === 'object') {
      const { seat, count } = values;
      // Forms that are yet to be translated are chosen as English chooses them.
      const rules = pluralRules(translate && hasEnglishForms(phrase) ? 'en' : locale);
      const form: Intl.LDMLPluralRule = typeof count === 'number' ? rules.select(count) : 'other';
      phrase = (seat === you && you !== undefined && phrase.you) || (phrase[form] ?? phrase.other);
    }
    if (typeof phrase === 'function') return phrase(values, again);

    const translated = translate?.(phrase, {
      contexts: [values.context, key !== phrase && key, context].filter((one) => typeof one === 'string'),
      players,
      locale,
    });

    function fill(hole: string, field: string, type = field, choice?: string, at?: number): string {
      const [value, forms] = [values[field], choice?.split('|')];
      if (value === undefined) return hole;
      if (forms) {
        const form = isSeat(type) ? formForSeats(forms, value, you) : formForCount(forms, value, locale);
        return form.replace('#', () => name(value, type));
      }
      const text = name(value, type);
      const opensWithYou = at === 0 && isSeat(type) && [value].flat()[0] === you;
      return opensWithYou ? text.charAt(0).toLocaleUpperCase(locale) + text.slice(1) : text;
    }
    return (translated ?? phrase).replace(HOLE, fill);
  };
}
