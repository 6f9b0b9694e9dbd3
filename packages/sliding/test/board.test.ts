import { createRandom, Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import {
  formatBoard,
  goalBoard,
  isSolved,
  parseBoard,
  parseSize,
  shuffleBoard,
  slide,
  sliding,
  solveFast,
} from '@puzzles/sliding';
import { expect, test } from 'vitest';
import { distances } from './model.js';

const goal = goalBoard({ width: 3, height: 3 });

test('a whole row or column slides toward the blank, and no other tile moves', () => {
  expect([7, 3].map((tile) => formatBoard(slide(goal, tile)))).toEqual([
    '1 2 3 / 4 5 6 / 0 7 8',
    '1 2 0 / 4 5 3 / 7 8 6',
  ]);
  expect(() => slide(goal, 5)).toThrow('not in line');
  expect(() => slide(parseBoard('1 2 3 / 0 4 5'), 3)).toThrow('not in line');
});

test('the win check looks at every tile', () => {
  expect(
    ['1 2 3 4 5 6 7 8 0', '1 2 3 4 5 6 8 7 0', '2 1 3 4 5 6 7 8 0'].map((text) => isSolved(parseBoard(text))),
  ).toEqual([true, false, false]);
});

test('a shuffle is uniform over the solvable boards but the goal', () => {
  const random = createRandom('uniform');
  const counts = new Map([...distances(3, 2).keys()].slice(1).map((key) => [key, 0]));
  for (let trial = 0; trial < 359 * 50; trial++) {
    const key = shuffleBoard({ width: 3, height: 2 }, random).tiles.join();
    counts.set(key, counts.get(key) + 1);
  }
  // The 0.1% point of chi-square with 358 degrees of freedom is 446.4.
  expect(counts.size).toBe(359);
  expect([...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0)).toBeLessThan(446.4);
});

test('a seed gives the same board for ever', () => {
  const boards = [[4], [4, 12], [3, 12]].map(([side, distance]) =>
    shuffleBoard({ width: side, height: side }, createRandom('parlour'), distance),
  );
  expect(boards.map(formatBoard)).toMatchInlineSnapshot(`
    [
      "1 2 9 13 / 8 4 0 6 / 14 15 10 5 / 12 11 3 7",
      "1 6 0 3 / 5 10 2 4 / 9 14 7 8 / 13 15 11 12",
      "1 3 5 / 7 2 6 / 0 8 4",
    ]
  `);
});

test('a board asked for by distance is just that far from home', () => {
  const known = distances(4, 2);
  for (const distance of [1, 9, 36])
    expect(known.get(shuffleBoard({ width: 4, height: 2 }, createRandom(1), distance).tiles.join())).toBe(
      distance,
    );
  const { tiles } = shuffleBoard({ width: 4, height: 4 }, createRandom(1), 30);
  const manhattan = tiles.map((tile, at) =>
    tile ? Math.abs((at % 4) - ((tile - 1) % 4)) + Math.abs((at >> 2) - ((tile - 1) >> 2)) : 0,
  );
  expect(manhattan.reduce((a, b) => a + b)).toBe(30);
  expect(() => shuffleBoard({ width: 2, height: 2 }, createRandom(1), 7)).toThrow('at distance 7');
});

test.each([
  '1 2 3 4 5 6 0 7 8',
  '1,2,3,4,5,6,0,7,8',
  '1 2 3/4 5 6/_ 7 8',
  '\ufeff1\t2\t3\r\n4 5 6\r\n\r\n_ 7 8\r\n',
  '[[1,2,3],[4,5,6],[0,7,8]]',
  '123/456/_78',
  '1/2/3/4/5/6/0/7/8',
])('%j is read', (text) =>
  expect(parseBoard(text)).toEqual({ width: 3, height: 3, tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] }),
);

test.each([
  ['1 2 3 4 5 5 0 7 8', 'tile 5 is repeated; tile 6 is missing'],
  ['1 2 3 4 5 0 7 8', 'tile 6 may be missing'],
  ['1 2 3 4 5 6 7 8 9', 'tile 9 is not from 1 to 8; the blank is missing'],
  ['1 2 3 / 4 5 / 6 7 0', 'Row 2 has 2 tiles'],
  ['1 2 three 0', "'three', at place 3"],
  ['', 'empty'],
  ['1 '.repeat(9999), 'at most'],
])('a faulty board is refused with its cause (%#)', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

test('a size is a width and a height from 2 to 10', () => {
  expect([parseSize('5X3'), parseSize('4')]).toEqual([
    { width: 5, height: 3 },
    { width: 4, height: 4 },
  ]);
  expect(() => parseSize('11x2')).toThrow('2x2 to 10x10');
});

test('the game passes the conformance check, and counts each tile of a row', () => {
  expect(checkGame(sliding, { options: { width: 2 } }).matches).toBe(10);
  const bot = ({ view }) => ({ kind: 'slide', tile: solveFast(view.board).moves[0] });
  expect(checkGame(sliding, { options: { distance: 12 }, bot }).moves).toBe(120);

  const match = new Match(sliding);
  expect(() => match.play(0, { kind: 'set', board: parseBoard('2 1 3 0') })).toThrow('unsolvable');
  match.play(0, { kind: 'set', board: slide(goal, 7) });
  match.play(0, { kind: 'slide', tile: 8, time: 1500 });
  expect([match.state.moves, match.state.time, match.outcome.winners]).toEqual([2, 1500, [0]]);
});
