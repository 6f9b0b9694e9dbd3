import colourNames from 'color-name';
import type { Cell } from './grid.js';

export type Value = string | number | boolean;

/** What is typed in these stays text, even if it looks like a number. */
const TEXT_FIELDS = ['id', 'name', 'text', 'type', 'icon', 'picture', 'colour'];
const FORMULA_ERROR = /^#(REF!|VALUE!|DIV\/0!|NAME\?|N\/A|NUM!|NULL!|SPILL!|ERROR.*)$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

function numberIn(text: string, hasDecimalComma: boolean): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/^\p{Sc}\s*(?=\d)|(?<=\d)\s*\p{Sc}$/u, '');
  if (/^(\([\d.,]+\)|[\d.,]+-)$/.test(plain))
    throw new RangeError(`'${text}' may be a negative number; if so, put a minus sign in front`);
  if (GROUPED.test(plain) && (hasDecimalComma || plain.includes(',')))
    throw new RangeError(
      `'${text}' may be thousands or a fraction; write it with no separator, or with other decimals`,
    );
  return /^[+-]?((0|[1-9]\d{0,14})([.,]\d+)?|\.\d+)(e[+-]\d\d)?$/i.test(plain)
    ? Number(plain.replace(',', '.'))
    : undefined;
}

function colourIn(text: string): string {
  const colour = text.toLowerCase().replace(/^(?=[\da-f]{6}$)/, '#');
  if (/^#([\da-f]{3}){1,2}$|^rgb\([\d\s,]+\)$/.test(colour) || Object.hasOwn(colourNames, colour))
    return text.replace(/^(?=[\da-f]{6}$)/i, '#');
  throw new RangeError(`'${text}' is no colour; write one such as teal or #1f7447`);
}

function countIn(value: Value): number {
  const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (Number.isInteger(count) && (count as number) >= 0) return count as number;
  throw new RangeError(`'${value}' is not a whole number, such as 2`);
}

/** A cell's value, or undefined if it is empty. Throws a `RangeError` that gives the cause. */
export function valueOf(cell: Cell | undefined, field: string, hasDecimalComma: boolean): Value | undefined {
  if (cell instanceof Date)
    throw new RangeError('the spreadsheet has made a date of it; format the cell as text, and type it again');
  const text = String(cell ?? '')
    .normalize()
    .replace(/\r\n?/g, '\n')
    .trim();
  if (text === '') return undefined;
  if (FORMULA_ERROR.test(text)) throw new RangeError(`its formula gives ${text}`);
  if (field === 'colour') return colourIn(text);
  if (TEXT_FIELDS.includes(field)) return text;
  const truth = /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
  const value = typeof cell === 'number' ? cell : (truth ?? numberIn(text, hasDecimalComma) ?? text);
  return field === 'count' ? countIn(value) : value;
}
