import { suggestion } from '@parlour/core/internal';
import { survives } from './decimal.js';
import { mostTakenBy, spareArgument, standardNames, tableOf, takenBy } from './library.js';
import { membersAlike } from './loose.js';
import { hasMember, lookUp, noMember, read } from './members.js';
import { messageOf, type Problem } from './problem.js';
import { queries, wantsLambda } from './queries.js';
import type { Host } from './run.js';
import { childrenOf, type Expression, type Node, type Statement } from './syntax.js';
import { isPromise } from './waiting.js';

interface World {
  readonly host?: Host;
  readonly sample?: object;
  readonly conditions: Readonly<Record<string, string>>;
  readonly isLoose: boolean;
}

/** Follows an expression through the sample, reading but never calling. Undefined is a value that it can't know. */
export class Follower {
  readonly locals: unknown[] = [];

  constructor(
    readonly text: string,
    readonly world: World,
    readonly complain: (message: string, offset: number, severity?: Problem['severity']) => void,
  ) {}

  source({ start, end }: Expression): string {
    return this.text.slice(start, Math.min(end, start + 200));
  }

  follow(node: Expression | Statement): unknown {
    switch (node.kind) {
      case 'literal':
        if (
          typeof node.value === 'number' &&
          /^\d{16,}$/.test(this.source(node)) &&
          !survives(this.source(node), node.value)
        )
          this.complain(
            `this number can't be held exactly, and is read as ${node.value}`,
            node.start,
            'warning',
          );
        return node.value;
      case 'this':
        return this.world.sample;
      case 'local':
        return this.locals[node.slot];
      case 'name':
        return this.name(node);
      case 'member':
        return this.member(node, this.follow(node.target), false);
      case 'call':
        return this.call(node);
      default:
        for (const child of childrenOf(node)) this.follow(child);
        return undefined;
    }
  }

  name({ name, start }: Node<'name'>): unknown {
    const { host, conditions } = this.world;
    if (Object.hasOwn(conditions, name)) return undefined;
    if (!(host && hasMember(host, name)) && !standardNames().has(name)) {
      const advice = suggestion(name, keysOf(conditions));
      if (advice)
        return this.complain(`no condition is named '${name}'${advice}`, start, host ? 'error' : 'warning');
    }
    try {
      const value = host ? lookUp(host, name) : standardNames().get(name);
      return isPromise(value) ? undefined : value;
    } catch (error) {
      return this.complain(messageOf(error), start);
    }
  }

  member(node: Node<'member'>, target: unknown, isCalled: boolean): unknown {
    let key = this.follow(node.key);
    if (this.world.isLoose && typeof key === 'string') key = membersAlike(target, key)[0] ?? key;
    if (target === undefined || target === null) return undefined;
    if (Array.isArray(target) && (node.key.kind !== 'literal' || typeof key === 'number')) return target[0];
    if (node.key.kind !== 'literal' || typeof key !== 'string') return undefined;
    const builtIn = tableOf(target)?.get(key) ?? (isList(target) ? queries().get(key) : undefined);
    if (builtIn && isCalled) return undefined;
    const owner = this.source(node.target);
    if (!builtIn && !hasMember(target, key)) {
      const isEntry = !isCalled && (target instanceof Map || /["']/.test(this.text[node.key.start]!));
      return isEntry ? undefined : this.complain(noMember(owner, target, key), node.key.start);
    }
    try {
      const value = read(target, key, owner);
      if (isCalled && (value ?? undefined) !== undefined && typeof value !== 'function') {
        this.complain(`'${key}' of ${owner} is not a method`, node.key.start);
      }
      return isPromise(value) ? undefined : value;
    } catch (error) {
      // A getter of the sample's may throw; that is no fault of the rule's.
      return builtIn ? this.complain(messageOf(error), node.key.start) : undefined;
    }
  }

  call({ callee, args }: Node<'call'>): unknown {
    const target = callee.kind === 'member' ? (this.follow(callee.target) ?? undefined) : undefined;
    const method = callee.kind === 'member' ? this.member(callee, target, true) : this.follow(callee);
    const name = callee.kind === 'member' && callee.key.kind === 'literal' ? String(callee.key.value) : '';
    const query =
      method === undefined && (target === undefined || isList(target)) ? queries().get(name) : undefined;
    const [first] = args;
    const item: unknown = Array.isArray(target) ? target[0] : undefined;
    if (first?.kind === 'lambda') {
      this.locals[first.slot] = item;
      const result = this.follow(first.body);
      return (
        query && { item, items: [item], results: [result], flattened: result, value: undefined }[query.gives]
      );
    }
    for (const arg of args) this.follow(arg);
    // Without a sample, the method may be one of the user's that has the same name.
    const severity = target === undefined ? 'warning' : 'error';
    if (query) {
      if (first || query.needsLambda)
        this.complain(wantsLambda(name, first && this.source(first)), first?.start ?? callee.end, severity);
      return undefined;
    }
    const takes =
      typeof method === 'function'
        ? takenBy(method)
        : target === undefined
          ? mostTakenBy(name)
          : tableOf(target)?.get(name)?.takes;
    const spare = takes === undefined ? undefined : args[takes];
    if (spare) this.complain(spareArgument(name, takes!, this.source(spare)), spare.start, severity);
    return undefined;
  }
}

const isList = (value: unknown): boolean =>
  Array.isArray(value) || value instanceof Set || typeof value === 'string';

const keys = /* @__PURE__ */ new WeakMap<object, string[]>();
const keysOf = (object: object): string[] =>
  keys.get(object) ?? keys.set(object, Object.keys(object)).get(object)!;
