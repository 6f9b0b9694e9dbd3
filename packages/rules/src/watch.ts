import { affects } from './chaining.js';
import { isOrdinary, type Bag } from './members.js';
import type { Path } from './reads.js';
import type { Closure, Run } from './run.js';
import { snapshot } from './trace.js';
import { isPromise, refusePromise } from './waiting.js';

const originals = /* @__PURE__ */ new WeakMap<object, object>();
const unwrap = (value: unknown): unknown => originals.get(value as object) ?? value;
const label = (path: Path): string => ['this', ...path].join('.');

/**
 * A function can't be parsed, so it is given a proxy that notes what it reads and writes.
 * That gives it the chaining, trace and undo of a rule in a file.
 */
export function watched(work: (facts: never) => unknown, isCondition: boolean): Closure {
  return (facts: Bag, run: Run) => {
    const [seen, touched]: [Path[], Path[]] = [(run.seen = []), (run.touched = [])];
    run.hasCommanded = false;
    const proxies = new Map<object, object>();

    function set(target: Bag, path: Path, name: string, value: unknown): void {
      const from = target[name];
      run.assign(target, name, value);
      if (!isCondition) touched.push([...path, name]);
      run.changes?.push({ member: label([...path, name]), from: snapshot(from), to: snapshot(value) });
    }

    function wrap(object: Bag, path: Path): object {
      const proxy = new Proxy(object, {
        get(target, name) {
          const value = target[name as string];
          // Private fields can't be reached through a proxy.
          if (
            typeof value === 'function' &&
            name !== 'constructor' &&
            !Array.isArray(target) &&
            !Object.hasOwn(target, name)
          ) {
            return (...args: unknown[]) => {
              const result: unknown = value.apply(target, args.map(unwrap));
              run.hasCommanded ||= result === undefined || result === target;
              return result;
            };
          }
          if (typeof name === 'symbol' || typeof value === 'function') return value;
          const inner = [...path, name];
          if (!run.waiter && isPromise(value)) refusePromise(value, label(inner));
          // What it reads back from its own last writes is no input.
          if (!touched.slice(-16).some((written) => affects(written, inner))) seen.push(inner);
          if (value instanceof Map || value instanceof Set) if (!isCondition) run.keep(value);
          if (
            (isOrdinary(value) || Array.isArray(value)) &&
            !Object.isFrozen(target) &&
            !Object.isFrozen(value)
          ) {
            return proxies.get(value) ?? wrap(value as Bag, inner);
          }
          if (run.values) run.values[label(inner)] = snapshot(value);
          return value;
        },
        set(target, name, value) {
          set(target, path, name as string, release(value));
          return true;
        },
        deleteProperty(target, name) {
          if (name in target) set(target, path, name as string, undefined);
          return delete target[name as string];
        },
      });
      proxies.set(object, proxy);
      originals.set(proxy, object);
      return proxy;
    }

    const result = work(wrap(facts, []) as never);
    return !run.waiter && isPromise(result) ? refusePromise(result, "the function's result") : result;
  };
}

/** Takes the proxies out of a value that is about to be stored, such as the result of `filter`. */
function release(value: unknown, seen = new Set<unknown>()): unknown {
  if (originals.has(value as object)) return unwrap(value);
  if (seen.has(value) || !(isOrdinary(value) || Array.isArray(value))) return value;
  seen.add(value);
  for (const [name, item] of Object.entries(value)) {
    const plain = release(item, seen);
    if (!Object.is(plain, item)) Reflect.set(value, name, plain);
  }
  return value;
}
