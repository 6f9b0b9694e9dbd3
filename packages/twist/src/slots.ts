import { Level, type Dictionary } from './dictionary.js';
import { lettersOf } from './letters.js';
import type { Round, Slot } from './state.js';

/** The words of a round that have a blank: the common ones, and the scrambled word itself. */
export function answersOf({ word, blanks }: Round, dictionary: Dictionary): string[] {
  return word === null
    ? []
    : [...new Set([...dictionary.anagrams(word, { level: Math.min(blanks, Level.All) }), word])];
}

export const hintedOf = (round: Round, word: string): number =>
  round.hinted.find(([other]) => other === word)?.[1] ?? 0;

export function slotsOf(round: Round, dictionary: Dictionary, showsMissed: boolean): Slot[] {
  const answers = answersOf(round, dictionary);
  return [...new Set([...answers, ...round.found])]
    .sort()
    .map((word): Slot => {
      const letters = lettersOf(word);
      if (round.found.includes(word)) return { letters, status: answers.includes(word) ? 'found' : 'extra' };
      if (showsMissed) return { letters, status: 'missed' };
      return {
        letters: letters.map((letter, at) => (at < hintedOf(round, word) ? letter : '')),
        status: 'blank',
      };
    })
    .sort((a, b) => a.letters.length - b.letters.length);
}

/** The longest word that is still to find, and has more than one letter hidden. */
export function nextToHint(round: Round, dictionary: Dictionary): string | undefined {
  const open = answersOf(round, dictionary).filter(
    (word) => !round.found.includes(word) && hintedOf(round, word) < lettersOf(word).length - 1,
  );
  return open.find((word) => word === round.word) ?? open.at(-1);
}
