// What the cells of a decision table mean.
import { survives } from './decimal.js';
import { DAY, instantOf } from './instant.js';
import { foldCase } from './loose.js';
import { Fault } from './problem.js';

type Value = string | number | boolean | null;

/** A cell of an `if` column: its expression, and the values that it lets through, if those are known. */
export interface Test {
  readonly source: string;
  readonly among?: readonly Value[];
  readonly except?: readonly Value[];
  readonly range?: Range;
  /** The texts that it names. */
  readonly texts?: readonly string[];
}
interface Range {
  readonly low: number;
  readonly high: number;
  readonly skipsLow?: boolean;
  readonly skipsHigh?: boolean | undefined;
}

const DATE = /^\d{4}-\d\d-\d\d([T ]\d.*)?$/;
const SIGNS: Record<string, string> = { '≤': '<=', '≥': '>=', '≠': '!=', '<>': '!=', '=': '==' };
const QUOTED = `'[^']*'|"[^"]*"|“[^”]*”`;
/** DMN's `date("…")` and `@"…"`, and ZEN's `d('…')`. */
const DATE_CALL = /^(?:(?:date(?: and time)?|d)\s*\(\s*["']([^"']*)["']\s*\)|@"([^"]*)")$/i;
/** ZEN's `startsWith($, 'BK')`, and DMN's `starts with(?, "BK")`. */
const SEARCH = /^(starts ?with|ends ?with|contains)\s*\(\s*[$?]\s*,\s*('[^']*'|"[^"]*")\s*\)$/i;
const SEARCHES: Record<string, string> = { s: 'StartsWith', e: 'EndsWith', c: 'Contains' };
const INTERVAL = /^([[\](])(.+)\.\.(.+)([[\])])$/s;
const FORMULA =
  /^[\p{L}_][\w.]*\(|^[[\]{]|^(between|matches|list contains|instance of)\b.*[\d"']|(^|[\s(,])[$?]([\s),.[]|$)/iu;
const STARTS_TEST = /^([<>=!≤≥≠$?'"“[(]|-?\d|\w+\()/;

/** Cuts at each separator that is outside quotes and brackets. An interval may close with any bracket. */
function splitOutside(text: string, separator: RegExp): string[] {
  const hidden = `(?<![\\p{L}\\d])(?:${QUOTED})|[[\\](][^[\\]()]*\\.\\.[^[\\]()]*[[\\])]`;
  const masked = text.replace(new RegExp(hidden, 'gu'), (part) => '_'.repeat(part.length));
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of masked.matchAll(new RegExp(`[[\\]()]|${separator.source}`, 'gi'))) {
    if (/^[[\]()]$/.test(mark)) depth += '[('.includes(mark) ? 1 : -1;
    else if (depth === 0) {
      parts.push(text.slice(start, index));
      start = index + mark.length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

function joined(tests: readonly Test[], operator: '&&' | '||'): Test {
  if (tests.length === 0) throw new Fault('the list is empty', 0);
  if (tests.length === 1) return tests[0]!;
  const isList = operator === '||' && tests.every(({ among }) => among);
  return {
    source: `(${tests.map(({ source }) => source).join(` ${operator} `)})`,
    texts: tests.flatMap(({ texts }) => texts ?? []),
    ...(isList && { among: tests.flatMap(({ among }) => among!) }),
  };
}

const negated = ({ source, among, texts }: Test): Test => ({
  source: `!(${source})`,
  ...(among && { except: among }),
  ...(texts && { texts }),
});

const literal = (value: Value): string => JSON.stringify(value);
export const isExpression = (cell: string): boolean => /\bthis[.[?]/.test(cell);

/** What a cell plainly holds. Undefined for one that is empty, quoted or an expression. */
export function kindOf(cell: string): 'numbers' | 'dates' | 'text' | undefined {
  const text = cell.normalize('NFKC').replace(/^[<>!≤≥≠]=?\s*/, '');
  if (
    /^([-*–]?$|['"“=[\]($?@]|null$|0\d+$|(not|in) ?[[(]|not in|[\w ]+\()|[<>]| (and|or) /i.test(text) ||
    isExpression(text)
  )
    return undefined;
  return /^\d{4}-\d\d-\d\d/.test(text)
    ? 'dates'
    : /^[-+−\d.,e%\s]+$/i.test(text) && /\d/.test(text)
      ? 'numbers'
      : 'text';
}

export class Cells {
  /** Where the list separator is a comma, so is the mark for thousands. */
  constructor(
    readonly separator: string,
    /** Texts, in lower case, that a column holds in two cases, and so tells apart. */
    readonly cased: ReadonlySet<string> = new Set(),
  ) {}

  value(cell: string): Value {
    const text = cell.trim().replace(/^−/, '-');
    if (/^[０-９．－]+$/.test(text)) return this.value(text.normalize('NFKC'));
    if (/^(".*"|'.*'|“.*”)$/s.test(text)) return text.slice(1, -1);
    const [, called, marked] = DATE_CALL.exec(text) ?? [];
    if ((called ?? marked) !== undefined) return this.date(called ?? marked!);
    if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase()) as Value;
    if (/^#([A-Z/0]+[!?]|N\/A)$/.test(text))
      throw new Fault(`the spreadsheet left its error ${text} here`, 0);
    if (DATE.test(text)) return this.date(text);
    if (/^0\d+$/.test(text)) return text;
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

  date(text: string): string {
    if (instantOf(text) === undefined) throw new Fault(`'${text}' is not an ISO date, such as 2026-03-01`, 0);
    return text;
  }

  /** Undefined for a cell that lets everything through. */
  test(subject: string, cell: string): Test | undefined {
    if (/^[-*–]?$/.test(cell)) return undefined;
    if (cell.length > 100_000 || /^(not\W*){20}/i.test(cell)) throw new Fault('the cell is too long', 0);
    const [, mark = '==', rest = ''] = /^(<=|>=|<>|!=|==|[<>=≤≥≠])?\s*(.*)$/s.exec(cell)!;
    const sign = SIGNS[mark] ?? mark;
    const isSum = mark === '=' && /^[\d\s.()-]+[*+][\d\s.()*+/-]+$/.test(rest);
    if (isExpression(rest) || isSum) return { source: `${subject} ${sign} (${rest})` };
    return sign === '!=' && !/[<>]|!=/.test(rest)
      ? negated(this.list(subject, rest))
      : this.list(subject, cell);
  }

  /** Tests between commas, of which one must pass. */
  list(subject: string, text: string): Test {
    if (this.separator === ',' && /^(==?\s*)?\d+,\d+$/.test(text))
      throw new Fault(
        `'${text}' can be read in more than one way; write a point in a number, or a space after the comma in a list`,
        0,
      );
    const items = splitOutside(text, /(?<!\d),|,(?!\d)/);
    if (items.length === 0) throw new Fault('the cell needs a value', 0);
    return joined(
      items.map((item) => this.item(subject, item)),
      '||',
    );
  }

  item(subject: string, text: string): Test {
    for (const [separator, operator] of [
      [/\sor\s|\|\|/, '||'],
      [/\sand\s|&&/, '&&'],
    ] as const) {
      const parts = splitOutside(text, separator);
      // 'Bosnia and Herzegovina' is one text.
      if (parts.length > 1 && parts.every((part) => STARTS_TEST.test(part)))
        return joined(
          parts.map((part) => this.item(subject, part)),
          operator,
        );
    }
    const plain = text.replace(/^[$?]\s*(?=[<>=!]|(not )?in\b)/i, '');
    const [, denied, notIn] = /^not\s*\((.*)\)$|^not\s+(in\s*[[(].*)$/is.exec(plain) ?? [];
    if ((denied ?? notIn) !== undefined) return negated(this.list(subject, denied ?? notIn!));
    const bare = plain.replace(/^in\s*(?=[[(])/i, '');
    const [, opening, from, to, closing] = INTERVAL.exec(bare) ?? [];
    if (opening) return this.range(subject, from!, to!, opening !== '[', closing !== ']');
    if (/^\[.*\]$/s.test(bare) || (bare !== plain && bare.endsWith(')'))) {
      // In brackets, a comma always separates.
      return joined(
        splitOutside(bare.slice(1, -1), /,/).map((item) => this.item(subject, item)),
        '||',
      );
    }
    const [, search, part] = SEARCH.exec(bare) ?? [];
    if (!search) return this.comparison(subject, bare);
    const method = SEARCHES[search[0]!.toLowerCase()];
    return {
      source: `("" + ${subject}).${method}(${literal(part!.slice(1, -1))}, StringComparison.OrdinalIgnoreCase)`,
    };
  }

  comparison(subject: string, text: string): Test {
    const [, mark = '==', rest = ''] = /^(<=|>=|<>|!=|==|[<>=≤≥≠])?\s*(.*)$/s.exec(text)!;
    const sign = SIGNS[mark] ?? mark;
    if (rest === '') throw new Fault(`'${text}' needs a value`, 0);
    if (sign === '!=') return negated(this.item(subject, rest));
    if (sign !== '==') return this.bound(subject, sign, rest);
    const ends = splitOutside(rest, /\.\./);
    if (ends.length === 2) return this.range(subject, ends[0]!, ends[1]!, false, false);
    if (/^\d+(\.\d+)?\s*([-–]|to)\s*\d+(\.\d+)?$/.test(rest))
      throw new Fault(`write a range as ${rest.replace(/\s*([-–]|to)\s*/, '..')}, or text in 'quotes'`, 0);
    if (/^\d+(\.\d+)?(\+|\.\.)$|^\.\.\d/.test(rest))
      throw new Fault(`write '${rest}' with >= or <=, or text in 'quotes'`, 0);
    if (!/^['"“]/.test(rest) && !DATE_CALL.test(rest) && FORMULA.test(rest))
      throw new Fault(`'${rest}' is not a test that a table knows; if it is text, put it in 'quotes'`, 0);
    const value = this.value(rest);
    if (typeof value !== 'string') return { source: `${subject} == ${literal(value)}`, among: [value] };
    const isCased = this.cased.has(foldCase(value));
    return {
      source: isCased ? `${literal(value)}.Equals(${subject})` : `${subject} == ${literal(value)}`,
      among: [isCased ? value : foldCase(value)],
      texts: [value],
    };
  }

  range(subject: string, first: string, last: string, skipsLow: boolean, skipsHigh: boolean): Test {
    const from = this.bound(subject, skipsLow ? '>' : '>=', first);
    const to = this.bound(subject, skipsHigh ? '<' : '<=', last);
    const range = { ...from.range!, high: to.range!.high, skipsHigh: to.range!.skipsHigh };
    if (range.low > range.high) throw new Fault(`the range ${first}..${last} runs backwards`, 0);
    return { source: `${from.source} && ${to.source}`, range };
  }

  bound(subject: string, sign: string, text: string): Test {
    const value = /^\s*0\d+\s*$/.test(text) ? Number(text) : this.value(text);
    const at = typeof value === 'number' ? value : instantOf(value);
    if (at === undefined) throw new Fault(`expected a number or an ISO date, but found '${text.trim()}'`, 0);
    const end = typeof value === 'string' && value.length === 10 ? at + DAY - 1 : at;
    const isOpen = sign.length === 1;
    return {
      source: `${subject} ${sign} ${literal(value)}`,
      range:
        sign[0] === '<'
          ? { low: -Infinity, high: isOpen ? at : end, skipsHigh: isOpen }
          : { low: isOpen ? end : at, high: Infinity, skipsLow: isOpen },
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
