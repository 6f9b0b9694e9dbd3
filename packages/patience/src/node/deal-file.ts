// The deals of a file: JSON, one to a line, or boards as fc-solve writes them.
import type { WrittenDeal } from '../deal.js';

const PILE_FIELDS = ['columns', 'rows', 'cells', 'reserve', 'stock', 'waste', 'foundations'];
const RANKS = 'A23456789TJQK';

export type FiledDeal = WrittenDeal & { readonly game?: unknown };

/** A deal's first line, and a way to read it that throws if it is faulty. */
export interface Entry {
  readonly line: number;
  read(): FiledDeal;
}

function readJson(text: string): FiledDeal {
  const line: unknown = JSON.parse(text);
  if (typeof line !== 'object' || line === null || Array.isArray(line))
    throw new Error('A line must be one JSON object');
  const slip = Object.keys(line).find(
    (key) => !PILE_FIELDS.includes(key) && PILE_FIELDS.includes(key.toLowerCase()),
  );
  if (slip) throw new Error(`'${slip}' must be written '${slip.toLowerCase()}'`);
  // Ignored, it would get the verdict of another game.
  const setting = ['draw', 'passes', 'suits'].find((key) => key in line);
  if (setting)
    throw new Error(`'${setting}' can't be set for one line; give --${setting} for the whole file`);
  return line;
}

/** `H-3` is the hearts up to the three, and `H-0` an empty foundation. */
function readFoundation(word: string): string {
  const [, suit, top] = /^([CDHS])-(10|[0A2-9TJQK])$/i.exec(word) ?? [];
  if (!suit) throw new Error(`'${word}' is not a foundation such as H-5`);
  const height = RANKS.indexOf(top!.toUpperCase().replace('10', 'T')) + 1;
  return [...RANKS.slice(0, height)].map((rank) => rank + suit).join(' ');
}

function readBoard(lines: readonly string[]): FiledDeal {
  const deal = { columns: [] as string[], cells: '', foundations: [] as string[] };
  for (const line of lines) {
    const [, label = '', rest = ''] = /^(?:([a-z]*)\s*:)?\s*(.*)$/i.exec(line)!;
    const words = rest.split(/\s+/).filter((word) => word !== '' && word !== '-');
    if (label === '') deal.columns.push(words.join(' '));
    else if (/^(freecells?|fc)$/i.test(label)) deal.cells = words.join(' ');
    else if (/^founds?$|^foundations?$/i.test(label))
      deal.foundations = words.map(readFoundation).filter(Boolean);
    else throw new Error(`'${label}:' has no meaning; a board has Foundations:, Freecells: and its columns`);
  }
  return deal;
}

/** A board has a column to a line, and an empty line ends it. */
export function dealsIn(text: string): Entry[] {
  const isJson = /^\s*[{[]/m.test(text);
  const entries: Entry[] = [];
  let board: string[] | undefined;
  for (const [index, whole] of text.split('\n').entries()) {
    const line = whole.trim();
    if (line === '') board = undefined;
    else if (isJson) entries.push({ line: index + 1, read: () => readJson(line) });
    else if (line.startsWith('#')) continue;
    else if (board) board.push(line);
    else {
      const lines = (board = [line]);
      entries.push({ line: index + 1, read: () => readBoard(lines) });
    }
  }
  return entries;
}
