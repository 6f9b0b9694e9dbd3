// `this.name` against a literal is most of all conditions, so a run of them is kept as data and tested in one loop.
import type { Closure } from './compile.js';
import type { Expression } from './syntax.js';
import { order, truth } from './values.js';
import { isPromise, refusePromise } from './waiting.js';

const names = /* @__PURE__ */ new Map<string, string>();

// A slice of the source is a slow key; one that has been a property's name is a fast one.
export function intern(name: string): string {
  let known = names.get(name);
  if (known === undefined) {
    if (names.size > 4096) names.clear();
    names.set(name, (known = Object.keys({ [name]: 0 })[0]!));
  }
  return known;
}

/** The name in `this.name`, if it can be read with no check: a run's object is ordinary. */
export function directName(node: Expression): string | undefined {
  if (node.kind !== 'member' || node.target.kind !== 'this' || node.key.kind !== 'literal') return undefined;
  const name = node.key.value;
  if (typeof name !== 'string') return undefined;
  const key = intern(name);
  return key in Object.prototype ? undefined : key;
}

const [BELOW, SAME, ABOVE, UNLIKE] = [1, 2, 4, 8];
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
  readonly value: unknown;
  readonly accepts: number;
  next: Comparison | undefined;
}

export function comparisonOf(node: Expression): Comparison | undefined {
  if (node.kind !== 'binary' || node.right.kind !== 'literal' || node.right.value === null) return undefined;
  const [name, accepts, { value }] = [directName(node.left), ACCEPTS[node.operator], node.right];
  if (name === undefined || accepts === undefined || (typeof value !== 'number' && isOrdering(accepts))) return undefined;
  return { name, value, accepts, next: undefined };
}

const isOrdering = (accepts: number): boolean => accepts !== SAME && accepts < UNLIKE;

function outcomeOf(own: unknown, { name, value, accepts }: Comparison): number {
  if (own === value) return SAME;
  if (isPromise(own)) refusePromise(own, `this.${name}`);
  // This throws for all but null.
  if (isOrdering(accepts)) order(own, value);
  return UNLIKE;
}

/** True if every comparison holds, and then the rest of the condition. */
export function allOf(comparisons: readonly Comparison[], rest: Closure | undefined): Closure<boolean> {
  const first = comparisons.reduceRight((next, comparison) => Object.assign(comparison, { next }));
  return (facts, run) => {
    for (let at: Comparison | undefined = first; at !== undefined; at = at.next) {
      const own = facts[at.name];
      const { value } = at;
      const outcome =
        typeof own === 'number' && typeof value === 'number'
          ? own < value ? 1 : own > value ? 4 : own === value ? 2 : 8
          : outcomeOf(own, at);
      if ((outcome & at.accepts) === 0) return false;
    }
    return rest === undefined || truth(rest(facts, run));
  };
}
