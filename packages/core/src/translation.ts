import { formForCount, HOLE } from './holes.js';
import type { Translate } from './phrases.js';

/** English phrases, each with its words in another language. A key may end in ` @` and a game's id or a phrase's key. */
export type Translation = Readonly<Record<string, string>>;

/** What a translation makes of some English. */
export interface Reading {
  readonly text: string;
  /** False if some of it is still English. */
  readonly isWhole: boolean;
  /** The keys that served. */
  readonly used: readonly string[];
  /** The parts that no key served. */
  readonly unknown: readonly string[];
}

interface Hole {
  readonly whole: string;
  readonly field: string;
  readonly takesAnyText: boolean;
  readonly forms: readonly string[] | undefined;
}

interface Pattern {
  readonly key: string;
  readonly context: string | undefined;
  /** One more than its holes, which lie between them. */
  readonly literals: readonly string[];
  readonly holes: readonly Hole[];
}

type About = Parameters<Translate>[1];

const SENTENCE_END = /(?<=[.!?…])\s+|\n| · /;
const ANY_BREAK = /(?<=[.!?…])\s+|\n| · |[,:;] | \/ /g;
const [LONGEST, MOST_READINGS, MOST_REMEMBERED] = [2000, 2000, 5000];

/** A key without its context, and that context. */
export function splitKey(key: string): [english: string, context: string | undefined] {
  const [, english = key, context] = /^([^]*) @([\w.-]+)$/.exec(key) ?? [];
  return [english, context];
}

/** Several translations as one. The last that has words for a phrase wins, and an empty text counts as none. */
export const mergeTranslations = (...translations: readonly Translation[]): Translation =>
  Object.fromEntries(translations.flatMap((one) => Object.entries(one)).filter(([, text]) => text !== ''));

/** The English that stands outside the holes and icons of a phrase, with the first form of each choice. */
const wordsIn = (phrase: string): string =>
  phrase
    .replace(HOLE, (_, _field, _type, forms = '') => ` ${forms.split('|')[0]} `)
    .replace(/\[[\w-]+\]/g, ' ');

/** Numbers, signs and single letters read the same in any language. */
export const hasWords = (phrase: string): boolean => /\p{L}{2}/u.test(wordsIn(phrase));

function patternOf(key: string): Pattern | [] {
  const [english, context] = splitKey(key);
  const holes = [...english.matchAll(HOLE)].map(([whole, field, type, forms]) => ({
    whole,
    field: field!,
    takesAnyText: type === 'text',
    forms: forms?.split('|'),
  }));
  if (holes.length === 0 || !/\p{L}/u.test(wordsIn(english))) return [];
  return { key, context, holes, literals: english.replace(HOLE, '\0').split('\0') };
}

/** Every way in which a text fits a pattern, as what falls in each hole. */
function* fits(pattern: Pattern, text: string, at = 0): Generator<string[]> {
  const [literal, hole] = [pattern.literals[at]!, pattern.holes[at]];
  if (!text.startsWith(literal)) return;
  const rest = text.slice(literal.length);
  if (!hole) return void (rest === '' && (yield []));
  const fillings = hole.forms ? [hole.whole, ...hole.forms].filter((form) => rest.startsWith(form)) : [];
  const next = pattern.literals[at + 1]!;
  if (!hole.forms && next === '') fillings.push(rest);
  else if (!hole.forms)
    for (let end = rest.indexOf(next, 1); end > 0; end = rest.indexOf(next, end + 1))
      fillings.push(rest.slice(0, end));
  for (const filling of fillings) {
    if (!hole.takesAnyText && (filling === '' ? !hole.forms : SENTENCE_END.test(filling))) break;
    for (const others of fits(pattern, rest.slice(filling.length), at + 1)) yield [filling, ...others];
  }
}

const asItIs = (text: string): Reading => ({ text, isWhole: true, used: [], unknown: [] });
const notFound = (text: string): Reading => ({ text, isWhole: false, used: [], unknown: [text] });
const joined = (...parts: Reading[]): Reading => ({
  text: parts.map(({ text }) => text).join(''),
  isWhole: parts.every(({ isWhole }) => isWhole),
  used: parts.flatMap(({ used }) => used),
  unknown: parts.flatMap(({ unknown }) => unknown),
});

/**
 * Looks English up in some translations. Text that a program has put together, such as "It took 12 battles.", is
 * known by the phrase that it fits, "It took {count} battles.", or else sentence by sentence.
 */
