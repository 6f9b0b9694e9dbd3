import { exactly } from './decimal.js';
import { memberMeant } from './loose.js';
import type { Bag } from './members.js';
import type { Path } from './reads.js';
import type { Change, Step } from './trace.js';
import { calculate, MAX_SIZE } from './values.js';
import type { Waiter } from './waiting.js';

/** Names that rules may use beside `this`: constants, functions, objects and classes. */
export type Host = Readonly<Record<string, unknown>>;

/** A compiled expression or statement. */
export type Closure<Value = unknown> = (facts: Bag, run: Run) => Value;

type Collection = unknown[] | Set<unknown> | Map<unknown, unknown>;

interface Undo {
  readonly target: Bag;
  readonly name: string;
  readonly old: unknown;
  readonly existed: boolean;
  readonly earlier: Undo | undefined;
}

export const MAX_WORK = 50_000_000;
const DECIMAL_COST = 10;

export const sizeOf = (value: unknown): number =>
  typeof value === 'string' || Array.isArray(value) ? value.length : 0;

/** All that belongs to one run. Compiled rules keep nothing, so runs may overlap. */
export class Run {
  /** Set only for a traced run. */
  steps: Step[] | undefined = undefined;
  changes: Change[] | undefined = undefined;
  values: Record<string, unknown> | undefined = undefined;
  /** What the latest rule that is a function read and wrote, and whether it called a method for its effect. */
  seen: Path[] = [];
  touched: Path[] = [];
  hasCommanded = false;
  #meant: Map<unknown, Map<string, string>> | undefined = undefined;
  #undo: Undo | undefined = undefined;
  #kept: Map<Collection, unknown[]> | undefined = undefined;
  work = 0;
  /** The item that the innermost lambda stands on, and those of the lambdas round it. */
  item: unknown = undefined;
  outerItems: unknown[] | undefined = undefined;
  /** Whether the last link of a chain with `?.` was skipped. */
  hasSkipped = false;
  waiter: Waiter | undefined = undefined;

  constructor(
    readonly host: Host,
    readonly maxWork = MAX_WORK,
    readonly isDecimal = true,
    readonly now?: Date,
  ) {}

  calculate(operator: string, a: unknown, b: unknown): unknown {
    const result = calculate(operator, a, b);
    if (typeof result !== 'number') return typeof result === 'string' ? this.#bounded(result) : result;
    if (!this.isDecimal) return result;
    const [x, y] = [a as number, b as number];
    if (Number.isSafeInteger(x) && Number.isSafeInteger(y) && Number.isSafeInteger(result)) return result;
    if (!Number.isFinite(x) || !Number.isFinite(y)) return result;
    if (!Number.isFinite(result)) throw new RangeError('the number is too large for a decimal');
    // Long division has a step for each digit between the two.
    const digits = x && y ? Math.ceil(Math.abs(Math.log10(Math.abs(x)) - Math.log10(Math.abs(y)))) : 0;
    this.charge((operator === '/' || operator === '%' ? 10 : 1) * (DECIMAL_COST + digits));
    return exactly(operator, x, y);
  }

  /** A table asks for the same few names in every row, so each is sought once. */
  memberMeant(target: unknown, name: string, named: ReadonlySet<string>): string {
    const known = (this.#meant ??= new Map()).get(target) ?? this.#meant.set(target, new Map()).get(target)!;
    if (!known.has(name)) known.set(name, memberMeant(target, name, named));
    return known.get(name)!;
  }

  assign(target: Bag, name: string, value: unknown): void {
    if (!Array.isArray(target) || typeof target[name] === 'function')
      return this.assignOwn(target, name, value);
    this.keep(target);
    (target as Bag)[name] = value;
  }

  /** For a target that is known not to be a list. */
  assignOwn(target: Bag, name: string, value: unknown): void {
    const last = this.#undo;
    // Only the first of several assignments to one member has anything to undo.
    if (last !== undefined && last.target === target && last.name === name) target[name] = value;
    else this.#assignAnew(target, name, value);
  }

  #assignAnew(target: Bag, name: string, value: unknown): void {
    const old = target[name];
    if (typeof old === 'function') throw new TypeError(`'${name}' is a method, and can't be assigned`);
    const existed = old !== undefined || name in target;
    target[name] = value;
    this.#undo = { target, name, old, existed, earlier: this.#undo };
  }

  /** Copies a collection before its first change. */
  keep(collection: Collection): void {
    this.#kept ??= new Map();
    if (!this.#kept.has(collection)) this.#kept.set(collection, [...collection]);
  }

  /** Counts work against the run's allowance. It is the same on every machine. */
  charge(work: number): void {
    if ((this.work += work) > this.maxWork)
      throw new RangeError('the run has done too much work, or gone through too much text or data');
  }

  /** Charges for a string or a list that a rule has made, and gives it. */
  sized<Value>(value: Value): Value {
    this.charge(sizeOf(this.#bounded(value)));
    return value;
  }

  /** Even comparing two strings takes time, so a small allowance keeps them short. */
  #bounded<Value>(value: Value): Value {
    const most = Math.min(MAX_SIZE, Math.ceil(this.maxWork / 50));
    if (sizeOf(value) > most)
      throw new RangeError(`the result would be more than ${most.toLocaleString('en')} long`);
    return value;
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
