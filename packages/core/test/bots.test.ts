import { createRandom, Match, mctsBot } from '@parlour/core';
import { playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { dice, nim } from './games.js';

test.each([5, 6, 7, 9, 10, 11])('from a heap of %d the search leaves a multiple of four', (heap) => {
  const match = new Match(nim, { options: { heap } });
  const situation = { view: match.view(0), seat: 0, moves: match.moves(0), random: createRandom(heap) };
  expect(mctsBot(nim, { iterations: 3000 })(situation)).toBe(heap % 4);
});

test('the search beats a random player from the losing side', () => {
  const outcomes = Array.from({ length: 40 }, (_, seed) =>
    playOut(new Match(nim, { options: { heap: 16 }, seed }), [mctsBot(nim)]),
  );
  expect(outcomes.filter(({ winners }) => winners[0] === 0).length).toBeGreaterThan(34);
});

test('the search weighs what it can’t see by its chance, and does not peek', () => {
  // A hidden die: calling its face wins 1 time in 6, and passing is worth 0.4.
  const bet = {
    ...nim,
    seats: { min: 1, max: 1 },
    actors: ({ call }) => (call === undefined ? [0] : []),
    play: (state, _seat, call) => ({ ...state, call }),
    guess: (_view, random) => ({ face: random.int(6) }),
    outcome: ({ face, call }) => ({ winners: [], scores: [call === 'pass' ? 0.4 : Number(call === face)] }),
  };
  const bot = mctsBot(bet, { reward: ({ scores }) => scores[0] });
  expect(bot({ view: {}, seat: 0, moves: [0, 1, 2, 3, 4, 5, 'pass'], random: createRandom(1) })).toBe('pass');
});

test('a game with no guess can’t have a search bot', () => {
  expect(() => mctsBot(dice)).toThrow("'dice' has no guess");
});
