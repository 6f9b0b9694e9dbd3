// `this.name` against a literal is most of all conditions, so a run of them is kept as data and tested in one loop.
import type { Closure } from './compile.js';
import type { Bag } from './members.js';
import type { Operand } from './operand.js';
import { keyOf, load } from './sites.js';
import { termsOf, type Expression } from './syntax.js';
import { order, truth } from './values.js';
import { isPromise, refusePromise } from './waiting.js';

/** The name in `this.name`, if it can be read with no check: a run's object is ordinary. */
export function directName(node: Expression): string | undefined {
  if (node.kind !== 'member' || node.target.kind !== 'this' || node.key.kind !== 'literal') return undefined;
  const name = node.key.value;
  if (typeof name !== 'string') return undefined;
  const key = keyOf(name).name;
  return key in Object.prototype ? undefined : key;
}

const BELOW = 1;
const SAME = 2;
const ABOVE = 4;
const UNLIKE = 8;
const ACCEPTS: Record<string, number> = {
  '<': BELOW,
  '<=': BELOW | SAME,
  '==': SAME,
  '>=': SAME | ABOVE,
  '>': ABOVE,
  '!=': BELOW | ABOVE | UNLIKE,
};

export interface Comparison {
  readonly name: string;
  readonly site: number;
  readonly value: unknown;
  readonly accepts: number;
  next: Comparison | undefined;
}

function comparisonOf(node: Expression): Comparison | undefined {
  if (node.kind !== 'binary' || node.right.kind !== 'literal' || node.right.value === null) return undefined;
  const [name, accepts, { value }] = [directName(node.left), ACCEPTS[node.operator], node.right];
  if (name === undefined || accepts === undefined || (typeof value !== 'number' && isOrdering(accepts)))
    return undefined;
  return { name, site: keyOf(name).site, value, accepts, next: undefined };
}

const isOrdering = (accepts: number): boolean => accepts !== SAME && accepts < UNLIKE;

function outcomeOf(own: unknown, { name, value, accepts }: Comparison): number {
  if (own === value) return SAME;
  if (isPromise(own)) refusePromise(own, `this.${name}`);
  // This throws for all but null.
  if (isOrdering(accepts)) order(own, value);
  return UNLIKE;
}

// Worked out without a branch, which the processor would often guess wrongly.
const outcomeOfNumbers = (a: number, b: number): number =>
  +(a < b) | (+(a === b) << 1) | (+(a > b) << 2) || UNLIKE;

export function allHold(first: Comparison, facts: Bag): boolean {
  for (let at: Comparison | undefined = first; at !== undefined; at = at.next) {
    const own = load(facts, at.name, at.site);
    const { value } = at;
    const outcome =
      typeof own === 'number' && typeof value === 'number'
        ? outcomeOfNumbers(own, value)
        : outcomeOf(own, at);
    if ((outcome & at.accepts) === 0) return false;
  }
  return true;
}

/** The comparisons that a condition starts with, linked, and its other terms. */
export function split(node: Expression): [Comparison | undefined, Expression[]] {
  const terms = termsOf(node);
  const found: Comparison[] = [];
  for (const term of terms) {
    const comparison = comparisonOf(term);
    if (!comparison) break;
    if (found.length > 0) found.at(-1)!.next = comparison;
    found.push(comparison);
  }
  return [found[0], terms.slice(found.length)];
}

export const allOf =
  (first: Comparison, rest: Closure | undefined): Closure<boolean> =>
  (facts, run) =>
    allHold(first, facts) && (rest === undefined || truth(rest(facts, run)));

/** Any other value against a number. */
export function ordered(left: Operand, operator: string, value: number): Closure<boolean> | undefined {
  const accepts = ACCEPTS[operator];
  if (accepts === undefined || !isOrdering(accepts)) return undefined;
  return (facts, run) => {
    const own = left.get(facts, run);
    return (
      (accepts &
        (typeof own === 'number' ? outcomeOfNumbers(own, value) : outcomeOfNumbers(order(own, value), 0))) !==
      0
    );
  };
}
