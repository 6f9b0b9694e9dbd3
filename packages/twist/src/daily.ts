import type { Dictionary } from './dictionary.js';

/** Whether a word is only another with an s, which makes a poor puzzle. */
export function isMerePlural(word: string, dictionary: Dictionary): boolean {
  if (!/[^s]s$/.test(word)) return false;
  return [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some(
    (stem) => stem !== word && dictionary.has(stem),
  );
}