export function readerOf(
  ...translations: readonly Translation[]
): (english: string, about?: About) => Reading {
  const entries = new Map(Object.entries(mergeTranslations(...translations)));
  const weightOf = ({ key, context }: Pattern): number =>
    wordsIn(splitKey(key)[0]).length + (context ? 0.5 : 0);
  const patterns = [...entries.keys()]
    .flatMap(patternOf)
    .map((pattern) => ({ pattern, weight: weightOf(pattern) - 2 * pattern.holes.length }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ pattern }) => pattern);

  return (whole, { contexts = [], players = [], locale = 'en' } = {}) => {
    function exact(english: string): Reading | undefined {
      const key = [...contexts.map((context) => `${english} @${context}`), english].find((one) =>
        entries.has(one),
      );
      return key === undefined ? undefined : { ...asItIs(entries.get(key)!), used: [key] };
    }

    function capitalised(english: string): Reading | undefined {
      const found = exact(english.charAt(0).toLowerCase() + english.slice(1));
      return (
        found && { ...found, text: found.text.replace(/^./u, (first) => first.toLocaleUpperCase(locale)) }
      );
    }

    function filled({ key, holes }: Pattern, fillings: readonly string[]): Reading | undefined {
      const values = new Map<string, Reading>();
      for (const [at, { whole, field, forms, takesAnyText }] of holes.entries()) {
        if (forms || fillings[at] === whole) continue;
        const value = players.includes(fillings[at]!) ? asItIs(fillings[at]!) : read(fillings[at]!);
        if (!value.isWhole && !takesAnyText) return undefined;
        values.set(field, value);
      }
      const text = entries.get(key)!.replace(HOLE, (hole, field: string, _type, forms?: string) => {
        const value = values.get(field)?.text;
        if (value === undefined || !forms) return value ?? hole;
        const count = Number(value.replaceAll(',', ''));
        const form = Number.isNaN(count)
          ? forms.split('|')[1]!
          : formForCount(forms.split('|'), count, locale);
        return form.replaceAll('#', () => value);
      });
      const { used, unknown } = joined(...values.values());
      return { text, isWhole: true, used: [key, ...used], unknown };
    }

    function byPattern(english: string): Reading | undefined {
      for (const pattern of patterns) {
        const { literals, context } = pattern;
        if (!english.startsWith(literals[0]!) || !english.endsWith(literals.at(-1)!)) continue;
        if (context !== undefined && !contexts.includes(context)) continue;
        for (const fillings of fits(pattern, english)) {
          if (--budget < 0) return undefined;
          const reading = filled(pattern, fillings);
          if (reading) return reading;
        }
      }
      return undefined;
    }

    function withoutSigns(english: string): Reading | undefined {
      const [, before, words, after] = /^([^\p{L}\p{N}{[]*)([^]*?)([.!…\s]*)$/u.exec(english)!;
      const reading = words === english ? undefined : read(words!);
      return reading?.isWhole ? joined(asItIs(before!), reading, asItIs(after!)) : undefined;
    }

    function byParts(english: string): Reading | undefined {
      const cut = ({ 0: gap, index }: RegExpExecArray): Reading =>
        joined(read(english.slice(0, index)), asItIs(gap), read(english.slice(index + gap.length)));
      for (const gap of english.matchAll(ANY_BREAK)) {
        if (!read(english.slice(0, gap.index)).isWhole) continue;
        const reading = cut(gap);
        if (reading.isWhole) return reading;
      }
      // Half a sentence in each language would help nobody, but whole sentences do.
      const gap = SENTENCE_END.exec(english);
      return gap ? cut(gap) : undefined;
    }

    const known = new Map<string, Reading>();
    let budget = whole.length > LONGEST ? 0 : MOST_READINGS;
    function read(english: string): Reading {
      const found = known.get(english) ?? exact(english) ?? (hasWords(english) ? undefined : asItIs(english));
      if (found || --budget < 0) return found ?? notFound(english);
      const reading =
        capitalised(english) ??
        byPattern(english) ??
        withoutSigns(english) ??
        byParts(english) ??
        notFound(english);
      known.set(english, reading);
      return reading;
    }
    return read(whole);
  };
}

/** The `translate` of a voice. Where translations have the same phrase, the last that is not empty wins. */
export function translator(...translations: readonly Translation[]): Translate {
  const read = readerOf(...translations);
  const remembered = new Map<string, string | undefined>();
  return (english, about = {}) => {
    const question = [english, about.contexts, about.players, about.locale].join('\0');
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    if (!remembered.has(question)) {
      const { text, used } = read(english, about);
      remembered.set(question, used.length > 0 ? text : undefined);
    }
    return remembered.get(question);
  };
}

/** Throws unless a file's contents have the shape of a translation. */
export function checkTranslation(contents: unknown, file: string): Translation {
  if (typeof contents !== 'object' || contents === null || Array.isArray(contents))
    throw new TypeError(`${file} must be an object, with each English phrase as a key`);
  const wrong = Object.entries(contents).find(([, text]) => typeof text !== 'string');
  if (!wrong) return contents as Translation;
  const [key, value] = wrong.map((part) => JSON.stringify(part)?.slice(0, 80));
  throw new TypeError(`${file}: the translation of ${key} must be text in quotes, not ${value}`);
}
