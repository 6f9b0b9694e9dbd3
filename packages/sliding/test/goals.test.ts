import { createRandom, Match } from '@parlour/core';
import { sharedFile } from '@parlour/tooling/shared-data';
import {
  isSolvable,
  isSolved,
  parseBoards,
  slide,
  sliding,
  solve,
  solveFast,
  withGoal,
} from '@puzzles/sliding';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standardise } from '../src/goal.js';
import { searcherHere } from '../src/searcher.js';
import { distances } from './model.js';

const cases = sharedFile('cases');

test.each([
  ['the blank first', 3, [0, 1, 2, 3, 4, 5, 6, 7, 8]],
  ['a spiral round the blank', 3, [1, 2, 3, 8, 0, 4, 7, 6, 5]],
  ['the blank on an edge', 4, [3, 0, 7, 1, 2, 6, 5, 4]],
])('with %s as the goal, solutions are as short as breadth-first search finds', async (_, width, goal) => {
  const height = goal.length / width;
  const boards = [...distances(width, height, goal)];
  const random = createRandom(1);
  for (const [key, distance] of [
    ...boards.slice(-5),
    ...Array.from({ length: 25 }, () => random.pick(boards)),
  ]) {
    const board = { width, height, goal, tiles: key.split(',').map(Number) };
    const { moves, optimal } = await solve(board);
    expect([moves.length, optimal, moves.reduce(slide, board).tiles]).toEqual([distance, true, goal]);
    expect(solveFast(board).moves.reduce(slide, board).tiles).toEqual(goal);
    const [a, b] = [1, 2].map((tile) => board.tiles.indexOf(tile));
    expect(isSolvable({ ...board, tiles: board.tiles.with(a, 2).with(b, 1) })).toBe(false);
  }
});

test('a search gives a solution at once, and closes in on the shortest from both sides', async () => {
  const found = [];
  const board = { width: 4, height: 3, tiles: [0, 3, 2, 1, 8, 7, 6, 5, 4, 11, 10, 9] };
  const { moves } = await solve(board, { onimprove: (one) => found.push(one) });
  // The farthest board of the 3×4 puzzle is 53 moves from home.
  expect([moves.length, found[0].atLeast, found.length > 2]).toEqual([53, 0, true]);
  for (const one of found)
    expect([isSolved(one.moves.reduce(slide, board)), one.atLeast <= 53]).toEqual([true, true]);
});

test('however a pass is shared out, somebody finds what one searcher would', async () => {
  const puzzle = standardise({ width: 3, height: 3, tiles: [8, 6, 7, 2, 5, 4, 3, 0, 1] });
  const lengths = (bound, of) =>
    Promise.all(
      Array.from({ length: of }, (_, index) => searcherHere().within(puzzle, bound, { index, of })),
    ).then((all) => new Set(all.flatMap(({ moves }) => moves?.length ?? [])));
  for (const of of [2, 3, 64])
    expect([await lengths(29, of), await lengths(31, of)]).toEqual([new Set(), new Set([31])]);
});

test.skipIf(!cases)(
  'a grid is one board, and numbered lines are solved for a goal with the blank first',
  async () => {
    const read = (name) => parseBoards(readFileSync(`${cases}/${name}`, 'utf8')).map(({ board }) => board);
    expect(
      await Promise.all(read('board-grid.txt').map(async (board) => (await solve(board)).moves)),
    ).toEqual([[7, 8]]);
    expect(
      read('boards-numbered.txt').map((board) => solveFast(withGoal(board, 'blank-first')).moves.length),
    ).toEqual([1, 2]);
  },
);

test('grids, lines and bare numbers mix, and a faulty grid is one fault', () => {
  const text = [
    '0 1 2 3',
    '4 5 6 7',
    '1 2 3 0',
    '1 2 0 3',
    '7  1 2 3 4 5 6 7 0 8',
    '',
    '1 2 3',
    '4 5 6',
    '7 9 0',
  ].join('\n');
  expect(parseBoards(text).map(({ line, board, error }) => [line, board?.tiles.length ?? error])).toEqual([
    [1, 8],
    [3, 4],
    [4, 4],
    [5, 9],
    [7, 'The board is wrong: tile 9 is not from 1 to 8; tile 8 is missing'],
  ]);
});

test('a game with the blank first is as far from home as was asked', async () => {
  const { board } = new Match(sliding, { seed: 1, options: { width: 3, distance: 12, blank: 'first' } })
    .state;
  expect(distances(3, 3, [0, 1, 2, 3, 4, 5, 6, 7, 8]).get(board.tiles.join())).toBe(12);
});

test('a spreadsheet’s error is not taken for a comment', () => {
  const read = parseBoards('#REF!,2,3,0\n#easy\n1,2,3,0');
  expect(read.map(({ line, board }) => [line, board?.tiles])).toEqual([
    [1, undefined],
    [3, [1, 2, 3, 0]],
  ]);
});
