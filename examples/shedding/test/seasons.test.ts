import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { seasons } from '../src/rules.js';

test('it passes the conformance check', () => {
  expect(checkGame(seasons, { matches: 5 }).moves).toBeGreaterThan(100);
});

test('a skip passes over a seat, a turn sends play back, and a two is drawn by the next seat', () => {
  const hands = ['wild', 'skip:winter', 'two:winter', 'turn:winter'].map((card, seat) => [
    card,
    `${seat + 1}:spring`,
  ]);
  const match = new Match(seasons, { seats: 4, options: { deal: { hands } } });
  const order = ['wild', 'winter', 'skip:winter', 'turn:winter', 'two:winter'].map((move) => {
    match.play(match.actors[0], move);
    return match.actors[0];
  });
  expect([order, match.view(0).piles.hand1.length]).toEqual([[0, 1, 3, 2, 0], 3]);
});
