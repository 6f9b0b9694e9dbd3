import { homesOf, neighboursOn, type Board } from './board.js';

const MOST_STEPS = 8000;

/** A shortest solution of a board that is near home, by a short IDA* with no tables. Peeling would only scramble it. */
export function nearSolution(board: Board): number[] | undefined {
  const neighbours = neighboursOn(board);
  const tiles = board.tiles.slice();
  const columns = tiles.map((_, at) => at % board.width);
  const rows = tiles.map((_, at) => Math.floor(at / board.width));
  const homes = homesOf(board);
  const away = (tile: number, at: number): number =>
    Math.abs(columns[at]! - columns[homes[tile]!]!) + Math.abs(rows[at]! - rows[homes[tile]!]!);
  const moves: number[] = [];
  let steps = 0;

  /** `slack` is how many more moves may take a tile away from its home. */
  function search(blank: number, came: number, manhattan: number, slack: number): boolean {
    if (manhattan === 0) return true;
    if (++steps > MOST_STEPS) return false;
    for (const from of neighbours[blank]!) {
      const tile = tiles[from]!;
      const isAway = away(tile, blank) > away(tile, from);
      if (from === came || (isAway && slack === 0)) continue;
      tiles[blank] = tile;
      moves.push(tile);
      if (search(from, blank, manhattan + (isAway ? 1 : -1), slack - Number(isAway))) return true;
      tiles[from] = moves.pop()!;
    }
    return false;
  }

  const manhattan = tiles.reduce((sum, tile, at) => sum + (tile ? away(tile, at) : 0), 0);
  for (let slack = 0; steps <= MOST_STEPS; slack++) {
    if (search(board.tiles.indexOf(0), -1, manhattan, slack)) return moves;
  }
  return undefined;
}
