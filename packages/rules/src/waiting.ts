// An asynchronous run uses the same closures as any other. When one meets a promise it throws `Pending`; the
// rule is looked at again once that has settled, and what it had already read or done is played back, not redone.
import type { Bag } from './members.js';
import { itemsOf, queries } from './queries.js';
import type { Closure, Run } from './run.js';
import { truth } from './values.js';

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof value === 'object' && value !== null && typeof (value as PromiseLike<unknown>).then === 'function';

export function refusePromise(promise: PromiseLike<unknown>, what: string): never {
  // Nobody else is left to hear of its failure, which would end the process.
  if (promise instanceof Promise) promise.catch(() => {});
  throw new TypeError(`${what} is a promise; use runAsync`);
}

interface Entry {
  readonly owner: Closure;
  value: unknown;
  failure?: { readonly cause: unknown };
}

export class Pending {
  constructor(readonly settled: Promise<unknown>) {}
}

/** A tree of keys, since a call is known by its target, its name and each argument. */
class Memory extends Map<unknown, Memory> {
  promise: Promise<unknown> | undefined;

  at(keys: readonly unknown[]): Memory {
    return keys.reduce<Memory>((node, key) => node.get(key) ?? node.set(key, new Memory()).get(key)!, this);
  }
}

export class Waiter {
  readonly journal: Entry[] = [];
  cursor = 0;
  isResuming = false;
  isInCondition = false;
  readonly #lasting = new Memory();
  /** Answers that depend on an object, which a statement may change. */
  readonly #passing = new Memory();

  /** A member that is a promise is read once, until it is assigned. */
  member(target: unknown, key: unknown, get: () => unknown): unknown {
    return recall(this.#lasting.at(['member', target, key]), get, true);
  }
  forget(target: unknown, key: unknown): void {
    this.#lasting.at(['member', target, key]).promise = undefined;
  }

  /** What a condition has asked is not asked again. A statement's own calls may be meant to differ. */
  call(
    target: unknown,
    key: unknown,
    args: readonly unknown[],
    isHosts: boolean,
    get: () => unknown,
  ): unknown {
    const lasts = isHosts && args.every((arg) => Object(arg) !== arg);
    return recall(
      (lasts ? this.#lasting : this.#passing).at(['call', target, key, ...args]),
      get,
      this.isInCondition,
    );
  }
  noteChange(): void {
    this.#passing.clear();
  }
}

function recall(memory: Memory, get: () => unknown, keeps: boolean): unknown {
  const value = memory.promise ?? get();
  return keeps && isPromise(value) ? (memory.promise = Promise.resolve(value)) : value;
}

/** Runs a closure once in a look at a rule, however often the look is resumed, and waits for what it gives. */
export function journaled(owner: Closure): Closure {
  return (facts, run) => {
    const waiter = run.waiter!;
    const { journal, cursor } = waiter;
    const past = journal[cursor];
    if (past?.owner === owner) {
      waiter.cursor++;
      if (past.failure) throw past.failure.cause;
      return past.value;
    }
    const entry: Entry = { owner, value: owner(facts, run) };
    // Its parts need no entries now that it has one.
    journal.length = cursor;
    waiter.cursor = journal.push(entry);
    if (!isPromise(entry.value)) return entry.value;
    throw new Pending(
      Promise.resolve(entry.value).then(
        (value) => (entry.value = value),
        (cause) => (entry.failure = { cause }),
      ),
    );
  };
}

export function awaitedTest(test: Closure): Closure {
  const once = journaled(test);
  return (facts, run) => {
    const waiter = run.waiter!;
    if (!waiter.isResuming) waiter.journal.length = 0;
    [waiter.cursor, waiter.isInCondition] = [0, true];
    waiter.isResuming = false;
    const holds = once(facts, run);
    waiter.isInCondition = false;
    return holds;
  };
}

/** Keeps a loop's results in the journal, so that a resumed look goes straight to the step that waited. */
const resultsSoFar = /* @__PURE__ */ journaled(() => []) as Closure<unknown[]>;

function resumableLoop(
  facts: Bag,
  run: Run,
  count: number,
  step: (at: number) => unknown,
  stopsAt?: boolean,
): unknown[] {
  const [waiter, results] = [run.waiter!, resultsSoFar(facts, run)];
  const start = waiter.cursor;
  while (results.length < count) {
    if (stopsAt !== undefined && results.length > 0 && truth(results.at(-1)) === stopsAt) break;
    results.push(step(results.length));
    waiter.journal.length = waiter.cursor = start;
  }
  return results;
}

export function awaitStatements(statements: readonly Closure[], facts: Bag, run: Run): void {
  resumableLoop(facts, run, statements.length, (at) => {
    statements[at]!(facts, run);
    run.waiter!.noteChange();
  });
}

/** Works the lambda out for each item that the method would look at, and then gives the method those results. */
export function awaitedQuery(
  name: string,
  body: Closure,
  cost: number,
  owner: string,
): (target: unknown, facts: Bag, run: Run) => unknown {
  const { apply, search } = queries().get(name)!;
  const listOf = journaled(({ target }, run) => {
    const list = itemsOf(target, owner);
    run.charge(list.length * (1 + cost));
    return list;
  });
  return (target, facts, run) => {
    const [list, outer] = [listOf({ target }, run) as readonly unknown[], run.item];
    function step(at: number): unknown {
      run.item = list.at(search?.isBackwards ? -1 - at : at);
      return body(facts, run);
    }
    const results = resumableLoop(facts, run, list.length, step, search?.stopsAt).values();
    const result = apply(list, () => results.next().value, facts, run);
    run.item = outer;
    return result;
  };
}
