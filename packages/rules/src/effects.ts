// Tells a statement that derives a value, which may run again and again, from one that builds on what is there.
import { affects, Readers } from './chaining.js';
import { pathOf, readsOf, shortened, type Path } from './reads.js';
import type { Expression, Statement } from './syntax.js';

/** What a statement, or a branch that is a function, does when it runs a second time. */
export type Effect =
  /** It gives `target` a value from its `sources`, as `this.net = this.total - this.tax` does. */
  | {
      readonly kind: 'derives';
      readonly target: Path;
      readonly sources: readonly Path[];
      /** It only limits or rounds the old value. */
      readonly keepsOld?: boolean;
    }
  /** It would add to its own result, as `this.total *= 0.9` does, unless its `basis` has been set afresh. */
  | { readonly kind: 'builds'; readonly basis: readonly Path[] }
  /** It is a call, whose effect can't be seen. */
  | { readonly kind: 'commands' };

const SETTLES =
  /^(min|max|round|floor|ceil(ing)?|trunc(ate)?|abs|trim(start|end)?|to(upper|lower)\w*|distinct)$/i;
const ADDS = /^(Add|AddRange|Insert|add|push|unshift)$/;
// Past this many, the statements of a branch are not followed through each other.
const MAX_FOLLOWED = 64;

const nameOf = (callee: Expression): string =>
  callee.kind === 'member' && callee.key.kind === 'literal' ? String(callee.key.value) : '';
const unique = (paths: readonly Path[]): Path[] => [...new Map(paths.map((p) => [p.join(), p])).values()];

/** Leaves `target` out where using it twice is the same as once, as in `Math.Min(target, 100)` or `target ?? 0`. */
function inputsOf(node: Expression, target: Path): Expression[] {
  if (pathOf(node)?.join() === target.join()) return [];
  if (node.kind === 'binary' && node.operator === '??') return [...inputsOf(node.left, target), node.right];
  if (node.kind !== 'call' || node.callee.kind !== 'member' || !SETTLES.test(nameOf(node.callee)))
    return [node];
  if (node.args[0]?.kind === 'lambda') return [node];
  return [node.callee.target, ...node.args].flatMap((part) => inputsOf(part, target));
}

/** The member that a statement changes, and those that its new value comes from. */
function flowOf(
  node: Statement,
  conditions: ReadonlyMap<string, readonly Path[]>,
): [target: Path, reads: Path[]] | undefined {
  const readsIn = (parts: readonly Expression[]): Path[] =>
    parts.flatMap((part) => readsOf(part, conditions));
  if (node.kind === 'assignment') {
    const target = shortened(pathOf(node.left)!);
    return [target, readsIn(node.operator ? [node.left, node.right] : inputsOf(node.right, target))];
  }
  const list = node.callee.kind === 'member' ? pathOf(node.callee.target) : undefined;
  if (!list?.length) return undefined;
  if (/^clear$/i.test(nameOf(node.callee))) return [shortened(list), []];
  return ADDS.test(nameOf(node.callee)) ? [shortened(list), [list, ...readsIn(node.args)]] : undefined;
}

/** A statement builds if its value comes from the old value of anything that its own branch changes. */
export function effectsOf(
  statements: readonly Statement[],
  conditions: ReadonlyMap<string, readonly Path[]>,
): Effect[] {
  const flows = statements.map((node) => flowOf(node, conditions));
  const targets = unique(flows.flatMap((flow) => (flow ? [flow[0]] : [])));
  const written: { target: Path; sources: readonly Path[] }[] = [];
  return flows.map((flow, at): Effect => {
    if (!flow) return { kind: 'commands' };
    const [target, reads] = flow;
    const earlier = written.slice(-MAX_FOLLOWED);
    const sourcesOf = (read: Path): readonly Path[] =>
      earlier.findLast((one) => !one.target.includes(null) && affects(one.target, read))?.sources ?? [read];
    const sources = unique(reads.flatMap(sourcesOf));
    const node = statements[at]!;
    const keepsOld = node.kind === 'assignment' && readsOf(node.right).some((read) => affects(target, read));
    written.push({ target, sources: keepsOld ? unique([...sources, ...sourcesOf(target)]) : sources });
    const basis = sources.filter((source) => targets.some((one) => affects(one, source)));
    return basis.length > 0 ? { kind: 'builds', basis } : { kind: 'derives', target, sources, keepsOld };
  });
}

/** The same for a function, from what it was seen to do. */
export function effectOfFunction(
  reads: readonly Path[],
  writes: readonly Path[],
  commands: boolean,
): Effect[] {
  if (commands || writes.length === 0) return [{ kind: 'commands' }];
  const readers = new Readers([reads]);
  const basis = writes.filter((written) => readers.of(written).lists.length > 0);
  if (basis.length > 0) return [{ kind: 'builds', basis }];
  return writes.map((target) => ({ kind: 'derives', target, sources: reads }));
}

/** Finds the statements that build by way of other rules, as `this.a = this.b * 0.9` does with `this.b = this.a`. */
export class Circles {
  readonly #derivations: readonly Extract<Effect, { kind: 'derives' }>[];
  readonly #readers: Readers;
  readonly #known = new WeakMap<Effect, boolean>();

  constructor(effects: readonly Effect[]) {
    this.#derivations = effects.filter((effect) => effect.kind === 'derives');
    this.#readers = new Readers(this.#derivations.map(({ sources }) => sources));
  }

  has(effect: Extract<Effect, { kind: 'derives' }>): boolean {
    if (!this.#known.has(effect)) this.#known.set(effect, this.#feedsBack(effect.target, effect.sources));
    return this.#known.get(effect)!;
  }

  #feedsBack(target: Path, sources: readonly Path[]): boolean {
    const reached = new Map(sources.length > 0 ? [[target.join(), target]] : []);
    for (const path of reached.values()) {
      for (const reader of this.#readers.of(path).lists.flat()) {
        const next = this.#derivations[reader]!.target;
        if (sources.some((source) => affects(next, source))) return true;
        if (!reached.has(next.join())) reached.set(next.join(), next);
      }
    }
    return false;
  }
}
