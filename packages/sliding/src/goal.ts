import { goalOf, type Board } from './board.js';

/** A board as the solvers take one, whose goal is 1 to n with the blank last. */
export interface Standard {
  readonly board: Board;
  /** For each of its tiles, the tile of the real board. */
  readonly names: readonly number[];
  /**
   * Where the real goal has its blank in no corner, it lies a few moves short of the standard one.
   * These are its tiles, and the moves that lead from the standard goal back to it.
   */
  readonly stop: { readonly tiles: readonly number[]; readonly moves: readonly number[] };
}

/** Mirrors a board to bring its goal's blank near the last corner, and renames the tiles to suit. */
export function standardise(real: Board): Standard {
  const { width, height } = real;
  const home = goalOf(real).indexOf(0);
  const [isAcross, isDown] = [2 * (home % width) < width - 1, 2 * Math.floor(home / width) < height - 1];
  const mirrored = (tiles: readonly number[]): number[] =>
    tiles.map((_, at) => {
      const [column, row] = [at % width, Math.floor(at / width)];
      return tiles[(isDown ? height - 1 - row : row) * width + (isAcross ? width - 1 - column : column)]!;
    });

  const goal = mirrored(goalOf(real));
  const [cornered, slid] = [goal.slice(), [] as number[]];
  for (let blank = goal.indexOf(0); blank < goal.length - 1;) {
    const next = blank % width < width - 1 ? blank + 1 : blank + width;
    slid.unshift((cornered[blank] = cornered[next]!));
    cornered[(blank = next)] = 0;
  }
  const names = [0, ...cornered.slice(0, -1)];
  const renamed = (tiles: readonly number[]): number[] => tiles.map((tile) => names.indexOf(tile));
  return {
    board: { width, height, tiles: renamed(mirrored(real.tiles)) },
    names,
    stop: { tiles: renamed(goal), moves: renamed(slid) },
  };
}

/** Moves that reach the standard goal, carried on to the real one. Moving a tile twice running puts it back. */
export function toStop({ stop }: Standard, moves: readonly number[]): number[] {
  const path = moves.slice();
  for (const tile of stop.moves) {
    if (path.at(-1) === tile) path.pop();
    else path.push(tile);
  }
  return path;
}

/** The same puzzle turned half round, so that its goal has the blank first. */
export function withBlankFirst({ width, height, tiles }: Board): Board {
  return {
    width,
    height,
    tiles: tiles.map((tile) => tile && tiles.length - tile).reverse(),
    goal: [...tiles.keys()],
  };
}
