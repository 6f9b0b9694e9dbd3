// What the cells of a decision table mean.
import { survives } from './decimal.js';
import { Fault } from './problem.js';

type Value = string | number | boolean | null;

/** A cell of an `if` column: its expression, and the values that it lets through, if those are known. */
export interface Test {
  readonly source: string;
  readonly among?: readonly Value[];
  readonly except?: readonly Value[];
  readonly range?: Range;
}
interface Range {
  readonly low: number;
  readonly high: number;
  readonly skipsLow?: boolean;
  readonly skipsHigh?: boolean;
}

const DATE = /^\d{4}-\d\d-\d\d([T ]\d.*)?$/;
const SIGNS: Record<string, string> = { '≤': '<=', '≥': '>=', '≠': '!=', '<>': '!=', '=': '==' };
const literal = (value: Value): string => JSON.stringify(value);
export const isExpression = (cell: string): boolean => /\bthis[.[?]/.test(cell);

/** What a cell plainly holds. Undefined for one that is empty, quoted or an expression. */
export function kindOf(cell: string): 'numbers' | 'dates' | 'text' | undefined {
  const text = cell.normalize('NFKC').replace(/^[<>!≤≥≠]=?\s*/, '');
  if (/^([-*–]?$|['"“=]|null$|0\d+$)/i.test(text) || isExpression(text)) return undefined;
  return /^\d{4}-\d\d-\d\d/.test(text)
    ? 'dates'
    : /^[-+−\d.,e%\s]+$/i.test(text) && /\d/.test(text)
      ? 'numbers'
      : 'text';
}

export class Cells {
  /** Where the list separator is a comma, so is the mark for thousands. */
  constructor(readonly separator: string) {}

  value(cell: string): Value {
    const text = cell.trim().replace(/^−/, '-');
    if (/^[０-９．－]+$/.test(text)) return this.value(text.normalize('NFKC'));
    if (/^(".*"|'.*'|“.*”)$/s.test(text)) return text.slice(1, -1);
    if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase()) as Value;
    if (/^#([A-Z/0]+[!?]|N\/A)$/.test(text))
      throw new Fault(`the spreadsheet left its error ${text} here`, 0);
    if (/^0\d+$/.test(text) || DATE.test(text)) return text;
    const [, digits, percent] = /^\+?(-?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d+)?)\s?(%)?$/i.exec(text) ?? [];
    const mayGroup = this.separator === ';' ? /^-?[1-9]\d{0,2}\.\d{3}$/ : /^-?[1-9]\d{0,2},\d{3}$/;
    if (digits !== undefined && !mayGroup.test(digits)) {
      const plain = digits.replace(',', '.');
      if (survives(plain, Number(plain)) && !(percent && /e/i.test(plain)))
        return Number(percent ? `${plain}e-2` : plain);
      throw new Fault(`${text} has more digits than a number can hold; if it is text, put it in 'quotes'`, 0);
    }
    if (/^[-+(]?\p{Sc}?\s?-?\d[\d\s.,'’/]*\p{Sc}?[-)]?$/u.test(text)) {
      const advice =
        "write a number with no currency or thousands mark, a date as 2026-03-01, or text in 'quotes'";
      throw new Fault(`'${text}' can be read in more than one way; ${advice}`, 0);
    }
    return text;
  }

  result(cell: string): string {
    if (cell.startsWith('=')) return cell.slice(1).trim();
    return isExpression(cell) ? cell : literal(this.value(cell));
  }

  /** Undefined for a cell that lets everything through. */
  test(subject: string, cell: string): Test | undefined {
    if (/^[-*–]?$/.test(cell)) return undefined;
    const [, mark = '==', rest = ''] = /^(<=|>=|<>|!=|==|[<>=≤≥≠])?\s*(.*)$/s.exec(cell)!;
    const sign = SIGNS[mark] ?? mark;
    if (isExpression(rest)) return { source: `${subject} ${sign} (${rest})` };
    if (sign !== '==' && sign !== '!=') return this.bound(subject, sign, rest);
    const ends = /^['"“]/.test(rest) ? [] : rest.split('..');
    if (ends.length === 2) {
      const [from, to] = [this.bound(subject, '>=', ends[0]!), this.bound(subject, '<=', ends[1]!)];
      const [source, low, high] = [`${from.source} && ${to.source}`, from.range!.low, to.range!.high];
      if (low > high) throw new Fault(`the range ${rest} runs backwards`, 0);
      return sign === '==' ? { source, range: { low, high } } : { source: `!(${source})` };
    }
    if (/^\d+(\.\d+)?\s*[-–]\s*\d+(\.\d+)?$/.test(rest))
      throw new Fault(`write a range as ${rest.replace(/\s*[-–]\s*/, '..')}, or text in 'quotes'`, 0);
    if (this.separator === ',' && /^\d+,\d+$/.test(rest))
      throw new Fault(
        `'${rest}' can be read in more than one way; write a point in a number, or a space after the comma in a list`,
        0,
      );
    const items = rest.match(/\s*(?:'[^']*'|"[^"]*"|(?:[^,]|(?<=\d),(?=\d))+)/g);
    if (!items) throw new Fault(`'${cell}' needs a value`, 0);
    const values = items.filter((item) => item.trim()).map((item) => this.value(item));
    const terms = values.map((value) => `${subject} ${sign} ${literal(value)}`);
    if (sign === '!=') return { source: terms.join(' && '), except: values };
    return { source: terms.length > 1 ? `(${terms.join(' || ')})` : terms[0]!, among: values };
  }

  bound(subject: string, sign: string, text: string): Test {
    const value = this.value(text);
    const isDate = typeof value === 'string' && DATE.test(value);
    if (typeof value !== 'number' && !isDate)
      throw new Fault(`expected a number or an ISO date, but found '${text.trim()}'`, 0);
    const at = isDate ? Date.parse(value) : (value as number);
    const isOpen = sign.length === 1;
    return {
      source: isDate
        ? `DateTime.Parse(${subject}) ${sign} DateTime.Parse(${literal(value)})`
        : `${subject} ${sign} ${value}`,
      range:
        sign[0] === '<'
          ? { low: -Infinity, high: at, skipsHigh: isOpen }
          : { low: at, high: Infinity, skipsLow: isOpen },
    };
  }
}

const reaches = (a: Range, b: Range): boolean =>
  a.high > b.low || (a.high === b.low && !a.skipsHigh && !b.skipsLow);

function passes({ among, except, range }: Test, value: Value): boolean {
  if (!range) return among ? among.includes(value) : except?.includes(value) === false;
  const point = { low: value as number, high: value as number };
  return typeof value === 'number' && reaches(range, point) && reaches(point, range);
}

/** True if some value is known to pass both. */
export function overlap(a: Test | undefined, b: Test | undefined): boolean {
  if (!a || !b) return true;
  if (a.among) return a.among.some((value) => passes(b, value));
  if (b.among) return overlap(b, a);
  if (a.range && b.range) return reaches(a.range, b.range) && reaches(b.range, a.range);
  return a.source === b.source || Boolean((a.range ?? a.except) && (b.range ?? b.except));
}
