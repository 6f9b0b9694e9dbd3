import type { Board, Size } from './board.js';
import { parseBoard, rowsOf } from './notation.js';

/** A board of a list, or what is wrong with the text at that line. */
export type ListedBoard = { readonly line: number } & (
  { readonly board: Board } | { readonly error: string }
);

const MOST_ROWS = 10;
const LABEL = /^\s*\d+\s*[.):]\s+/;

function attempt(text: string, size: Size | undefined): { board: Board } | { error: string } {
  try {
    return { board: parseBoard(text, size) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** One line, perhaps after its number: `7.`, `7)`, `7:`, or a bare 7 before a whole board. */
function readLine(text: string, size: Size | undefined): ReturnType<typeof attempt> {
  const plain = attempt(text.replace(LABEL, ''), size);
  if ('board' in plain) return plain;
  const numbered = attempt(text.replace(/^\s*\d+[\s,;]+/, ''), size);
  return 'board' in numbered && numbered.board.tiles.length > 4 ? numbered : plain;
}

// A spreadsheet's error, such as #N/A or #REF!, is a bad tile.
const COMMENT = /#(?!N\/A|[A-Z/0]+[!?]).*/;

/** Reads boards written one to a line, on numbered lines, or as grids with a row to a line. `#` starts a comment. */
export function parseBoards(text: string, size?: Size): ListedBoard[] {
  const lines = text.split('\n').map((line) => line.replace(COMMENT, '').replaceAll('\x1a', ''));
  const cellsIn = (at: number): string[] =>
    at < lines.length && lines[at]!.length < 200 ? rowsOf(lines[at]!.replace(LABEL, '')).flat() : [];
  const found: ListedBoard[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!/[^\s,;\u200b]/.test(lines[at]!) || /^\s*\d+\s*[.):]\s*$/.test(lines[at]!)) continue;
    // The rows of a grid are of one length, and share no tile. Its first alone might pass for a smaller board.
    const rows = [cellsIn(at)];
    for (
      let next;
      rows.length < MOST_ROWS &&
      (next = cellsIn(at + rows.length)).length === rows[0]!.length &&
      next.length > 0;
      rows.push(next)
    ) {
      if (next.some((cell) => rows.flat().includes(cell))) break;
    }
    const grid = rows.length > 1 ? attempt(rows.map((row) => row.join(' ')).join('\n'), size) : undefined;
    const line = grid && 'board' in grid ? undefined : readLine(lines[at]!, size);
    const isGrid = grid && !(line && 'board' in line);
    found.push({ line: at + 1, ...(isGrid ? grid : line!) });
    if (isGrid) at += rows.length - 1;
  }
  return found;
}
