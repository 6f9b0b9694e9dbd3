// The methods of a list that take a lambda.
import type { Bag } from './members.js';
import type { Closure, Run } from './run.js';
import { num, order, show, truth } from './values.js';

type List = readonly unknown[];

/** A lambda is its body, which finds its item in the run. Each loop calls it itself, so that V8 can inline it there. */
type Method<Result> = (list: List, body: Closure | undefined, facts: Bag, run: Run) => Result;

export interface Query {
  readonly apply: Method<unknown>;
  /** What its result is made of, so that chaining can follow it. */
  readonly gives: 'value' | 'item' | 'items' | 'results' | 'flattened';
  readonly needsLambda: boolean;
  /** For one that looks no further once its lambda has given `stopsAt`. */
  readonly search?: { readonly stopsAt: boolean; readonly isBackwards?: boolean } | undefined;
}

const where: Method<List> = (list, test, facts, run) => {
  if (!test) return list;
  const kept = [];
  for (let at = 0, end = list.length; at < end; at++) {
    const item = (run.item = list[at]);
    if (truth(test(facts, run))) kept.push(item);
  }
  return kept;
};

const select: Method<List> = (list, pick, facts, run) =>
  pick ? list.map((item) => ((run.item = item), pick(facts, run) ?? null)) : list;

const indexOf: Method<number> = (list, test, facts, run) => {
  for (let at = 0, end = list.length; at < end; at++) {
    run.item = list[at];
    if (!test || truth(test(facts, run))) return at;
  }
  return -1;
};

const lastIndexOf: Method<number> = (list, test, facts, run) =>
  list.findLastIndex((item) => ((run.item = item), !test || truth(test(facts, run))));

const any: Method<boolean> = (list, test, facts, run) => indexOf(list, test, facts, run) >= 0;
const all: Method<boolean> = (list, test, facts, run) =>
  list.every((item) => ((run.item = item), truth(test!(facts, run))));
const find: Method<unknown> = (list, test, facts, run) => list[indexOf(list, test, facts, run)] ?? null;
const flatten: Method<List> = (list, pick, facts, run) =>
  list.flatMap((item) => ((run.item = item), run.sized(pick!(facts, run))));

function itemAt(list: List, index: number): unknown {
  if (index < 0 || list.length === 0)
    throw new RangeError(list.length > 0 ? 'no item fits' : 'the list is empty');
  return list[index];
}

const sum: Method<number> = (list, pick, facts, run) => {
  let total = 0;
  for (let at = 0, end = list.length; at < end; at++) {
    const item = (run.item = list[at]);
    const value = num(pick ? pick(facts, run) : item);
    total = run.isDecimal ? (run.calculate('+', total, value) as number) : total + value;
  }
  return total;
};

const average: Method<unknown> = (list, pick, facts, run) => (
  itemAt(list, 0),
  run.calculate('/', sum(list, pick, facts, run), list.length)
);

function compare(a: unknown, b: unknown, run: Run): number {
  run.charge(typeof a === 'string' ? 2 + (a.length >> 6) : 2);
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  return typeof a === 'boolean' && typeof b === 'boolean' ? Number(a) - Number(b) : order(a, b);
}

const extreme =
  (sign: number): Method<unknown> =>
  (list, pick, facts, run) => {
    const values = select(list, pick, facts, run);
    return values.reduce(
      (best, value) => {
        if (value === null || value === undefined) throw new TypeError('expected a number, not null');
        return Number.isNaN(value) || sign * compare(value, best, run) > 0 ? value : best;
      },
      itemAt(values, 0),
    );
  };

const sorted =
  (sign: number): Method<List> =>
  (list, pick, facts, run) => {
    const keys = select(list, pick, facts, run);
    return [...keys.keys()].sort((a, b) => sign * compare(keys[a], keys[b], run)).map((at) => list[at]);
  };

function createQueries(): Map<string, Query> {
  const first = { stopsAt: true };
  const rows: [names: string, Query['gives'], needsLambda: boolean, Query['apply'], Query['search']?][] = [
    ['Any', 'value', false, any, first],
    ['some Exists', 'value', true, any, first],
    ['All every', 'value', true, all, { stopsAt: false }],
    ['Count', 'value', false, (...given) => where(...given).length],
    ['Where filter', 'items', true, where],
    ['Select map', 'results', true, select],
    ['SelectMany flatMap', 'flattened', true, flatten],
    ['Sum', 'value', false, sum],
    ['Average', 'value', false, average],
    ['Min', 'value', false, extreme(-1)],
    ['Max', 'value', false, extreme(1)],
    ['First', 'item', false, (list, ...rest) => itemAt(list, indexOf(list, ...rest)), first],
    ['FirstOrDefault', 'item', false, find, first],
    ['find', 'item', true, find, first],
    [
      'Last',
      'item',
      false,
      (list, ...rest) => itemAt(list, lastIndexOf(list, ...rest)),
      { ...first, isBackwards: true },
    ],
    ['OrderBy', 'items', true, sorted(1)],
    ['OrderByDescending', 'items', true, sorted(-1)],
  ];
  return new Map(
    rows.flatMap(([names, gives, needsLambda, apply, search]) =>
      names.split(' ').map((name) => [name, { gives, needsLambda, apply, search }] as const),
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
  const isNull = target === undefined || target === null;
  throw new TypeError(`${owner} is ${show(target)}${isNull ? '' : ', not a list'}`);
}
