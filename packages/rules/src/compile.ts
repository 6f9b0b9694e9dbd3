import { invoke, lookUp, read, write, type Bag } from './members.js';
import type { Run } from './run.js';
import type { Expression, Node, Statement } from './syntax.js';
import { snapshot } from './trace.js';
import { calculate, equal, order, show, truth } from './values.js';

export type Closure<Value = unknown> = (facts: Bag, run: Run) => Value;

/** The name in `this.name`, if it can be read with no check: a run's object is ordinary. */
function directName(node: Expression): string | undefined {
  if (node.kind !== 'member' || node.target.kind !== 'this' || node.key.kind !== 'literal') return undefined;
  const name = node.key.value;
  if (typeof name !== 'string') return undefined;
  const key = intern(name);
  return key in Object.prototype ? undefined : key;
}

const names = /* @__PURE__ */ new Map<string, string>();

// A slice of the source is a slow key; one that has been a property's name is a fast one.
function intern(name: string): string {
  let known = names.get(name);
  if (known === undefined) {
    if (names.size > 4096) names.clear();
    names.set(name, (known = Object.keys({ [name]: 0 })[0]!));
  }
  return known;
}

const gap = (own: unknown, value: number): number =>
  typeof own === 'number' ? own - value : order(own, value);

/** `this.name` against a literal is most of all conditions, so it gets one closure and not three. */
function compareWithLiteral(operator: string, name: string, value: unknown): Closure<boolean> | undefined {
  if (value === null) return undefined;
  if (operator === '==') return (facts) => facts[name] === value;
  if (operator === '!=') return (facts) => facts[name] !== value;
  if (typeof value !== 'number') return undefined;
  if (operator === '<') return (facts) => gap(facts[name], value) < 0;
  if (operator === '<=') return (facts) => gap(facts[name], value) <= 0;
  if (operator === '>') return (facts) => gap(facts[name], value) > 0;
  if (operator === '>=') return (facts) => gap(facts[name], value) >= 0;
  return undefined;
}

// These stand apart from the compiler so that a closure holds only its own parts, and not the syntax tree.
function combine(operator: string, a: Closure, b: Closure): Closure {
  switch (operator) {
    case '&&':
      return (facts, run) => truth(a(facts, run)) && truth(b(facts, run));
    case '||':
      return (facts, run) => truth(a(facts, run)) || truth(b(facts, run));
    case '??':
      return (facts, run) => a(facts, run) ?? b(facts, run);
    case '==':
      return (facts, run) => equal(a(facts, run), b(facts, run));
    case '!=':
      return (facts, run) => !equal(a(facts, run), b(facts, run));
    case '<':
      return (facts, run) => order(a(facts, run), b(facts, run)) < 0;
    case '<=':
      return (facts, run) => order(a(facts, run), b(facts, run)) <= 0;
    case '>':
      return (facts, run) => order(a(facts, run), b(facts, run)) > 0;
    case '>=':
      return (facts, run) => order(a(facts, run), b(facts, run)) >= 0;
    default:
      return (facts, run) => calculate(operator, a(facts, run), b(facts, run));
  }
}
const constant =
  (value: unknown): Closure =>
  () =>
    value;
const own =
  (name: string): Closure =>
  (facts) =>
    facts[name];
const assignOwn =
  (name: string, value: Closure): Closure =>
  (facts, run) =>
    run.assign(facts, name, value(facts, run));

/** Turns one condition or statement into closures. Traced ones also record what they see and change. */
export class Compiler {
  constructor(
    readonly text: string,
    readonly isTraced: boolean,
  ) {}

  source(node: Expression): string {
    return this.text.slice(node.start, node.end).replace(/\s*\n\s*/g, ' ');
  }

  expression(node: Expression): Closure {
    const closure = this.unwatched(node);
    return this.isTraced && (node.kind === 'member' || node.kind === 'call')
      ? this.watch(node, closure)
      : closure;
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
    if (node.kind === 'binary') {
      const { operator, left, right } = node;
      const name = this.isTraced ? undefined : directName(left);
      const fused =
        name !== undefined && right.kind === 'literal' && compareWithLiteral(operator, name, right.value);
      return fused || combine(operator, this.expression(left), this.expression(right));
    }
    const name = directName(node);
    return name === undefined ? this.general(node) : own(name);
  }

  general(node: Exclude<Expression, Node<'literal' | 'binary'>>): Closure {
    switch (node.kind) {
      case 'this':
        return (facts) => facts;
      case 'name':
        return (_, run) => lookUp(run.host, node.name);
      case 'member': {
        const [target, key, owner] = this.parts(node);
        return (facts, run) => read(target(facts, run), key(facts, run), owner);
      }
      case 'call':
        return this.call(node);
      case 'unary': {
        const operand = this.expression(node.operand);
        if (node.operator === '!') return (facts, run) => !truth(operand(facts, run));
        return (facts, run) => calculate('-', 0, operand(facts, run));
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

  call({ callee, args }: Node<'call'>): Closure {
    const closures = args.map((arg) => this.expression(arg));
    const values: Closure<unknown[]> = (facts, run) => closures.map((arg) => arg(facts, run) ?? null);
    if (callee.kind === 'member') {
      const [target, key, owner] = this.parts(callee);
      return (facts, run) => invoke(run, target(facts, run), key(facts, run), values(facts, run), owner);
    }
    const { name } = callee as Node<'name'>;
    return (facts, run) => {
      lookUp(run.host, name);
      return invoke(run, run.host, name, values(facts, run), 'the host');
    };
  }

  statement(node: Statement): Closure {
    if (node.kind === 'call') return this.isTraced ? this.tracedCall(node) : this.call(node);
    const name = this.isTraced ? undefined : directName(node.left);
    if (name === undefined) return this.assignment(node);
    const right = this.storable(node.right);
    return assignOwn(name, node.operator ? combine(node.operator, own(name), right) : right);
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
    return (facts, run) => {
      const [target, key] = [targetOf(facts, run), keyOf(facts, run)];
      const from = operator || run.changes ? read(target, key, owner) : undefined;
      const to = operator ? calculate(operator, from, valueOf(facts, run)) : valueOf(facts, run);
      write(run, target, key, to, owner);
      run.changes?.push({ member, from: snapshot(from), to: snapshot(to) });
    };
  }

  /** Shows the change that a call such as `Add` makes to a list. */
  tracedCall(node: Node<'call'>): Closure {
    if (node.callee.kind !== 'member') return this.call(node);
    const [targetOf, keyOf, member] = this.parts(node.callee);
    const args = node.args.map((arg) => this.unwatched(arg));
    return (facts, run) => {
      const target = targetOf(facts, run);
      const from = snapshot(target);
      invoke(
        run,
        target,
        keyOf(facts, run),
        args.map((arg) => arg(facts, run) ?? null),
        member,
      );
      const to = snapshot(target);
      if (!Array.isArray(from) || !Array.isArray(to)) return;
      if (from.length !== to.length || from.some((item, at) => item !== to[at]))
        run.changes?.push({ member, from, to });
    };
  }
}
