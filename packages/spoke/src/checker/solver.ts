import type { Report, Span } from '../syntax/problem.js';
import {
  ERROR,
  FLOAT,
  groupOf,
  haveSameFields,
  INT,
  resolve,
  showType,
  unknown,
  type ArrayType,
  type Known,
  type NumberType,
  type ObjectType,
  type Type,
  type Unknown,
} from './type.js';

/** A place where a value is handed over, and how to complain about it. */
export interface Handover {
  readonly span: Span;
  /** The start of the complaint, such as "'x' holds". The two types follow it. */
  readonly subject: string;
  /** The target is inferred from everything that reaches it. Otherwise it keeps the type that it has. */
  readonly widens?: boolean;
  readonly advice?: string;
}

const DEEPEST = 200;
const openNumber = (): NumberType => ({ kind: 'number', isFloat: false, isOpen: true, feeds: [] });
const isWritten = (type: Type): type is ArrayType | ObjectType => 'isWritten' in type && !!type.isWritten;

/**
 * Infers types in one pass. A rule whose operand is not known yet waits on it, and runs once when it is,
 * so the work is linear and the order of the methods in a file does not matter.
 */
export class Solver {
  /** Goes up whenever two object types are first mixed. */
  mixes = 0;
  readonly #ready: (() => void)[] = [];
  /** By how much they are trusted. Each list is a queue, with the count of those that have been acted on. */
  readonly #guesses = [0, 1, 2, 3].map(() => ({ done: 0, list: [] as (() => void)[] }));
  readonly #lastChecks: (() => void)[] = [];
  readonly #matched = new Map<Known, Set<Known>>();

  constructor(readonly report: Report) {}

  when(type: Type, rule: (known: Known) => void): void {
    const now = resolve(type);
    if (now.kind === 'unknown') now.waiting.push(rule);
    else rule(now);
  }

  /** The type that `rule` gives once `type` is known. */
  derive(type: Type, span: Span, rule: (known: Known) => Type): Type {
    const apply = (known: Known): Type =>
      known.kind === 'error' || known.kind === 'nothing' ? ERROR : rule(known);
    const now = resolve(type);
    if (now.kind !== 'unknown') return apply(now);
    const result = unknown('derived');
    now.waiting.push((known) => this.define(result, apply(known), span));
    return result;
  }

  define(result: Unknown, type: Type, span: Span): void {
    if (result.is) this.flow(type, result, { span, subject: 'this is used as' });
    else this.#bind(result, type);
  }

