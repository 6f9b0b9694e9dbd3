// The one gate between rules and objects: each read, write and call is judged here.
import { suggestion } from '@parlour/core/internal';
import { DateTime } from './date-time.js';
import { fixed } from './decimal.js';
import { spareArgument, standardNames, tableOf, takenBy, within } from './library.js';
import { itemsOf, queries, wantsLambda } from './queries.js';
import { sizeOf, type Host, type Run } from './run.js';
import { isForbidden } from './syntax.js';
import { show } from './values.js';

/** What a call is charged, since the work inside a method of the user's can't be seen. */
const [BUILT_IN_COST, CALL_COST] = [8, 100];

export type Bag = Record<string, unknown>;

const usersPrototypes = /* @__PURE__ */ new WeakMap<object, boolean>();

/** False for the prototypes of the language and the platform, from any realm. */
function isUsers(prototype: object): boolean {
  let known = usersPrototypes.get(prototype);
  if (known === undefined) {
    const maker: unknown =
      typeof prototype === 'function'
        ? prototype
        : Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
    known =
      typeof maker === 'function'
        ? !/\[native code\]\s*\}\s*$/.test(Function.prototype.toString.call(maker))
        : !Object.hasOwn(prototype, Symbol.toStringTag);
    usersPrototypes.set(prototype, known);
  }
  return known;
}

/** An object, then the classes of the user's that it inherits from. */
function layersOf(target: object): object[] {
  const layers = [target];
  for (let at = Object.getPrototypeOf(target); at && isUsers(at); at = Object.getPrototypeOf(at))
    layers.push(at);
  return layers;
}

/** True if all that it inherits is the user's or `Object`'s, so that any name which `Object` lacks is safe to read. */
export function isOrdinary(value: unknown): value is Bag {
  if (typeof value !== 'object' || value === null) return false;
  // Reading a member first tells V8 the object's shape, and so its prototype, which would else cost a call.
  if (value.constructor === Object && Object.getPrototypeOf(value) === Object.prototype) return true;
  let at = Object.getPrototypeOf(value);
  while (at !== null && at !== Object.prototype && isUsers(at)) at = Object.getPrototypeOf(at);
  return at === null || at === Object.prototype || Object.getPrototypeOf(at) === null;
}

export function hasMember(target: unknown, name: string): boolean {
  if (Object(target) !== target || isForbidden(name)) return false;
  if (typeof target === 'function' && (name === 'caller' || name === 'arguments')) return false;
  return (
    Object.hasOwn(target as Bag, name) || layersOf(target as Bag).some((layer) => Object.hasOwn(layer, name))
  );
}

export function namesOf(target: unknown): string[] {
  const builtIn = tableOf(target);
  if (builtIn) return [...builtIn.keys(), ...(Array.isArray(target) ? queries().keys() : [])];
  return layersOf(target as object)
    .flatMap((layer) => Object.getOwnPropertyNames(layer))
    .filter((name) => !isForbidden(name));
}

export const noMember = (owner: string, target: unknown, name: string): string =>
  `${owner} has no member '${name}'${suggestion(name, namesOf(target))}`;

// A key that is a list or an object would be turned into a name behind the gate's back.
function nameOf(key: unknown): string {
  if (typeof key === 'number') return String(key);
  if (typeof key !== 'string') throw new TypeError(`an index must be a string or a number, not ${show(key)}`);
  if (isForbidden(key)) throw new TypeError(`'${key}' is out of a rule's reach`);
  return key;
}

export function ensurePresent(target: unknown, owner: string): void {
  if (target === undefined || target === null) throw new TypeError(`${owner} is null`);
}

