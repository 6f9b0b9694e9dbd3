import { childrenOf, type Expression } from './syntax.js';

/** The names that lead from `this` to a member. Null stands for an index that is known only in a run. */
export type Path = readonly (string | null)[];

const READS_ITEMS = /^(Contains(Key)?|includes|[iI]ndexOf|First|Last|Sum|Average|Min|Max|at|join|has|get)$/;

export function pathOf(node: Expression): (string | null)[] | undefined {
  if (node.kind === 'this') return [];
  if (node.kind !== 'member') return undefined;
  const name = node.key.kind === 'literal' ? String(node.key.value) : null;
  return node.target.kind === 'this' ? [name] : pathOf(node.target)?.concat([name]);
}

export function readsOf(node: Expression, paths: Path[] = []): Path[] {
  if (node.kind === 'literal') return paths;
  const member = node.kind === 'call' ? node.callee : node;
  const path = pathOf(member);
  if (!path) {
    for (const child of childrenOf(node)) readsOf(child, paths);
    return paths;
  }
  if (node.kind === 'call') {
    if (path.length > 1 && READS_ITEMS.test(path.at(-1) ?? '')) path[path.length - 1] = null;
    for (const arg of node.args) readsOf(arg, paths);
  }
  if (path.length > 0) paths.push(path);
  for (let at = member; at.kind === 'member'; at = at.target) {
    if (at.key.kind !== 'literal') readsOf(at.key, paths);
  }
  return paths;
}

/** Assigning `a` changes `a` and `a.b`; assigning `a.b` leaves `a` the same object. */
export function affects(written: Path, read: Path): boolean {
  return (
    written.length <= read.length &&
    written.every((name, at) => name === read[at] || name === null || read[at] === null)
  );
}

/** Finds the rules whose conditions read a member. */
export class Readers {
  readonly #byFirstName = new Map<string | null, number[]>();
  readonly #known = new Map<string, readonly number[]>();

  constructor(readonly reads: readonly (readonly Path[])[]) {
    reads.forEach((paths, rule) => {
      for (const path of paths) {
        const rules = this.#byFirstName.get(path[0]!);
        if (!rules) this.#byFirstName.set(path[0]!, [rule]);
        else if (rules.at(-1) !== rule) rules.push(rule);
      }
    });
  }

  /** In rising order. */
  of(written: Path): readonly number[] {
    const key = written.length === 1 && written[0] !== null ? `.${written[0]}` : JSON.stringify(written);
    let rules = this.#known.get(key);
    if (!rules) {
      const index = this.#byFirstName;
      const near =
        written[0] === null
          ? this.reads.keys()
          : [...(index.get(written[0]!) ?? []), ...(index.get(null) ?? [])];
      rules = [...new Set(near)]
        .filter((rule) => this.reads[rule]!.some((read) => affects(written, read)))
        .sort((a, b) => a - b);
      // Functions may write to any number of members.
      if (this.#known.size < 50_000) this.#known.set(key, rules);
    }
    return rules;
  }
}

const [QUEUED, RETIRED] = [1, 2];

/** The rules that have had their first look and are due another. */
export class Agenda {
  size = 0;
  #lowest = 0;
  readonly #marks: Uint8Array;

  constructor(rules: number) {
    this.#marks = new Uint8Array(rules);
  }

  add(rule: number): void {
    if (this.#marks[rule]) return;
    this.#marks[rule] = QUEUED;
    if (this.size++ === 0 || rule < this.#lowest) this.#lowest = rule;
  }

  retire(rule: number): void {
    this.#marks[rule] = RETIRED;
  }

  take(): number {
    const rule = (this.#lowest = this.#marks.indexOf(QUEUED, this.#lowest));
    this.#marks[rule] = 0;
    this.size--;
    return rule;
  }
}
