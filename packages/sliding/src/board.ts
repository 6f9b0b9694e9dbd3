export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  /** Row by row, with 0 for the blank. */
  readonly tiles: readonly number[];
  /** The tiles as they are to end. Default: 1 to n, and then the blank. */
  readonly goal?: readonly number[];
}

/** A size, a board or a move that can't be. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
}

export function checkSize({ width, height }: Size): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 2 && side <= 10)) {
    throw new PuzzleError(`A board is from 2x2 to 10x10, not ${width}x${height}`);
  }
}

/** Throws unless the board has each of its tiles once. */
export function checkBoard(board: Board, what = 'board'): void {
  checkSize(board);
  const { width, height, tiles } = board;
  const cells = width * height;
  if (!Array.isArray(tiles)) throw new PuzzleError('The tiles must be a list of numbers');
  const named = (tile: unknown): string => (tile === 0 ? 'the blank' : `tile ${tile}`);
  const faults = [
    ...(tiles.length === cells
      ? []
      : [`a ${width}x${height} board has ${cells} places, not ${tiles.length}`]),
    ...tiles
      .filter((tile) => !Number.isInteger(tile) || tile < 0 || tile >= cells)
      .map((tile) => `${named(tile)} is not from 1 to ${cells - 1}`),
    ...new Set(
      tiles
        .slice(0, 200)
        .filter((tile, at) => tiles.indexOf(tile) < at)
        .map((tile) => `${named(tile)} is repeated`),
    ),
    ...[...Array(cells).keys()]
      .filter((tile) => !tiles.includes(tile))
      .map((tile) => `${named(tile)} is missing`),
  ];
  if (faults.length > 0) throw new PuzzleError(`The ${what} is wrong: ${faults.slice(0, 6).join('; ')}`);
  if (board.goal !== undefined) checkBoard({ width, height, tiles: board.goal }, 'goal');
}

/** 1 to n in order, and then the blank. */
export function goalBoard({ width, height }: Size): Board {
  checkSize({ width, height });
  return {
    width,
    height,
    tiles: Array.from({ length: width * height }, (_, at) => (at + 1) % (width * height)),
  };
}

export const goalOf = ({ tiles, goal }: Board): readonly number[] =>
  goal ?? tiles.map((_, at) => (at + 1) % tiles.length);

export function isSolved({ tiles, goal }: Board): boolean {
  return tiles.every((tile, at) => tile === (goal ? goal[at] : (at + 1) % tiles.length));
}

/** For each tile, the blank too, its place in the goal. */
export function homesOf(board: Board): number[] {
  const homes: number[] = [];
  goalOf(board).forEach((tile, at) => (homes[tile] = at));
  return homes;
}

/** Steps along rows and columns between two places. */
export function stepsBetween(width: number, from: number, to: number): number {
  return (
    Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width))
  );
}

/** Each move is one swap and one step of the blank, so on a solvable board the two counts are both even or both odd. */
export function isSolvable(board: Board): boolean {
  checkBoard(board);
  const cells = board.tiles.length;
  const homeOf = homesOf(board);
  const homes = board.tiles.map((tile) => homeOf[tile]!);
  let swaps = 0;
  for (let at = 0; at < cells; at++) {
    for (let home = homes[at]!; home !== at; home = homes[at]!, swaps++)
      [homes[at], homes[home]] = [homes[home]!, home];
  }
  return swaps % 2 === stepsBetween(board.width, board.tiles.indexOf(0), homeOf[0]!) % 2;
}

export function checkSolvable(board: Board): void {
  if (!isSolvable(board))
    throw new PuzzleError('The board is unsolvable; swapping any two tiles would make it solvable');
}

/** Tiles kept one to a character, with those at two places exchanged. */
export function swapped(tiles: string, one: number, other: number): string {
  const low = Math.min(one, other);
  const high = one + other - low;
  return tiles.slice(0, low) + tiles[high] + tiles.slice(low + 1, high) + tiles[low] + tiles.slice(high + 1);
}

/** For each place, the places next to it. */
export function neighboursOn({ width, height }: Size): number[][] {
  return Array.from({ length: width * height }, (_, at) =>
    [at - width, at - 1, at + 1, at + width].filter(
      (next) => next >= 0 && next < width * height && stepsBetween(width, at, next) === 1,
    ),
  );
}

/** The tiles in the blank's row and column. */
export function movableTiles({ width, tiles }: Board): number[] {
  const blank = tiles.indexOf(0);
  return tiles.filter(
    (tile, at) =>
      tile !== 0 && (at % width === blank % width || Math.floor(at / width) === Math.floor(blank / width)),
  );
}

/** Slides a tile toward the blank, and with it any that lie between. */
export function slide(board: Board, tile: number): Board {
  if (!movableTiles(board).includes(tile))
    throw new PuzzleError(`Tile ${tile} is not in line with the blank`);
  const tiles = board.tiles.slice();
  const [blank, from] = [tiles.indexOf(0), tiles.indexOf(tile)];
  const step = Math.sign(from - blank) * (from % board.width === blank % board.width ? board.width : 1);
  for (let at = blank; at !== from; at += step) tiles[at] = tiles[at + step]!;
  tiles[from] = 0;
  return { width: board.width, height: board.height, tiles, ...(board.goal && { goal: board.goal }) };
}
