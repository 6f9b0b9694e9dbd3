import { createRandom, type Random } from '@parlour/core';
import {
  goalBoard,
  isSolvable,
  isSolved,
  neighboursOn,
  PuzzleError,
  stepsBetween,
  swapped,
  type Board,
  type Size,
} from './board.js';

const MOST_CELLS_TO_LIST = 9;
const WALKS = 200;
const STEPS_TO_A_WALK = 2000;

function anySolvable(goal: Board, random: Random): Board {
  for (;;) {
    const tiles = goal.tiles.slice();
    for (let last = tiles.length - 1; last > 0; last--) {
      const chosen = random.int(last + 1);
      [tiles[last], tiles[chosen]] = [tiles[chosen]!, tiles[last]!];
    }
    const board = { ...goal, tiles };
    if (isSolvable(board) && !isSolved(board)) return board;
  }
}

/** Every board at that distance, by breadth-first search over boards written as strings of digits. */
function boardsAt(goal: Board, distance: number): string[] {
  const neighbours = neighboursOn(goal);
  let [before, layer] = [new Set<string>(), new Set([goal.tiles.join('')])];
  for (let depth = 0; depth < distance && layer.size > 0; depth++) {
    const next = new Set<string>();
    for (const text of layer) {
      const blank = text.indexOf('0');
      for (const from of neighbours[blank]!) {
        const moved = swapped(text, from, blank);
        if (!before.has(moved)) next.add(moved);
      }
    }
    [before, layer] = [layer, next];
  }
  return [...layer];
}

/** A walk on which every move takes its tile further from home. No solution can then be shorter than the walk. */
function walkAway(goal: Board, distance: number, random: Random): number[] | undefined {
  const neighbours = neighboursOn(goal);
  const tiles = goal.tiles.slice();
  let steps = 0;
  function walk(blank: number, left: number): boolean {
    if (left === 0) return true;
    const ways = neighbours[blank]!.filter(
      (from) =>
        stepsBetween(goal.width, blank, tiles[from]! - 1) > stepsBetween(goal.width, from, tiles[from]! - 1),
    );
    while (ways.length > 0 && steps++ < STEPS_TO_A_WALK) {
      const [from] = ways.splice(random.int(ways.length), 1) as [number];
      [tiles[blank], tiles[from]] = [tiles[from]!, 0];
      if (walk(from, left - 1)) return true;
      [tiles[from], tiles[blank]] = [tiles[blank]!, 0];
    }
    return false;
  }
  return walk(tiles.length - 1, distance) ? tiles : undefined;
}

/** A board whose shortest solution has just this many moves, if one is found. */
export function boardAtDistance(size: Size, distance: number, random: Random): Board | undefined {
  if (!Number.isInteger(distance) || distance < 1 || distance > 1000)
    throw new PuzzleError(`A distance is from 1 to 1000, not ${distance}`);
  const goal = goalBoard(size);
  if (goal.tiles.length <= MOST_CELLS_TO_LIST) {
    const boards = boardsAt(goal, distance);
    return boards.length > 0 ? { ...goal, tiles: [...random.pick(boards)].map(Number) } : undefined;
  }
  for (let walk = 0; walk < WALKS; walk++) {
    const tiles = walkAway(goal, distance, random);
    if (tiles) return { ...goal, tiles };
  }
  return undefined;
}

/** Any solvable board but the goal, each equally likely; or, given a `distance`, one just that many moves from it. */
export function shuffleBoard(size: Size, random: Random = createRandom(), distance?: number): Board {
  const board =
    distance === undefined ? anySolvable(goalBoard(size), random) : boardAtDistance(size, distance, random);
  if (board) return board;
  throw new PuzzleError(
    `No ${size.width}x${size.height} board was found at distance ${distance}; ask for less, or for a full shuffle`,
  );
}
