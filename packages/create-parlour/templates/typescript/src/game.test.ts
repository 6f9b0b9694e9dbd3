import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { game } from './game.js';

// The check plays many whole games, which can take longer than a test is usually given.
test('games end, replay exactly and keep hands hidden', { timeout: 120_000 }, () => {
  expect(checkGame(game).moves).toBeGreaterThan(0);
});

test('drawing takes one card and ends the turn', () => {
  const match = new Match(game, { seed: 'test' });
  match.play(0, 'draw');
  expect(match.view(0).piles.hand0).toHaveLength(6);
  expect(match.actors).toEqual([1]);
});
