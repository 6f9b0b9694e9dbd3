import { flagOf, looselyEqual, looseOrder } from './loose.js';
import { invoke, lookUp, read, write, type Bag } from './members.js';
import { constant, not, operate, STRICT, type Comparer } from './operators.js';
import { itemsOf, queries } from './queries.js';
import type { Closure, Run } from './run.js';
import { rootOf, type Expression, type Node, type Statement } from './syntax.js';
import { MAX_ITEMS, snapshot } from './trace.js';
import { show, truth } from './values.js';
import { awaitedQuery, isPromise, journaled, refusePromise } from './waiting.js';

/** What all the expressions of a set are compiled for. */
export interface Mode {
  /** Traced closures also record what they see and change. */
  readonly isTraced: boolean;
  readonly isAsync: boolean;
  readonly conditions: ReadonlyMap<string, Closure>;
  /** Given for a loose set. The compiler gathers in it the names of the members that the set uses. */
  readonly looseNames?: Set<string> | undefined;
}

const MAX_LABEL = 300;

/** The work of going through so many characters of source. */
export const costOf = (length: number): number => 1 + (length >> 2);

const LOOSE: Comparer = { equal: looselyEqual, order: looseOrder };

const item: Closure = (_, run) => run.item;
const outerItem =
  (slot: number): Closure =>
  (_, run) =>
    run.outerItems![slot];
const settled =
  (closure: Closure, label: string): Closure =>
  (facts, run) => {
    const value = closure(facts, run);
    return isPromise(value) ? refusePromise(value, label) : value;
  };

/** Most of what rules read is a plain object's data, which needs none of the gate's checks. */
const dataMember =
  (targetOf: Closure, name: string, owner: string, looseNames: Set<string> | undefined): Closure =>
  (facts, run) => {
    const target = targetOf(facts, run) as Bag | null | undefined;
    let value = target?.constructor === Object ? target[name] : undefined;
    if (value === undefined || typeof value === 'function')
      value = read(target, looseNames ? run.memberMeant(target, name, looseNames) : name, owner);
    return isPromise(value) ? refusePromise(value, `${owner}.${name}`) : value;
  };

type Access = (target: unknown, facts: Bag, run: Run) => unknown;

/** One link of a chain. After `?.` has met null, the links that follow are skipped. */
function link(targetOf: Closure, guard: Node<'member'>['guard'], access: Access): Closure {
  if (!guard) return (facts, run) => access(targetOf(facts, run), facts, run);
  return (facts, run) => {
    const target = targetOf(facts, run);
    const skips = (target === null || target === undefined) && (guard === 'own' || run.hasSkipped);
    const value = skips ? null : access(target, facts, run);
    run.hasSkipped = skips;
    return value;
  };
}

function query(name: string, body: Closure, cost: number, owner: string): Access {
  const { apply } = queries().get(name)!;
  return (target, facts, run) => {
    const list = itemsOf(target, owner);
    const outer = run.item;
    run.charge(list.length * (1 + cost));
    const result = apply(list, body, facts, run);
    run.item = outer;
    return result;
  };
}

const readsItem = (part: unknown): boolean =>
  typeof part === 'object' &&
  part !== null &&
  ((part as Expression).kind === 'local' || Object.values(part).some(readsItem));

/** For a query inside the lambda of `slot`, whose item it may read too. */
const nested =
  (access: Access, slot: number): Access =>
  (target, facts, run) => {
    const items = (run.outerItems ??= []);
    // A named condition numbers its lambdas from 0, and may be used inside another's.
    const before = items[slot];
    items[slot] = run.item;
    const result = access(target, facts, run);
    items[slot] = before;
    return result;
  };

/** Turns one condition or statement into closures. */
export class Compiler {
  lambdas = 0;
  /** The parts of a lambda that are left out of a trace, since a longer part shows more. */
  readonly covered = new Set<Expression>();

  constructor(
    readonly text: string,
    readonly mode: Mode,
  ) {}