export function lookUp(host: Host, name: string, now?: Date): unknown {
  if (hasMember(host, name)) return (host as Bag)[name];
  if (name === 'DateTime') return new DateTime(now);
  if (name === 'Regex')
    throw new ReferenceError(
      "the host supplies no 'Regex'; import it from '@cards/rules/regex', and give host: { Regex }",
    );
  if (standardNames().has(name)) return standardNames().get(name);
  const advice = suggestion(name, [...Object.keys(host), ...standardNames().keys()]);
  throw new ReferenceError(
    `the host supplies no '${name}'${advice || `; for a member, write 'this.${name}'`}`,
  );
}

/** `owner` is the source text of the target, for messages. A member that an object lacks is null. */
export function read(target: unknown, key: unknown, owner: string): unknown {
  ensurePresent(target, owner);
  const table = tableOf(target);
  if (table) {
    if (typeof key === 'number' && (typeof target === 'string' || Array.isArray(target))) {
      return target[within(key, target.length - 1)];
    }
    const member = table.get(key as string);
    if (member?.kind === 'property') return member.apply(target as never);
    if (target instanceof Map) return target.get(key);
    if (member || (Array.isArray(target) && queries().has(key as string)))
      throw new TypeError(`'${key}' is a method; write '${key}()'`);
  }
  const name = nameOf(key);
  if (hasMember(target, name)) return (target as Bag)[name];
  if (table) throw new TypeError(noMember(owner, target, name));
  return undefined;
}

export function write(run: Run, target: unknown, key: unknown, value: unknown, owner: string): void {
  ensurePresent(target, owner);
  if (target instanceof Map) {
    run.keep(target);
    target.set(key, value);
  } else if (Array.isArray(target) && typeof key === 'number') {
    run.assign(target as unknown as Bag, String(within(key, target.length - 1)), value);
  } else {
    const name = nameOf(key);
    if (!isOrdinary(target) || name in Object.prototype)
      throw new TypeError(`'${name}' of ${owner} can't be assigned`);
    run.assign(target, name, value);
  }
}

export function invoke(run: Run, target: unknown, key: unknown, args: unknown[], owner: string): unknown {
  ensurePresent(target, owner);
  const name = nameOf(key);
  const member = tableOf(target)?.get(name);
  const isList = Array.isArray(target) || target instanceof Set || typeof target === 'string';
  if (isList && queries().has(name) && !hasMember(target, name)) {
    const { apply, needsLambda } = queries().get(name)!;
    if (args.length > 0 || needsLambda)
      throw new TypeError(wantsLambda(name, args.length > 0 ? show(args[0]) : undefined));
    const items = itemsOf(target, owner);
    run.charge(BUILT_IN_COST + items.length);
    return apply(items, undefined, {}, run);
  }
  if (member) {
    if (args.length > member.takes)
      throw new TypeError(spareArgument(name, member.takes, show(args[member.takes])));
    // A search may compare its argument with each item.
    const passes =
      name.startsWith('Add') || name === 'push'
        ? 0
        : 1 + (typeof args[0] === 'string' ? args[0].length >> 6 : 0);
    run.charge(BUILT_IN_COST + passes * sizeOf(target) + sizeOf(args[0]));
    if (run.isDecimal && name === 'toFixed' && typeof target === 'number')
      return fixed(target, within(args[0] ?? 0, 100));
    if (member.kind === 'mutator') run.keep(target as unknown[]);
    return run.sized(member.apply(target as never, ...args));
  }
  if (!hasMember(target, name)) throw new TypeError(noMember(owner, target, name));
  const method = (target as Bag)[name];
  if (typeof method !== 'function') throw new TypeError(`'${name}' of ${owner} is not a method`);
  const takes = takenBy(method);
  if (takes !== undefined && args.length > takes)
    throw new TypeError(spareArgument(name, takes, show(args[takes])));
  run.charge(
    args.reduce<number>((cost, arg) => cost + sizeOf(arg), takes === undefined ? CALL_COST : BUILT_IN_COST),
  );
  const result: unknown = Reflect.apply(method, target, args);
  return target === standardNames().get('String') ? run.sized(result) : result;
}
