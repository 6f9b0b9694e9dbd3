import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { dice, nim } from './games.js';

test('sound games pass', () => {
  expect(checkGame(dice, { matches: 2, secrets: ({ secret }) => [secret] })).toEqual({
    matches: 2,
    moves: 200,
  });
  expect(checkGame(nim).matches).toBe(10);
});

const roll = (...args) => dice.play(...args);

test.each([
  ['never ends', { actors: () => [0], outcome: () => undefined }, /did not end in 150 moves/],
  ['lists an illegal move', { moves: () => [6, 7] }, /listed move 7 fails/],
  [
    'accepts nonsense',
    { play: (state, seat, _move, random) => roll(state, seat, 6, random) },
    /must throw IllegalMove/,
  ],
  ['leaks', { view: (state) => state }, /leaks "word-/],
  [
    'holds a Map',
    { setup: () => ({ secret: 'x', rolls: [], seen: new Map() }) },
    /state\.seen.*does not survive JSON/,
  ],
  ['reads Math.random', { play: (...args) => ({ ...roll(...args), luck: Math.random() }) }, /another result/],
  ['mutates', { play: (state, ...rest) => Object.assign(state, roll(state, ...rest)) }, /mutated/],
  ['stalls', { actors: () => [] }, /nobody may move/],
  ['guesses wrongly', { guess: () => ({ rolls: [9] }) }, /guess does not fit/],
])('a game that %s fails, with its seed', (_, fault, message) => {
  const check = () => checkGame({ ...dice, ...fault }, { maxMoves: 150, secrets: ({ secret }) => [secret] });
  expect(check).toThrow(message);
  expect(check).toThrow("seed 'conformance-0'");
});