  source({ start, end }: Expression): string {
    const text =
      end - start > MAX_LABEL
        ? `${this.text.slice(start, start + MAX_LABEL / 2)}…${this.text.slice(end - MAX_LABEL / 2, end)}`
        : this.text.slice(start, end);
    return text.includes('\n') ? text.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap)) : text;
  }

  expression(node: Expression): Closure {
    const closure = this.unwatched(node);
    if (!this.mode.isTraced) return closure;
    const isShown =
      node.kind === 'member' ||
      node.kind === 'call' ||
      (node.kind === 'name' && this.mode.conditions.has(node.name));
    if (this.lambdas > 0 && (isShown || node.kind === 'local') && readsItem(node))
      return this.watchItems(node, closure);
    return isShown ? this.watch(node, closure) : closure;
  }

  /** Inside a lambda, a member has a value for each item. Only the outermost is shown: `item.a.b`, and not `item.a`. */
  watchItems(node: Expression, closure: Closure): Closure {
    const label = `${this.source(node)}, item by item,`;
    const inner =
      node.kind === 'member'
        ? node.target
        : node.kind === 'call' && node.callee.kind === 'member'
          ? node.callee.target
          : undefined;
    if (inner && (node.kind === 'member' || inner.kind === 'local')) this.covered.add(inner);
    return (facts, run) => {
      const value = closure(facts, run);
      if (!run.values || this.covered.has(node)) return value;
      const seen = (run.values[label] ??= []) as unknown[];
      if (seen.length < MAX_ITEMS) seen.push(snapshot(value));
      return value;
    };
  }

  watch(node: Expression, closure: Closure): Closure {
    const label = this.source(node);
    return (facts, run) => {
      const value = closure(facts, run);
      if (run.values) run.values[label] = snapshot(value);
      return value;
    };
  }

  unwatched(node: Expression): Closure {
    if (node.kind === 'literal') return constant(node.value);
    if (node.kind === 'local') {
      const local = this.isInnermost(node) ? item : outerItem(node.slot);
      return this.mode.isAsync ? journaled(local) : local;
    }
    if (node.kind === 'binary') return this.binary(node);
    return this.general(node);
  }

  isInnermost({ slot }: Node<'local'>): boolean {
    return slot === this.lambdas - 1;
  }

  binary({ operator, left, right }: Node<'binary'>): Closure {
    const comparer = this.mode.looseNames ? LOOSE : STRICT;
    return operate(operator, this.expression(left), this.expression(right), comparer);
  }

  /** For a value that comes from the user's code, and so may be a promise. */
  outside(node: Expression, closure: Closure): Closure {
    return this.mode.isAsync ? journaled(closure) : settled(closure, this.source(node));
  }

  general(node: Exclude<Expression, Node<'literal' | 'binary' | 'local'>>): Closure {
    switch (node.kind) {
      case 'this':
        return (facts) => facts;
      case 'name': {
        const { name } = node;
        return (
          this.mode.conditions.get(name) ?? this.outside(node, (_, run) => lookUp(run.host, name, run.now))
        );
      }
      case 'member':
        return this.member(node);
      case 'call':
        return this.call(node, false);
      case 'lambda':
        throw new TypeError('a lambda is compiled with its call');
      case 'unary': {
        const operand = this.expression(node.operand);
        return node.operator === '!' ? not(operand) : operate('-', constant(0), operand);
      }
      case 'choice': {
        const [test, yes, no] = [
          this.expression(node.test),
          this.expression(node.yes),
          this.expression(node.no),
        ];
        return (facts, run) => (truth(test(facts, run)) ? yes(facts, run) : no(facts, run));
      }
    }
  }

  parts({ target, key }: Node<'member'>): [Closure, Closure, string] {
    return [this.unwatched(target), this.expression(key), this.source(target)];
  }

  /** The key of a member of `target`. In a loose set, it is the one that the name means there. */
  keyIn({ key }: Node<'member'>, keyOf: Closure): Access {
    const { looseNames } = this.mode;
    if (!looseNames || key.kind !== 'literal' || typeof key.value !== 'string')
      return (_, facts, run) => keyOf(facts, run);
    const name = key.value;
    looseNames.add(name);
    return (target, _, run) => run.memberMeant(target, name, looseNames);
  }

  member(node: Node<'member'>): Closure {
    const [targetOf, keyOf, owner] = this.parts(node);
    const [keyIn, { key, guard }] = [this.keyIn(node, keyOf), node];
    if (!this.mode.isAsync && !guard && key.kind === 'literal' && typeof key.value === 'string')
      return dataMember(targetOf, key.value, owner, this.mode.looseNames);
    const access: Access = (target, facts, run) => readIn(run, target, keyIn(target, facts, run), owner);
    return this.outside(node, link(targetOf, guard, access));
  }

  call(node: Node<'call'>, isStatement: boolean): Closure {
    const { callee, args } = node;
    const [lambda] = args;
    if (callee.kind === 'member' && lambda?.kind === 'lambda') {
      const [targetOf, , owner] = this.parts(callee);
      this.lambdas++;
      const body = this.expression(lambda.body);
      this.lambdas--;
      const name = (callee.key as Node<'literal'>).value as string;
      const access = (this.mode.isAsync ? awaitedQuery : query)(
        name,
        body,
        costOf(lambda.end - lambda.start),
        owner,
      );
      const closure = link(
        targetOf,
        callee.guard,
        lambda.slot > 0 ? nested(access, lambda.slot - 1) : access,
      );
      return queries().get(name)!.gives === 'item' || this.mode.isAsync
        ? this.outside(node, closure)
        : closure;
    }
    const name = callee.kind === 'name' ? callee.name : '';
    const [targetOf, keyOf, owner]: [Closure, Closure, string] =
      callee.kind === 'member'
        ? this.parts(callee)
        : [(_, run) => (lookUp(run.host, name), run.host), constant(name), 'the host'];
    const closures = args.map((arg) => this.expression(arg));
    const isHosts = rootOf(callee).kind === 'name';
    const access: Access = (target, facts, run) => {
      const key = keyOf(facts, run);
      const values = closures.map((arg) => arg(facts, run) ?? null);
      if (isStatement) return invokeTraced(run, target, key, values, owner);
      if (!run.waiter) return invoke(run, target, key, values, owner);
      return run.waiter.call(target, key, values, isHosts, () => invoke(run, target, key, values, owner));
    };
    return this.outside(node, link(targetOf, callee.kind === 'member' ? callee.guard : undefined, access));
  }

  statement(node: Statement): Closure {
    return node.kind === 'call' ? this.call(node, true) : this.assignment(node);
  }

  /** A stored method could be called on another object, or by the platform as `toJSON` or `then`. */
  storable(node: Expression): Closure {
    const closure = this.unwatched(node);
    if (node.kind === 'literal' || (node.kind === 'binary' && node.operator !== '??')) return closure;
    return (facts, run) => {
      const value = closure(facts, run) ?? null;
      if (typeof value === 'function') throw new TypeError(`${show(value)} can't be stored; call it with ()`);
      return value;
    };
  }

  assignment({ left, operator, right }: Exclude<Statement, Node<'call'>>): Closure {
    const [targetOf, keyOf, owner] = this.parts(left);
    const [valueOf, member] = [this.storable(right), this.source(left)];
    const [keyIn, isLoose] = [this.keyIn(left, keyOf), this.mode.looseNames !== undefined];
    // The target and the key are worked out once, so the old value is read from a bag that holds them.
    const oldOf = this.outside(left, ({ target, key }, run) => readIn(run, target, key, owner));
    return (facts, run) => {
      const target = targetOf(facts, run);
      const key = keyIn(target, facts, run);
      const from = operator ? oldOf({ target, key }, run) : run.changes && read(target, key, owner);
      let to = operator ? run.calculate(operator, from, valueOf(facts, run)) : valueOf(facts, run);
      if (isLoose && typeof to === 'string' && typeof read(target, key, owner) === 'boolean') to = flagOf(to);
      write(run, target, key, to, owner);
      run.waiter?.forget(target, key);
      run.changes?.push({ member, from: snapshot(from), to: snapshot(to) });
    };
  }
}

const readIn = (run: Run, target: unknown, key: unknown, owner: string): unknown =>
  run.waiter ? run.waiter.member(target, key, () => read(target, key, owner)) : read(target, key, owner);

/** Shows the change that a call such as `Add` makes to a list. */
function invokeTraced(run: Run, target: unknown, key: unknown, args: unknown[], member: string): unknown {
  if (!run.changes || !Array.isArray(target)) return invoke(run, target, key, args, member);
  const from = snapshot(target) as unknown[];
  const result = invoke(run, target, key, args, member);
  const to = snapshot(target) as unknown[];
  if (from.length !== to.length || from.some((item, at) => item !== to[at]))
    run.changes.push({ member, from, to });
  return result;
}
