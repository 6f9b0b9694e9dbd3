// Holds a translation against the phrases that were found.
import type { Translation } from '@parlour/core';
import { hasWords, HOLE, mergeTranslations, readerOf, splitKey } from '@parlour/core/internal';
import { NAMES } from './seen.js';

export interface Found {
  /** Phrases as sources have them, with their holes. */
  readonly written: readonly string[];
  /** Text as it was shown, which a program may have put together. Each is listed with the id of its game. */
  readonly seen: readonly (readonly [text: string, game?: string])[];
  /** The keys of the games' own `phrases`, which stand in sources but are never read. */
  readonly keys: readonly string[];
  /** The text of the sources. */
  readonly sources: string;
}

export interface Comparison {
  /** Every phrase that is needed, and that the fallback lacks. */
  readonly needed: readonly string[];
  readonly missing: readonly string[];
  /** Translated, but no longer said. */
  readonly stale: readonly string[];
  readonly misfits: readonly { readonly phrase: string; readonly fault: string }[];
}

const asItself = (phrases: readonly string[]): Translation =>
  Object.fromEntries(phrases.map((one) => [one, one]));
const takingAnyText = (phrase: string): string => phrase.replace(/\{(\w+)\}/g, '{$1:text}');

/** "Player 2 won 12 chips" gives "{name} won {number} chips". */
function withHoles(text: string): string {
  const counts = { name: 0, number: 0 };
  return text.replace(/\{[^}]*\}|\bPlayer \d+\b|\b\d+\b/g, (part) => {
    if (part.startsWith('{')) return part;
    const kind = part.startsWith('Player') ? 'name' : 'number';
    return `{${kind}${++counts[kind] > 1 ? counts[kind] : ''}}`;
  });
}

/** Why a translation's holes or icons are not those of its English, if they are not. */
function faultIn(english: string, translated: string): string | undefined {
  const marksOf = (text: string, isShown: (forms?: string) => boolean): string[] => [
    ...[...text.matchAll(HOLE)]
      .filter(([, , , forms]) => isShown(forms))
      .map(([, field, type]) => (type && type !== 'text' ? `{${field}:${type}}` : `{${field}}`)),
    ...(text.match(/\[[\w-]+\]/g) ?? []),
  ];
  const [had, has] = [english, translated].map((text) => marksOf(text, () => true)) as [string[], string[]];
  const extra = has.find((mark) => !had.includes(mark));
  if (extra) return `it has ${extra}, which the English does not`;
  // A language may name the player by the form of its verb alone.
  const shown = marksOf(translated, (forms) => !forms || forms.includes('#'));
  const lost = marksOf(english, (forms) => !forms).find((mark) => !shown.includes(mark));
  if (lost) return `it lacks ${lost}`;
  const hasStrayBrace = (text: string): boolean => /[{}]/.test(text.replace(HOLE, ''));
  return hasStrayBrace(translated) && !hasStrayBrace(english)
    ? 'it has a brace that is part of no hole'
    : undefined;
}

/** A phrase that no match brought up may be a rare one. It is kept while all its words are in the sources. */
export function isInSources(key: string, sources: string): boolean {
  const [english] = splitKey(key);
  if (english.search(HOLE) < 0)
    return (
      sources.includes(english) &&
      ['"', "'", '`'].some((quote) =>
        [quote, ` ${quote}`, `\\${quote}`].some((end) => sources.includes(quote + english + end)),
      )
    );
  const stretches = english.replace(HOLE, '\0').split('\0');
  return stretches.every((stretch) => sources.includes(stretch.replace(/^\P{L}+|\P{L}+$/gu, '')));
}

/**
 * `fallback` is what Parlour ships in this language, which the file need not repeat. `kit` is the English of the
 * packages that the games use.
 */
export function compare(
  found: Found,
  file: Translation,
  fallback: Translation = {},
  kit: readonly string[] = [],
): Comparison {
  const done = mergeTranslations(file);
  const needed = new Set<string>();
  const read = readerOf({ ...asItself(kit), ...fallback, ...done });
  const written = found.written.filter((phrase) => !found.keys.includes(phrase));
  for (const phrase of written) {
    const { isWhole, used } = read(phrase);
    // Parlour's own phrases may fit an author's by chance, so only the very same phrase counts.
    const isCovered = isWhole && used.some((key) => Object.hasOwn(done, key));
    for (const key of isCovered ? used : [phrase]) needed.add(key);
  }

  const readWritten = readerOf({ ...asItself([...kit, ...needed]), ...fallback, ...done });
  const open = written.filter((phrase) => /^[^{]/.test(phrase) && !kit.includes(phrase)).map(takingAnyText);
  const readLoosely = readerOf({ ...asItself([...open, ...kit, ...needed]), ...fallback, ...done });
  for (const [text, game] of found.seen) {
    const about = { players: NAMES, contexts: game ? [game] : [] };
    const reading = readWritten(text, about);
    if (reading.isWhole) reading.used.forEach((key) => needed.add(key));
    else if (found.sources.includes(text) || text.includes('\n') || text.includes('[')) needed.add(text);
    else for (const part of readLoosely(text, about).unknown) needed.add(withHoles(part));
  }

  // An author's own phrases come first.
  const all = new Set([...[...needed].filter((key) => !kit.includes(key)), ...kit]);
  const isNeeded = (key: string): boolean => all.has(key) || all.has(splitKey(key)[0]);
  const own = [...all].filter((key) => Object.hasOwn(file, key) || !Object.hasOwn(fallback, key));
  const listed = own.filter((key) => hasWords(key) || kit.includes(key) || Object.hasOwn(file, key));
  return {
    needed: listed,
    missing: listed.filter((key) => !Object.hasOwn(done, key) && !Object.hasOwn(fallback, key)),
    stale: Object.keys(done).filter(
      (key) => !isNeeded(key) && !Object.hasOwn(fallback, key) && !isInSources(key, found.sources),
    ),
    misfits: Object.entries(done).flatMap(([phrase, text]) => {
      const fault = faultIn(splitKey(phrase)[0], text);
      return fault ? [{ phrase, fault }] : [];
    }),
  };
}
