import type { Path } from './reads.js';

/** Assigning `a` changes `a` and `a.b`; assigning `a.b` leaves `a` the same object. */
export function affects(written: Path, read: Path): boolean {
  return (
    written.length <= read.length &&
    written.every((name, at) => name === read[at] || name === null || read[at] === null)
  );
}

/** The rules that a write wakes, in lists that each rise, and the work of finding them. */
export interface Woken {
  readonly lists: readonly (readonly number[])[];
  readonly cost: number;
}

interface Branching {
  /** Those that read this member, or one inside it. */
  readonly rules: number[];
  inner?: Map<string | null, Branching>;
}

/** Finds the rules whose conditions read a member. */
export class Readers {
  readonly #root: Branching = { rules: [] };
  readonly #known = new WeakMap<Path, Woken>();

  constructor(reads: readonly (readonly Path[])[]) {
    reads.forEach((paths, rule) => {
      for (const path of paths) {
        let at = this.#root;
        for (const name of path) {
          const inner = (at.inner ??= new Map());
          if (!inner.has(name)) inner.set(name, { rules: [] });
          at = inner.get(name)!;
          if (at.rules.at(-1) !== rule) at.rules.push(rule);
        }
      }
    });
  }

  of(written: Path): Woken {
    let woken = this.#known.get(written);
    if (!woken) this.#known.set(written, (woken = this.#find(written)));
    return woken;
  }

  #find(written: Path): Woken {
    let found = [this.#root];
    let cost = 0;
    for (const name of written) {
      const next: Branching[] = [];
      for (const { inner } of found) {
        if (!inner) continue;
        for (const one of name === null ? inner.values() : [inner.get(name), inner.get(null)])
          if (one) next.push(one);
      }
      cost += (found = next).length;
    }
    return { lists: found.map(({ rules }) => rules), cost };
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
