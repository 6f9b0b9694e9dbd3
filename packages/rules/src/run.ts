import type { Path } from './chaining.js';
import type { Bag } from './members.js';
import type { Change, Step } from './trace.js';

/** Names that rules may use beside `this`: constants, functions, objects and classes. */
export type Host = Readonly<Record<string, unknown>>;

type Collection = unknown[] | Set<unknown> | Map<unknown, unknown>;

interface Undo {
  readonly target: Bag;
  readonly name: string;
  readonly old: unknown;
  readonly existed: boolean;
  readonly earlier: Undo | undefined;
}

// Characters and items that one run may go through, so that a loop over long strings ends soon too.
const MAX_WORK = 50_000_000;

/** All that belongs to one run. Compiled rules keep nothing, so runs may overlap. */
export class Run {
  /** Set only for a traced run. */
  steps: Step[] | undefined = undefined;
  changes: Change[] | undefined = undefined;
  values: Record<string, unknown> | undefined = undefined;
  /** What the latest function read or wrote. */
  touched: Path[] | undefined = undefined;
  #undo: Undo | undefined = undefined;
  #kept: Map<Collection, unknown[]> | undefined = undefined;
  #work = 0;

  constructor(readonly host: Host) {}

  assign(target: Bag, name: string, value: unknown): void {
    const old = target[name];
    if (typeof old === 'function') throw new TypeError(`'${name}' is a method, and can't be assigned`);
    const isList = Array.isArray(target);
    if (isList) this.keep(target);
    const existed = old !== undefined || name in target;
    target[name] = value;
    if (!isList) this.#undo = { target, name, old, existed, earlier: this.#undo };
  }

  /** Copies a collection before its first change. */
  keep(collection: Collection): void {
    this.#kept ??= new Map();
    if (!this.#kept.has(collection)) this.#kept.set(collection, [...collection]);
  }

  /** Counts the length of a string or a list against the run's allowance, and gives it. */
  spend(value: unknown): number {
    const size = typeof value === 'string' || Array.isArray(value) ? value.length : 0;
    if ((this.#work += size) > MAX_WORK)
      throw new RangeError('the run has gone through too much text or data');
    return size;
  }

  rollBack(): void {
    for (let undo = this.#undo; undo; undo = undo.earlier) {
      try {
        if (undo.existed) undo.target[undo.name] = undo.old;
        else delete undo.target[undo.name];
      } catch {
        // A setter that refuses its old value must not keep the other members from being restored.
      }
    }
    for (const [collection, items] of this.#kept ?? []) {
      if (Object.isFrozen(collection) && Array.isArray(collection)) continue;
      if (Array.isArray(collection)) collection.length = 0;
      else collection.clear();
      for (const item of items) {
        if (Array.isArray(collection)) collection.push(item);
        else if (collection instanceof Set) collection.add(item);
        else collection.set(...(item as [unknown, unknown]));
      }
    }
  }
}
