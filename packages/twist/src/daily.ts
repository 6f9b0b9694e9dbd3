import type { Dictionary } from './dictionary.js';

/** The seed of a day's puzzle. Days turn at the player's own midnight. */
export function dailySeed(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return `daily-${parts.map((part) => String(part).padStart(2, '0')).join('-')}`;
}

/** Whether a word is only another with an s, which makes a poor puzzle. */
export function isMerePlural(word: string, dictionary: Dictionary): boolean {
  if (!/[^s]s$/.test(word)) return false;
  return [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some(
    (stem) => stem !== word && dictionary.has(stem),
  );
}