  /**
   * What `type` is taken for if no call settles it, as in a method that nothing calls. It is `same` as `likely`,
   * or `fits` there (so an int will do for a number), or is only `beside` it, as anything may be beside a string.
   */
  guess(type: Type, likely: Type, evidence: 'same' | 'fits' | 'beside' = 'fits'): void {
    const now = resolve(type);
    if (now.kind !== 'unknown') return;
    const trust = now.role === 'derived' ? 3 : ['same', 'fits', 'beside'].indexOf(evidence);
    this.#guesses[trust]!.list.push(() => {
      const [still, known] = [resolve(type), resolve(likely)];
      if (still.kind !== 'unknown' || known.kind === 'null' || known.kind === 'nothing') return;
      if (known.kind === 'unknown') known.waiting.push(() => this.guess(type, likely, evidence));
      else this.#adopt(still, known.kind === 'number' && evidence !== 'same' ? INT : known, () => {});
    });
  }

  /** Runs a check when it is settled which numbers are floats. */
  atLast(check: () => void): void {
    this.#lastChecks.push(check);
  }

  #bind(variable: Unknown, type: Type): void {
    const target = resolve(type);
    if (target === variable) return;
    variable.is = target;
    const { waiting } = variable;
    if (target.kind !== 'unknown') {
      if (waiting.length > 0) this.#ready.push(() => waiting.forEach((rule) => rule(target)));
      return;
    }
    const [fewer, more] =
      waiting.length < target.waiting.length ? [waiting, target.waiting] : [target.waiting, waiting];
    for (const rule of fewer) more.push(rule);
    target.waiting = more;
  }

  /** Gives an unknown the type of a value. An open one gets a number of its own, which can widen by itself. */
  #adopt(variable: Unknown, type: Type, fail: () => void): void {
    let inner = resolve(type);
    const isArray = inner.kind === 'array';
    for (let depth = 0; inner.kind === 'array' && depth < DEEPEST; depth++) inner = resolve(inner.item);
    if (isArray && inner === variable) {
      fail();
      this.#bind(variable, ERROR);
    } else
      this.#bind(
        variable,
        variable.role === 'open' && !isArray && inner.kind === 'number' ? openNumber() : type,
      );
  }

  /** A variable or a field has taken this type, so its ints stay ints. */
  fix(type: Type): void {
    for (const parts = [type]; parts.length > 0;) {
      const part = resolve(parts.pop()!);
      if (!isWritten(part)) continue;
      part.isWritten = false;
      for (const inner of part.kind === 'array' ? [part.item] : part.fields.values()) parts.push(inner);
    }
  }

  /** The type of arithmetic on two numbers. */
  wider(a: NumberType, b: NumberType): NumberType {
    if (a.isFloat || b.isFloat) return FLOAT;
    if (!a.feeds && !b.feeds) return INT;
    const result: NumberType = { kind: 'number', isFloat: false, isOpen: false, feeds: [] };
    a.feeds?.push(result);
    b.feeds?.push(result);
    return result;
  }

  #feed(from: NumberType, to: NumberType): void {
    if (!from.isFloat) return void from.feeds?.push(to);
    for (const stack = [to]; stack.length > 0;) {
      const next = stack.pop()!;
      if (next.isFloat) continue;
      next.isFloat = true;
      for (const fed of next.feeds!) stack.push(fed);
    }
  }

  /** A value of type `from` goes where `to` is held. */
  flow(from: Type, to: Type, handover: Handover): void {
    const source = resolve(from);
    const target = resolve(to);
    if (source === target || source.kind === 'nothing' || target.kind === 'error') return;
    const fail = this.#complaint(from, to, handover);
    if (target.kind === 'unknown' && target.role === 'item' && source.kind !== 'null') {
      this.fix(source);
      return this.#adopt(target, source, fail);
    }
    if (source.kind === 'unknown') {
      this.guess(source, target);
      return void source.waiting.push(() => this.flow(from, to, handover));
    }
    if (target.kind === 'unknown') {
      if (source.kind !== 'null' && handover.widens && target.role === 'open')
        this.#adopt(target, source, fail);
      else {
        if (source.kind !== 'null') this.guess(target, source, 'same');
        return void target.waiting.push(() => this.flow(from, to, handover));
      }
      return this.flow(from, to, handover);
    }
    if (source.kind === 'null') {
      if (target.kind === 'number' || target.kind === 'bool') fail();
    } else if (source.kind === 'number' && target.kind === 'number') {
      if (handover.widens && target.isOpen) this.#feed(source, target);
      else if (source !== INT) this.atLast(() => source.isFloat && !target.isFloat && fail());
    } else this.#match(source, target, fail, 'literal', 0);
  }

  #complaint(from: Type, to: Type, { span, subject, advice }: Handover): () => void {
    let done = false;
    return () => {
      if (done) return;
      done = true;
      this.atLast(() => {
        const [given, wanted] = [showType(from), showType(to)];
        const fix =
          given === 'float' && wanted === 'int'
            ? 'round it with Math.floor or Math.round, or start with a float such as 0.0'
            : (advice ?? `give it a value of type ${wanted}`);
        this.report(span, `${subject} ${wanted}, not ${given}`, fix);
      });
    };
  }

  /** Two types must be one. In a `signature` the inferred numbers of each side widen the other's. */
  match(a: Type, b: Type, handover: Handover): void {
    this.#match(a, b, this.#complaint(a, b, handover), 'signature', 0);
  }

  #match(
    from: Type,
    to: Type,
    fail: () => void,
    mode: 'exact' | 'literal' | 'signature',
    depth: number,
  ): void {
    const a = resolve(from);
    const b = resolve(to);
    if (a === b || a.kind === 'error' || b.kind === 'error') return;
    if (depth > DEEPEST) return fail();
    if (a.kind === 'unknown' || b.kind === 'unknown') {
      const again = (): void => this.#match(a, b, fail, mode, depth);
      const isFree = ({ role }: Unknown): boolean =>
        role === 'item' || (role === 'open' && mode === 'signature');
      if (b.kind === 'unknown' && isFree(b)) this.#adopt(b, a, fail);
      else if (a.kind === 'unknown' && isFree(a)) this.#adopt(a, b, fail);
      else {
        this.guess(a, b, 'same');
        this.guess(b, a, 'same');
        return this.when(a.kind === 'unknown' ? a : b, again);
      }
      return again();
    }
    if (a.kind === 'number' && b.kind === 'number') {
      if (a.isOpen && mode !== 'exact') this.#feed(b, a);
      if (b.isOpen && mode === 'signature') this.#feed(a, b);
      return this.atLast(() => a.isFloat !== b.isFloat && fail());
    }
    // Taking a pair as matched while it is being compared lets a class refer to itself.
    const partners = this.#matched.get(a) ?? new Set();
    if (partners.has(b)) return;
    this.#matched.set(a, partners.add(b));
    const failPair = (): void => {
      // Forgotten later, so that the next such mistake is reported too, yet this comparison stays linear.
      this.#ready.push(() => partners.delete(b));
      fail();
    };
    const inner = mode === 'exact' || !isWritten(a) ? 'exact' : isWritten(b) ? 'signature' : 'literal';
    if (a.kind === 'array' && b.kind === 'array') {
      this.#match(a.item, b.item, failPair, inner, depth + 1);
    } else if (a.kind === 'object' && b.kind === 'object' && haveSameFields(a, b)) {
      for (const [name, type] of a.fields) this.#match(type, b.fields.get(name)!, failPair, inner, depth + 1);
      if (groupOf(a) === groupOf(b)) return;
      groupOf(a).mixedWith = groupOf(b);
      this.mixes++;
    } else if (a.kind === 'closure' && b.kind === 'closure' && a.parameters.length === b.parameters.length) {
      a.parameters.forEach((type, i) =>
        this.#match(type, b.parameters[i]!, failPair, 'signature', depth + 1),
      );
      this.#match(a.result, b.result, failPair, 'signature', depth + 1);
    } else failPair();
  }

  /** Runs the rules whose operands have become known. */
  settle(): void {
    const ready = this.#ready;
    for (let i = 0; i < ready.length; i++) ready[i]!();
    ready.length = 0;
  }

  /** Acts on the guesses that are still needed. */
  guessTheRest(): void {
    for (;;) {
      const queue = this.#guesses.find(({ done, list }) => done < list.length);
      if (!queue) return;
      queue.list[queue.done++]!();
      this.settle();
    }
  }

  finish(): void {
    for (let i = 0; i < this.#lastChecks.length; i++) this.#lastChecks[i]!();
  }
}
