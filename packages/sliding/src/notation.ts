import { checkBoard, checkSize, PuzzleError, type Board, type Size } from './board.js';

const MAX_LENGTH = 10_000;

/** `4x3` is four wide and three high. `4` is square. */
export function parseSize(text: string): Size {
  const [, width, height = width] = /^\s*(\d+)\s*(?:[x×*]\s*(\d+))?\s*$/i.exec(text) ?? [];
  if (!width) throw new PuzzleError(`'${text}' is no size; write the width and the height, as in 4x3`);
  const size = { width: Number(width), height: Number(height) };
  checkSize(size);
  return size;
}

function readTile(word: string, place: number): number {
  if (/^\d+$/.test(word)) return Number(word);
  if (/^(_+|-+|[.x*])$/i.test(word)) return 0;
  throw new PuzzleError(
    `'${word.slice(0, 20)}', at place ${place}, is no tile; write a number, or 0 or _ for the blank`,
  );
}

function shapeOf(rows: readonly string[][], count: number): Size {
  const width = rows[0]!.length;
  if (rows.length > 1 && width > 1) {
    const odd = rows.findIndex((row) => row.length !== width);
    if (odd >= 0)
      throw new PuzzleError(`Row ${odd + 1} has ${rows[odd]!.length} tiles, but row 1 has ${width}`);
    return { width, height: rows.length };
  }
  const side = Math.round(Math.sqrt(count));
  if (side * side === count) return { width: side, height: side };
  const missing = [...Array(side * side).keys()].filter(
    (tile) => !rows.flat().some((word) => readTile(word, 0) === tile),
  );
  const hint =
    side * side === count + 1 && missing.length === 1
      ? `${missing[0] ? `tile ${missing[0]}` : 'the blank'} may be missing, or else `
      : '';
  throw new PuzzleError(
    `${count} places make no square: ${hint}give the size, or part the rows with slashes`,
  );
}

export const rowsOf = (text: string): string[][] =>
  text
    .normalize('NFKC')
    .split(/[/;|\]\n\r]/)
    .map((row) => row.split(/[\s,[("')\u200b]+/).filter(Boolean))
    .filter((row) => row.length > 0);

/** A board with another goal: `blank-first`, `blank-last`, or the goal's own tiles as `parseBoard` reads them. */
export function withGoal({ width, height, tiles }: Board, goal: string): Board {
  const word = goal
    .trim()
    .toLowerCase()
    .replace(/^blank[- ]?/, '');
  if (word === 'last') return { width, height, tiles };
  try {
    return {
      width,
      height,
      tiles,
      goal: word === 'first' ? [...tiles.keys()] : parseBoard(goal, { width, height }).tiles,
    };
  } catch (cause) {
    throw new PuzzleError(
      `The goal must be blank-first, blank-last or a board. ${(cause as Error).message}`,
      { cause },
    );
  }
}

/**
 * Reads tiles parted by spaces or commas, with 0 or `_` for the blank. Rows may be parted by slashes,
 * semicolons, brackets or lines, and then give the shape; with neither rows nor `size`, the board is square.
 */
export function parseBoard(text: string, size?: Size): Board {
  if (text.length > MAX_LENGTH) throw new PuzzleError(`A board may take ${MAX_LENGTH} characters at most`);
  let rows = rowsOf(text);
  if (rows.length === 0) throw new PuzzleError('The board is empty');
  // Up to nine places, every tile is one digit, and people run them together: 123/456/78_.
  const letters = rows.map((row) => [...row.join('')]);
  if (/^[\d_]{4,10}$/.test(rows.flat().join('')) && rows.flat().length <= rows.length) rows = letters;

  const tiles = rows.flat().map((word, at) => readTile(word, at + 1));
  const { width, height } = size ?? shapeOf(rows, tiles.length);
  const isRowed = rows.length > 1 && rows.every((row) => row.length > 1 && row.length === rows[0]!.length);
  if (isRowed && rows[0]!.length !== width)
    throw new PuzzleError(`The rows are ${rows[0]!.length} wide, but the size is ${width}x${height}`);
  checkBoard({ width, height, tiles });
  return { width, height, tiles };
}

/** One line, with a slash between rows, which `parseBoard` reads back. */
export function formatBoard({ width, height, tiles }: Board): string {
  return Array.from({ length: height }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width).join(' '),
  ).join(' / ');
}
