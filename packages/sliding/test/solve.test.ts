import { createRandom } from '@parlour/core';
import { sharedData } from '@parlour/tooling/shared-data';
import { isSolvable, shuffleBoard, solve, solveFast } from '@puzzles/sliding';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distances, orders, reachesGoal } from './model.js';

test.each([
  [3, 3, 181_440, 31],
  [2, 2, 12, 6],
  [3, 2, 360, 21],
  [2, 4, 20_160, 36],
])(
  'on %dx%d, all %d solvable boards are solved at their distance, the longest %d, and the rest refused',
  { tags: 'exhaustive' },
  async (width, height, count, longest) => {
    const known = distances(width, height);
    const lengths = [];
    const wrong = [];
    for (const tiles of orders([...Array(width * height).keys()])) {
      const board = { width, height, tiles };
      const distance = known.get(tiles.join());
      const result = await solve(board).catch((error) => error);
      const isRight =
        distance === undefined
          ? /unsolvable/.test(result.message) && !isSolvable(board)
          : result.optimal && result.moves.length === distance && reachesGoal(board, result.moves);
      if (!isRight) wrong.push(tiles.join(' '));
      if (result.moves) lengths.push(result.moves.length);
    }
    expect([wrong.slice(0, 5), lengths.length, lengths.reduce((a, b) => Math.max(a, b))]).toEqual([
      [],
      count,
      longest,
    ]);
  },
);

const korf = sharedData('korf.tsv');

test.skipIf(!korf)(
  'each of Korf’s boards is solved at its listed length',
  { tags: 'exhaustive' },
  async () => {
    const rows = readFileSync(korf, 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(80);
    for (const [instance, text, length] of rows.map((row) => row.split('\t'))) {
      const board = { width: 4, height: 4, tiles: text.split(' ').map(Number) };
      const { moves, optimal } = await solve(board);
      expect([moves.length, optimal, reachesGoal(board, moves)], instance).toEqual([
        Number(length),
        true,
        true,
      ]);
    }
  },
);

test('a 4x3 board and its 3x4 mirror image are equally far from home', async () => {
  const across = (at) => (at % 4) * 3 + Math.floor(at / 4);
  for (let seed = 0; seed < 30; seed++) {
    const board = shuffleBoard({ width: 4, height: 3 }, createRandom(seed));
    const tiles = [];
    board.tiles.forEach((tile, at) => (tiles[across(at)] = tile && across(tile - 1) + 1));
    const [{ moves }, mirrored] = [await solve(board), await solve({ width: 3, height: 4, tiles })];
    expect([moves.length, reachesGoal(board, moves)]).toEqual([mirrored.moves.length, true]);
  }
});

const sides = [2, 3, 4, 5, 6, 7, 8, 9, 10];

test.each(sides)('the fast solver solves boards %d wide of every height', (width) => {
  for (const height of sides) {
    for (let seed = 0; seed < (width * height < 31 ? 20 : 3); seed++) {
      const board = shuffleBoard({ width, height }, createRandom(seed));
      expect(reachesGoal(board, solveFast(board).moves), `${width}x${height}, seed ${seed}`).toBe(true);
    }
  }
});

test('the fast solver claims to be optimal only when it is', () => {
  const claims = [...distances(3, 3)]
    .filter((_, index) => index % 600 === 0)
    .map(([key, distance]) => [
      solveFast({ width: 3, height: 3, tiles: key.split(',').map(Number) }),
      distance,
    ]);
  expect(new Set(claims.map(([{ optimal }]) => optimal)).size).toBe(2);
  expect(claims.filter(([{ optimal, moves }, distance]) => optimal && moves.length !== distance)).toEqual([]);
});

test('a large board that is nearly solved gets a short solution', () => {
  for (let seed = 0; seed < 20; seed++) {
    const board = shuffleBoard({ width: 7, height: 7 }, createRandom(seed), 20);
    expect(solveFast(board)).toMatchObject({ moves: { length: 20 }, optimal: true });
  }
});
