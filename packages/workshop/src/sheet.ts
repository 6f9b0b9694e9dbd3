import { cardSet, iconOf, type Card, type CardFields, type DataSet, type SetLook } from '@cards/deck';
import { ICON_NAMES } from '@cards/deck/internal';
import { suggestion } from '@parlour/core/internal';
import { valueOf, type Value } from './cells.js';
import { columnLetter, fieldsOf, isHeadingRow, MOST_TITLE_ROWS } from './columns.js';
import { MOST_ROWS, readGrid, type Cell, type FileOptions, type Grid } from './grid.js';
import { SheetError, type Problem } from './problems.js';

const MOST_CARDS = 100_000;
const MOST_STATS = 4;
/** The usual face draws these in places of their own. */
export const FACE_FIELDS = [
  'id',
  'name',
  'count',
  'cost',
  'index',
  'type',
  'text',
  'icon',
  'picture',
  'colour',
];
// prettier-ignore
const SIGNS: Readonly<Record<string, string>> = {
  points: 'star', vp: 'star', power: 'sword', attack: 'sword', health: 'heart', life: 'heart', hp: 'heart',
  defence: 'shield', defense: 'shield', gold: 'coin', money: 'coin', mana: 'drop', energy: 'bolt',
};

/** The cards of a sheet, as a set that knows where each came from. */
export interface Sheet<Fields = Readonly<Record<string, Value | undefined>>> extends DataSet<Fields> {
  readonly rows: Readonly<Record<Card, number>>;
  readonly file: string | undefined;
}

export interface ReadOptions extends FileOptions, SetLook {}

type Row = Record<string, Value> & CardFields;

const idFor = (name: string, keeps: RegExp): string =>
  name.toLowerCase().replace(/['’]/g, '').match(keeps)?.join('-') ?? '';

function readRow(
  cells: readonly Cell[],
  fields: readonly string[],
  grid: Grid,
  complain: (message: string) => void,
): Row {
  const row: [string, Value][] = [];
  cells.forEach((cell, at) => {
    const field = fields[at] ?? '';
    try {
      const value = valueOf(cell, field, grid.hasDecimalComma);
      if (value !== undefined && !field)
        complain(`'${value}' is in column ${columnLetter(at)}, which has no heading`);
      else if (value !== undefined) row.push([field, value]);
    } catch (error) {
      complain(`in the column ${field || columnLetter(at)}, ${(error as Error).message}`);
    }
  });
  return Object.fromEntries(row) as Row;
}

/** Columns of numbers go along the foot of a card, each with an icon that suits its name. */
function statsOf(cards: readonly Row[], fields: readonly string[], look: SetLook): Record<string, string> {
  const numbers = fields.filter(
    (field) => !FACE_FIELDS.includes(field) && cards.some((card) => typeof card[field] === 'number'),
  );
  const signOf = (field: string): string =>
    [field, field.replace(/s$/, ''), SIGNS[field] ?? ''].find((name) => iconOf(look, name)) ?? '';
  return Object.fromEntries(numbers.slice(0, MOST_STATS).map((field) => [field, signOf(field)]));
}

/** A sum or a note under the list would else be printed as a card. */
function footerIn(row: Row, cards: readonly Row[], followsGap: boolean): string | undefined {
  if (/^((grand|sub) ?)?(totals?|sum):?$/i.test(row.name!) && cards.length > 0)
    return `'${row.name}' looks like a row of sums, not a card; delete it`;
  const isBare = (one: Row): boolean => Object.keys(one).length === 1;
  const isNote = followsGap && isBare(row) && cards.length > 0 && !cards.some(isBare);
  return isNote
    ? `'${row.name}' stands alone, and may be a note. Delete it, or give it a count to make it a card`
    : undefined;
}

/** The cards in some rows. Throws a `SheetError` that lists every mistake. */
export function sheetOf(grid: Grid, { file, encoding: _, sheet: __, ...look }: ReadOptions = {}): Sheet {
  const top = grid.rows.slice(0, MOST_TITLE_ROWS).findIndex(isHeadingRow);
  if (top < 0)
    throw new SheetError(
      [{ message: "no row has the heading 'name'; the sheet needs a column of card names" }],
      file,
    );
  const problems: Problem[] = [];
  const fields = fieldsOf(grid.rows[top]!, top + 1, problems);
  const headings = grid.rows[top]!.join();
  const [cards, rows, names] = [[] as Row[], new Map<Card, number>(), new Map<string, number>()];
  let [total, followsGap] = [0, false];

  for (let number = top + 2; number <= grid.rows.length; number++) {
    const [cells, before] = [grid.rows[number - 1]!, problems.length];
    const complain = (message: string): void => void problems.push({ row: number, message });
    const card =
      cells.join() === headings || /^```\w*,*$/.test(cells.join())
        ? {}
        : readRow(cells, fields, grid, complain);
    const { name, icon, count = 1, id: given } = card as Row;
    if (name === undefined) {
      if (Object.keys(card).length > 0 && problems.length === before) complain('the card has no name');
      followsGap = true;
      continue;
    }
    const key = name.toLowerCase().replace(/\s+/g, ' ');
    // Names such as +1 and -1 differ only in their signs.
    const ids =
      given === undefined
        ? [idFor(name, /[\p{L}\p{M}\p{N}]+/gu), idFor(name, /[^\s#,@]+/g), `card-${number}`]
        : [String(given)];
    const id = ids.find((one) => one && !rows.has(one));
    const footer = footerIn(card, cards, followsGap);
    if (footer) complain(footer);
    else if (given === undefined && names.has(key))
      complain(`the name '${name}' is also in row ${names.get(key)}`);
    else if (id === undefined) complain(`the id '${given}' is also in row ${rows.get(String(given))}`);
    else if (/[\s#,]/.test(id)) complain(`the id '${id}' can't hold a space, '#' or ','`);
    else {
      rows.set(id, number);
      cards.push(card);
    }
    if (icon && !iconOf(look, icon)) complain(`there is no icon '${icon}'${suggestion(icon, ICON_NAMES)}`);
    if ((total += count) > MOST_CARDS || cards.length > MOST_ROWS) {
      complain(`a sheet has at most ${MOST_ROWS} rows, and ${MOST_CARDS} cards in all`);
      break;
    }
    if (!names.has(key)) names.set(key, number);
    followsGap = false;
  }
  if (problems.length === 0 && cards.length === 0)
    problems.push({ row: top + 2, message: 'there are no cards under the headings' });
  if (problems.length > 0) throw new SheetError(problems, file);
  const byId = Object.fromEntries([...rows.keys()].map((id, at) => [id, cards[at]!]));
  return {
    ...cardSet<Row>(byId, { stats: statsOf(cards, fields, look), ...look }),
    rows: Object.fromEntries(rows),
    file,
  };
}

/** Reads a CSV or XLSX file's text or bytes as a card set. `Fields` is the type of its own columns. */
export async function readSheet<Fields = Readonly<Record<string, Value | undefined>>>(
  source: string | Uint8Array,
  options: ReadOptions = {},
): Promise<Sheet<Fields>> {
  return sheetOf(await readGrid(source, options), options) as Sheet<Fields>;
}
