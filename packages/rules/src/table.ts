// A decision table, as a spreadsheet saves it. Each row is a rule, and the first that fits wins.
import Papa from 'papaparse';
import { byPriority, normalSet, type Reading, type RuleDefinition, type Warning } from './definition.js';
import { foldCase } from './loose.js';
import { Fault } from './problem.js';
import { Cells, isExpression, kindOf, overlap, type Test } from './table-cells.js';

const HEADING = /(?:^|[,;\t|])[ "]*then[ :\u00a0]/im;
const LABELS: Record<string, string> = {
  name: 'name',
  rule: 'name',
  priority: 'priority',
  description: 'description',
  note: 'description',
  notes: 'description',
  comment: 'description',
  remarks: 'description',
};
const MAX_COLUMNS = 100;
// Enough for every pair of 2,000 rows.
const MAX_COMPARISONS = 2_000_000;

interface Line {
  readonly cells: readonly string[];
  readonly start: number;
}
interface Row {
  readonly rule: RuleDefinition;
  readonly cells: readonly string[];
  readonly tests: readonly (Test | undefined)[];
  readonly start: number;
}
interface Column {
  readonly kind: string;
  readonly subject: string;
}

export const isTable = (text: string): boolean => !/^\s*[[{/]/.test(text) && HEADING.test(text);

function linesOf(text: string, from: number, delimiter: string): Line[] {
  const lines: Line[] = [];
  let start = from;
  Papa.parse<string[]>(text.slice(from), {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0)
        throw new Fault('a cell in this row opens a quote, and does not end by closing it', start);
      const cells = data.map((cell) => cell.trim().normalize().replaceAll('\u00a0', ' '));
      if (cells.some(Boolean)) lines.push({ cells, start });
      start = from + meta.cursor;
    },
  });
  return lines;
}

function columnOf(heading: string, start: number): Column {
  const [, word, rest = ''] = /^(if|then)[\s:]+(.+)$/is.exec(heading) ?? [];
  if (!word) {
    if (heading === '' || Object.hasOwn(LABELS, heading.toLowerCase()))
      return { kind: LABELS[heading.toLowerCase()] ?? '', subject: heading };
    throw new Fault(
      `the column '${heading}' must be 'if MEMBER', 'then MEMBER', 'name', 'priority' or 'description'`,
      start,
    );
  }
  const isWords = /^[\p{L}\p{N}_ ]+$/u.test(rest);
  const subject = isExpression(rest)
    ? rest
    : `this.${isWords ? rest.replace(/ +(.)/gu, (_, first: string) => first.toUpperCase()) : rest}`;
  return {
    kind: word.toLowerCase(),
    subject: /^[\p{L}\p{N}_$.]+$/u.test(subject) ? subject : `(${subject})`,
  };
}

function rowOf(
  { cells, start }: Line,
  number: number,
  columns: readonly Column[],
  readers: readonly Cells[],
): Row {
  const labels: Record<string, string> = {};
  const [tests, then]: [(Test | undefined)[], string[]] = [[], []];
  const stray = cells.find((cell, at) => cell && !columns[at]?.kind);
  if (stray) throw new Fault(`'${stray}' stands in a column that has no heading`, start);
  columns.forEach(({ kind, subject }, at) => {
    const [cell, reader] = [cells[at] ?? '', readers[at]!];
    try {
      if (kind === 'if') tests.push(reader.test(subject, cell));
      else if (kind !== 'then') labels[kind] = cell;
      else if (cell) then.push(`${subject} = ${reader.result(cell)}`);
    } catch (fault) {
      throw fault instanceof Fault ? new Fault(`under '${kind} ${subject}': ${fault.message}`, start) : fault;
    }
  });
  const priority = Number(labels.priority ?? 0);
  if (!Number.isSafeInteger(priority))
    throw new Fault(`'priority' must be a whole number, not '${labels.priority}'`, start);
  const condition = tests.flatMap((test) => test?.source ?? []).join(' && ') || 'true';
  const name = labels.name || `Row ${number}`;
  return {
    rule: { name, description: labels.description, priority, if: condition, then, haltAfterThen: true },
    cells,
    tests,
    start,
  };
}

function overlapsIn(rows: readonly Row[]): Warning[] {
  const warnings: Warning[] = [];
  const ranked = byPriority(rows.map(({ rule }) => rule)).map((at) => rows[at]!);
  let comparisons = 0;
  for (const [at, { rule, tests, start: offset }] of ranked.entries()) {
    // A row with no conditions is there to take what the others leave.
    if (rule.if === 'true') continue;
    if ((comparisons += at) > MAX_COMPARISONS) {
      warnings.push({ offset, message: 'the table is too long to look for overlaps from this row on' });
      break;
    }
    const earlier = ranked.find((other) => other.tests.every((test, column) => overlap(test, tests[column])));
    if (earlier && earlier !== ranked[at] && ranked.indexOf(earlier) < at)
      warnings.push({
        offset,
        rule: rule.name,
        message: `overlaps '${earlier.rule.name}', which wins where both fit`,
      });
  }
  return warnings;
}

/** What is valid, but more likely a spreadsheet's doing than meant. */
function slipsIn(rows: readonly Row[], columns: readonly Column[]): Warning[] {
  const warnings: Warning[] = [];
  const warn = ({ start, rule }: Row, message: string): void =>
    void warnings.push({ offset: start, rule: rule.name, message });
  columns.forEach(({ kind }, at) => {
    if (kind !== 'if' && kind !== 'then') return;
    const kinds = rows.map(({ cells }) => kindOf(cells[at] ?? ''));
    const usual = (['dates', 'numbers'] as const).find((one) => kinds.includes(one));
    kinds.forEach((one, row) => {
      if (usual && one && one !== usual)
        warn(
          rows[row]!,
          `'${rows[row]!.cells[at]}' stands among ${usual}; if it is meant as text, put it in 'quotes'`,
        );
    });
  });
  for (const row of rows.filter(({ rule }) => rule.if === 'true')) {
    if (row.rule.then!.length === 0) warn(row, 'has no conditions and no results');
    else if (/^(grand )?total:?$/i.test(row.rule.name))
      warn(row, 'looks like a sum, but is a rule that fits everything');
  }
  return warnings;
}

/** For each column, the texts that it tests for in more than one case, such as the units `m` and `M`. */
function casedTexts(rows: readonly Row[], columns: readonly Column[]): Set<string>[] {
  let tested = 0;
  return columns.map(({ kind }) => {
    const [spellings, cased] = [new Map<string, string>(), new Set<string>()];
    if (kind !== 'if') return cased;
    const at = tested++;
    for (const text of rows.flatMap(({ tests }) => tests[at]?.texts ?? [])) {
      const folded = foldCase(text);
      if ((spellings.get(folded) ?? text) !== text) cased.add(folded);
      spellings.set(folded, text);
    }
    return cased;
  });
}

export function readTable(text: string): Reading {
  const found = HEADING.exec(text)!;
  const from = text.lastIndexOf('\n', found.index) + 1;
  const separator = /[,;\t|]/.exec(found[0])?.[0] ?? /[,;\t|]/.exec(text.slice(from))?.[0] ?? ',';
  const [heading, ...lines] = linesOf(text, from, separator);
  const headings = heading!.cells.slice(0, heading!.cells.findLastIndex(Boolean) + 1);
  if (headings.length > MAX_COLUMNS) throw new Fault(`a table may have ${MAX_COLUMNS} columns`, from);
  const columns = headings.map((cell) => columnOf(cell, from));
  const filled = columns
    .filter(({ kind }) => kind && kind !== 'if')
    .map(({ kind, subject }) => (kind === 'then' ? subject : kind));
  const twice = filled.find((name, at) => filled.indexOf(name) < at);
  if (twice) throw new Fault(`there are two columns for '${twice}'`, from);
  const needed = columns.findLastIndex(({ kind }) => kind === 'if' || kind === 'then') + 1;
  const body = lines.filter(
    ({ cells }) =>
      !headings.every((cell, at) => cell === cells[at]) &&
      !(cells[0]!.startsWith('#') && !cells.slice(1).some(Boolean)),
  );
  const rowsWith = (readers: readonly Cells[]): Row[] =>
    body.map((line, at) => {
      if (line.cells.length < needed)
        throw new Fault(
          `this row has ${line.cells.length} of the table's ${needed} columns; start a comment with #`,
          line.start,
        );
      return rowOf(line, at + 1, columns, readers);
    });
  let rows = rowsWith(columns.map(() => new Cells(separator)));
  const cased = casedTexts(rows, columns);
  if (cased.some(({ size }) => size > 0)) rows = rowsWith(cased.map((texts) => new Cells(separator, texts)));
  const above = linesOf(text.slice(0, from), 0, separator).filter(
    ({ cells }) => cells.filter(Boolean).length > 2,
  );
  return {
    file: {
      version: 1,
      sets: [normalSet({ chaining: false, loose: true, rules: rows.map(({ rule }) => rule) })],
    },
    warnings: [
      ...above.map(({ start }) => ({
        offset: start,
        message: 'this row is above the headings, and is left out',
      })),
      ...slipsIn(rows, columns),
      ...cased.flatMap((texts, at) =>
        [...texts].map((text) => ({
          offset: from,
          message: `under '${headings[at]}', '${text}' is written in more than one case, so its case must match`,
        })),
      ),
      ...overlapsIn(rows),
    ],
    locate: (_, rule) => rows[rule]!.start,
  };
}
