// The methods of a list that take a lambda.
import type { Run } from './run.js';
import { num, order, show, truth } from './values.js';

type Lambda = (item: unknown) => unknown;

export interface Query {
  readonly apply: (list: readonly unknown[], lambda: Lambda | undefined, run: Run) => unknown;
  /** What its result is made of, so that chaining can follow it. */
  readonly gives: 'value' | 'item' | 'items' | 'results' | 'flattened';
  readonly needsLambda: boolean;
}

function where(list: readonly unknown[], test?: Lambda): readonly unknown[] {
  if (!test) return list;
  const kept = [];
  for (let at = 0, end = list.length; at < end; at++) if (truth(test(list[at]))) kept.push(list[at]);
  return kept;
}
const select = (list: readonly unknown[], pick?: Lambda): readonly unknown[] =>
  pick ? list.map((item) => pick(item) ?? null) : list;

function indexOf(list: readonly unknown[], test?: Lambda): number {
  for (let at = 0, end = list.length; at < end; at++) if (!test || truth(test(list[at]))) return at;
  return -1;
}

function itemAt(list: readonly unknown[], index: number): unknown {
  if (index < 0 || list.length === 0)
    throw new RangeError(list.length > 0 ? 'no item fits' : 'the list is empty');
  return list[index];
}

function sum(list: readonly unknown[], pick: Lambda | undefined, run: Run): number {
  let total = 0;
  for (let at = 0, end = list.length; at < end; at++) {
    const value = num(pick ? pick(list[at]) : list[at]);
    total = run.isDecimal ? (run.calculate('+', total, value) as number) : total + value;
  }
  return total;
}

function compare(a: unknown, b: unknown, run: Run): number {
  run.charge(typeof a === 'string' ? 2 + (a.length >> 6) : 2);
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  return typeof a === 'boolean' && typeof b === 'boolean' ? Number(a) - Number(b) : order(a, b);
}

const extreme =
  (sign: number): Query['apply'] =>
  (list, pick, run) => {
    const values = select(list, pick);
    return values.reduce(
      (best, value) => {
        if (value === null || value === undefined) throw new TypeError('expected a number, not null');
        return Number.isNaN(value) || sign * compare(value, best, run) > 0 ? value : best;
      },
      itemAt(values, 0),
    );
  };

const sorted =
  (sign: number): Query['apply'] =>
  (list, pick, run) => {
    const keys = select(list, pick);
    return [...keys.keys()].sort((a, b) => sign * compare(keys[a], keys[b], run)).map((at) => list[at]);
  };

function createQueries(): Map<string, Query> {
  const rows: [names: string, Query['gives'], needsLambda: boolean, Query['apply']][] = [
    ['Any', 'value', false, (list, test) => indexOf(list, test) >= 0],
    ['some Exists', 'value', true, (list, test) => indexOf(list, test) >= 0],
    ['All every', 'value', true, (list, test) => list.every((item) => truth(test!(item)))],
    ['Count', 'value', false, (list, test) => where(list, test).length],
    ['Where filter', 'items', true, where],
    ['Select map', 'results', true, select],
    [
      'SelectMany flatMap',
      'flattened',
      true,
      (list, pick, run) => list.flatMap((item) => run.sized(pick!(item))),
    ],
    ['Sum', 'value', false, sum],
    [
      'Average',
      'value',
      false,
      (list, pick, run) => (itemAt(list, 0), run.calculate('/', sum(list, pick, run), list.length)),
    ],
    ['Min', 'value', false, extreme(-1)],
    ['Max', 'value', false, extreme(1)],
    ['First', 'item', false, (list, test) => itemAt(list, indexOf(list, test))],
    ['FirstOrDefault', 'item', false, (list, test) => list[indexOf(list, test)] ?? null],
    ['find', 'item', true, (list, test) => list[indexOf(list, test)] ?? null],
    [
      'Last',
      'item',
      false,
      (list, test) =>
        itemAt(
          list,
          list.findLastIndex((item) => !test || truth(test(item))),
        ),
    ],
    ['OrderBy', 'items', true, sorted(1)],
    ['OrderByDescending', 'items', true, sorted(-1)],
  ];
  return new Map(
    rows.flatMap(([names, gives, needsLambda, apply]) =>
      names.split(' ').map((name) => [name, { gives, needsLambda, apply }] as const),
    ),
  );
}

let known: Map<string, Query> | undefined;
export const queries = (): ReadonlyMap<string, Query> => (known ??= createQueries());

export const wantsLambda = (name: string, given?: string): string =>
  `'${name}' takes ${queries().get(name)!.needsLambda ? '' : 'nothing, or '}one lambda, such as item => item.qty${
    /^(Sum|Average|M|Sel|Order|map|flat)/.test(name) ? '' : ' > 3'
  }${given === undefined ? '' : `, not ${given}`}`;

export function itemsOf(target: unknown, owner: string): readonly unknown[] {
  if (Array.isArray(target)) return target;
  if (typeof target === 'string' || target instanceof Set) return [...target];
  throw new TypeError(`${owner} is ${show(target)}, not a list`);
}
