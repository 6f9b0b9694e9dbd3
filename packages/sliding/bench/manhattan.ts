import type { Board } from '@puzzles/sliding';

const away = Int8Array.from({ length: 256 }, (_, at) => {
  const [home, place] = [(at >> 4) - 1, at & 15];
  return home < 0 ? 0 : Math.abs((home & 3) - (place & 3)) + Math.abs((home >> 2) - (place >> 2));
});
const tiles = new Int8Array(16);

function move(blank: number, from: number, distance: number, left: number): boolean {
  const tile = tiles[from]!;
  const next = distance + away[16 * tile + blank]! - away[16 * tile + from]!;
  if (next >= left) return false;
  tiles[blank] = tile;
  if (next === 0 || search(from, blank, next, left - 1)) return true;
  tiles[from] = tile;
  return false;
}

function search(blank: number, came: number, distance: number, left: number): boolean {
  return (
    (blank > 3 && blank - 4 !== came && move(blank, blank - 4, distance, left)) ||
    ((blank & 3) > 0 && blank - 1 !== came && move(blank, blank - 1, distance, left)) ||
    ((blank & 3) < 3 && blank + 1 !== came && move(blank, blank + 1, distance, left)) ||
    (blank < 12 && blank + 4 !== came && move(blank, blank + 4, distance, left))
  );
}

/** The baseline: the length of a 4×4's shortest solution, by IDA* with an incremental Manhattan distance. */
export function manhattanLength(board: Board): number {
  tiles.set(board.tiles);
  const distance = board.tiles.reduce((sum, tile, place) => sum + away[16 * tile + place]!, 0);
  let bound = distance;
  while (!search(board.tiles.indexOf(0), -1, distance, bound)) bound += 2;
  return bound;
}
