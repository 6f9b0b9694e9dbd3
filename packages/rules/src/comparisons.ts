// `this.name` against a literal is most of all conditions, so a run of them is kept as data and tested in one loop.
import type { Closure } from './compile.js';
import type { Bag } from './members.js';
import type { Operand } from './operand.js';
import type { Run } from './run.js';
import { keyOf, load } from './sites.js';
import { termsOf, type Expression, type Statement } from './syntax.js';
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

/** The two sides of `this.name = literal`, or nothing for any other statement. */
export function literalAssignment(node: Statement | undefined): [name?: string, value?: unknown] {
  if (node?.kind !== 'assignment' || node.operator || node.right.kind !== 'literal') return [];
  return [directName(node.left), node.right.value];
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
  /** In a set: the place of its rule, and the rule to go on to if it is false, with that one's first comparison. */
  rule: number;
  elseRule: number;
  otherwise: Comparison | undefined;
}

function comparisonOf(node: Expression): Comparison | undefined {
  if (node.kind !== 'binary' || node.right.kind !== 'literal' || node.right.value === null) return undefined;
  const [name, accepts, { value }] = [directName(node.left), ACCEPTS[node.operator], node.right];
  if (name === undefined || accepts === undefined || (typeof value !== 'number' && isOrdering(accepts)))
    return undefined;
  const { site } = keyOf(name);
  return { name, site, value, accepts, next: undefined, rule: 0, elseRule: 0, otherwise: undefined };
}

const isOrdering = (accepts: number): boolean => accepts !== SAME && accepts < UNLIKE;

function outcomeOf(own: unknown, { name, value, accepts }: Comparison): number {
  if (own === value) return SAME;
  if (isPromise(own)) refusePromise(own, `this.${name}`);
  // This throws for all but null.
  if (isOrdering(accepts)) order(own, value);
  return UNLIKE;
}

const outcomeOfNumbers = (a: number, b: number): number =>
  a < b ? BELOW : a > b ? ABOVE : a === b ? SAME : UNLIKE;

function holds(comparison: Comparison, facts: Bag): boolean {
  const own = load(facts, comparison.name, comparison.site);
  const { value } = comparison;
  const outcome =
    typeof own === 'number' && typeof value === 'number'
      ? outcomeOfNumbers(own, value)
      : outcomeOf(own, comparison);
  return (outcome & comparison.accepts) !== 0;
}

export function allHold(first: Comparison | undefined, facts: Bag): boolean {
  for (let at = first; at !== undefined; at = at.next) if (!holds(at, facts)) return false;
  return true;
}

/** The place of the first rule from this one on whose comparisons hold, or that has none. */
export function firstOpenRule(first: Comparison, facts: Bag, run: Run): number {
  let at = first;
  try {
    for (;;) {
      if (holds(at, facts)) {
        if (at.next === undefined) return at.rule;
        at = at.next;
      } else {
        if (at.otherwise === undefined) return at.elseRule;
        at = at.otherwise;
      }
    }
  } catch (error) {
    run.failedRule = at.rule;
    throw error;
  }
}

/** Whether `b` is false of every value that `a` is false of, and throws for none of them. */
function failsWith(a: Comparison, b: Comparison): boolean {
  if (a.name !== b.name) return false;
  if (a.value === b.value)
    return (b.accepts & ~a.accepts) === 0 && (isOrdering(a.accepts) || a.accepts === b.accepts);
  if (!isOrdering(a.accepts) || typeof b.value !== 'number') return false;
  const side = outcomeOfNumbers(b.value, a.value as number);
  return (a.accepts & side) !== 0 && (b.accepts & ~(side | SAME)) === 0;
}

/** Whether `b` throws for no value that `a` takes. */
const isSafeAfter = (a: Comparison, b: Comparison): boolean =>
  a.name === b.name && (isOrdering(a.accepts) || !isOrdering(b.accepts));

/**
 * Joins the rules' comparisons into one path, given each rule's first. Tiers and the rows of a table often start
 * alike, as with `age >= 18` and then `age >= 65`, so a false one leads past the rules that must fail with it.
 */
export function linkRules(firsts: readonly (Comparison | undefined)[]): void {
  for (let rule = firsts.length - 1; rule >= 0; rule--) {
    // The next rule's comparison in the same place, so long as passing over those before it hides no error.
    let twin = firsts[rule + 1];
    for (let at = firsts[rule]; at !== undefined; at = at.next) {
      let elseRule = twin && failsWith(at, twin) ? twin.elseRule : rule + 1;
      twin = twin && isSafeAfter(at, twin) ? twin.next : undefined;
      // Only a first comparison is followed far, which keeps this linear.
      while (at === firsts[rule] && firsts[elseRule] && failsWith(at, firsts[elseRule]!))
        elseRule = firsts[elseRule]!.elseRule;
      [at.rule, at.elseRule, at.otherwise] = [rule, elseRule, firsts[elseRule]];
    }
  }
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
