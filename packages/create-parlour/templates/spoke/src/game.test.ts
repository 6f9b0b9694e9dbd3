import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import game from './game.spoke';

// The check plays many whole games, which can take longer than a test is usually given.
test('games end and replay exactly', { timeout: 120_000 }, () => {
  expect(checkGame(game).moves).toBeGreaterThan(0);
});

test('drawing, which is the last answer, takes one card and ends the turn', () => {
  const match = new Match(game, { seed: 'test' });
  match.play(0, match.moves(0).at(-1)!);
  expect(match.view(0).piles.hand0).toHaveLength(6);
  expect(match.actors).toEqual([1]);
});
