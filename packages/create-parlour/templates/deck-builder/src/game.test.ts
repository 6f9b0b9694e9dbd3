import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { game } from './game.js';

// The check plays whole games, which can take longer than a test is usually given.
test('games end, replay exactly and keep hands hidden', { timeout: 120_000 }, () => {
  expect(checkGame(game, { matches: 3 }).moves).toBeGreaterThan(0);
});

test('five pennies buy a Mill, but not a Farm', () => {
  const match = new Match(game, { seed: 'test' });
  expect(() => match.play(0, 'farm')).toThrow('It costs too much');
  match.play(0, 'mill');
  expect(match.view(1).piles.supply?.filter((card) => card === 'mill')).toHaveLength(7);
});
