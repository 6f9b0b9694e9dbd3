import type { GameEvent, Phrases, Step } from '@parlour/core';
import type { Alphabet } from './alphabet.js';
import { hintedOf } from './slots.js';
import type { TwistMove, TwistState } from './state.js';

export const twistPhrases: Phrases = {
  'word-found': '{word} scores {count}. {message:words}',
  'word-refused': '{word}: {message:words}',
  hinted: 'A word of {count} letters starts {start}.',
  'round-passed': 'Round passed.',
  'round-ended': 'Round {round} is over. Score {score}.',
  'round-begun': 'Round {round}. The letters are {rack}.',
  'time-short': 'Ten seconds left.',
  'rules-changed': 'The rules are changed.',
};

function ofMove({ before, move, after }: Step<TwistState, TwistMove>, alphabet: Alphabet): GameEvent | false {
  const { round, verdict } = after;
  switch (move.kind) {
    case 'guess': {
      const { word, isCorrect, points, message } = verdict!;
      return {
        kind: isCorrect ? 'word-found' : 'word-refused',
        word: word.toLocaleUpperCase(after.spelt?.language),
        count: points,
        message,
      };
    }
    case 'hint': {
      const [word, shown] = round.hinted.find(([one, count]) => count > hintedOf(before.round, one)) ?? [];
      const letters = alphabet.tilesOf(word ?? '');
      return !!word && { kind: 'hinted', count: letters.length, start: letters.slice(0, shown).join(' ') };
    }
    case 'begin':
      return {
        kind: 'round-begun',
        round: round.roundsPlayed + 1,
        rack: alphabet.tilesOf(round.scramble).join(' '),
      };
    case 'tick':
      return round.seconds === 10 && { kind: 'time-short' };
    default:
      return move.kind === 'rules' && { kind: 'rules-changed' };
  }
}

export function twistEvents(step: Step<TwistState, TwistMove>, alphabet: Alphabet): GameEvent[] {
  const { before, after } = step;
  const hasEnded = (after.review !== null && before.review === null) || after.round.isOver;
  return [
    ofMove(step, alphabet),
    after.round.isPassed && !before.round.isPassed && { kind: 'round-passed' },
    hasEnded && { kind: 'round-ended', round: before.round.roundsPlayed + 1, score: after.round.score },
  ].filter((event) => event !== false);
}
