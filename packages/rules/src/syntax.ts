import { Lexer } from './lexer.js';
import { Fault } from './problem.js';
import { queries } from './queries.js';

export type Expression = { readonly start: number; readonly end: number } & (
  | { readonly kind: 'literal'; readonly value: string | number | boolean | null }
  | { readonly kind: 'this' }
  | { readonly kind: 'name'; readonly name: string }
  /** A lambda's parameter. Its slot is the number of lambdas round its own. */
  | { readonly kind: 'local'; readonly slot: number }
  | { readonly kind: 'lambda'; readonly slot: number; readonly body: Expression }
  /** `a.b` is `a["b"]`. In `a?.b.c`, `b` has its own guard, and `c` an earlier one. */
  | {
      readonly kind: 'member';
      readonly target: Expression;
      readonly key: Expression;
      readonly guard?: 'own' | 'earlier';
    }
  | { readonly kind: 'call'; readonly callee: Expression; readonly args: readonly Expression[] }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'choice'; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
);
export type Node<Kind> = Extract<Expression, { kind: Kind }>;

export type Statement =
  | Node<'call'>
  | {
      readonly kind: 'assignment';
      readonly left: Node<'member'>;
      /** For `+=` and its like, the operator that combines the old value with the new. */
      readonly operator: string;
      readonly right: Expression;
      readonly sign: number;
    };

const MAX_DEPTH = 100;
// A chain such as a || b || c is read by a loop, but compiled and run by recursion.
const MAX_OPERATORS = 1000;
const PARAMETER = /(?:([\p{L}_$][\p{L}\p{M}\p{N}_$]*)|\(\s*([\p{L}_$][\p{L}\p{M}\p{N}_$]*)\s*\))\s*=>/uy;
const LEVELS = ['??', '||', '&&', '== !=', '< <= > >=', '+ -', '* / %'];
const PRECEDENCE = new Map(
  LEVELS.flatMap((level, at) => level.split(' ').map((sign) => [sign, at + 1] as const)),
);

/** Names that lead out of the data, to prototypes and constructors. */
export const isForbidden = (name: string): boolean =>
  name === 'constructor' || name === 'prototype' || (name.startsWith('__') && name in Object.prototype);

class Parser extends Lexer {
  depth = 0;
  operators = 0;
  readonly parameters: string[] = [];

  fail(wanted: string): never {
    const found = this.kind === 'end' ? 'the end' : `'${this.text.slice(this.start, this.end).slice(0, 30)}'`;
    const advice =
      this.token === '='
        ? "; to compare, write '=='"
        : this.token === '=>'
          ? '; a lambda has one parameter, and is the argument of a method such as Any'
          : '';
    throw new Fault(`expected ${wanted}, but found ${found}${advice}`, this.start);
  }

  take(symbol: string): boolean {
    if (this.token !== symbol) return false;
    if (++this.operators > MAX_OPERATORS) throw new Fault(`more than ${MAX_OPERATORS} operators`, this.start);
    this.advance();
    return true;
  }

  expect(symbol: string): void {
    if (!this.take(symbol)) this.fail(`'${symbol}'`);
  }

  finish(): void {
    if (this.kind !== 'end') this.fail('an operator or the end');
  }

  expression(): Expression {
    if (++this.depth > MAX_DEPTH) throw new Fault(`nested more than ${MAX_DEPTH} deep`, this.start);
    const { start } = this;
    let node = this.binary(1);
    if (this.take('?')) {
      const yes = this.expression();
      this.expect(':');
      const no = this.expression();
      node = { kind: 'choice', test: node, yes, no, start, end: this.lastEnd };
    }
    this.depth--;
    return node;
  }

  binary(least: number): Expression {
    const { start } = this;
    let left = this.unary();
    for (let level; (level = PRECEDENCE.get(this.token) ?? 0) >= least;) {
      const operator = this.token;
      this.take(operator);
      const right = this.binary(level + 1);
      left = { kind: 'binary', operator, left, right, start, end: this.lastEnd };
    }
    return left;
  }

  unary(): Expression {
    const { start, token: operator } = this;
    if (!this.take('!') && !this.take('-')) return this.postfix();
    const operand = this.unary();
    if (operator === '-' && operand.kind === 'literal' && typeof operand.value === 'number') {
      return { kind: 'literal', value: 0 - operand.value, start, end: this.lastEnd };
    }
    return { kind: 'unary', operator, operand, start, end: this.lastEnd };
  }

  argument(callee: Expression): Expression {
    const { start } = this;
    PARAMETER.lastIndex = start;
    const found = PARAMETER.exec(this.text);
    if (!found) return this.expression();
    const name = callee.kind === 'member' && callee.key.kind === 'literal' ? String(callee.key.value) : '';
    if (!queries().has(name))
      throw new Fault(`only these take a lambda: ${[...queries().keys()].join(', ')}`, start);
    this.end = PARAMETER.lastIndex;
    this.advance();
    const slot = this.parameters.push(found[1] ?? found[2]!) - 1;
    const body = this.expression();
    this.parameters.pop();
    return { kind: 'lambda', slot, body, start, end: this.lastEnd };
  }

  /** Takes `?.`, or the `?` of C#'s `?[`. */
  takeGuard(): boolean {
    return this.take('?.') || (this.text[this.end] === '[' && this.take('?'));
  }

  postfix(): Expression {
    const { start } = this;
    let guard: Node<'member'>['guard'];
    for (let node = this.primary(); ;) {
      let key: Expression;
      guard = this.token[0] === '?' && this.takeGuard() ? 'own' : guard && 'earlier';
      if (guard === 'own' ? this.token !== '[' : this.take('.')) {
        if (this.kind !== 'word') this.fail("a member's name");
        key = { kind: 'literal', value: this.token, start: this.start, end: this.end };
        this.advance();
      } else if (this.take('[')) {
        key = this.expression();
        this.expect(']');
      } else if (this.take('(')) {
        if (node.kind !== 'member' && node.kind !== 'name') throw new Fault('this is not a method', start);
        const args: Expression[] = [];
        if (this.token !== ')') {
          do args.push(this.argument(node));
          while (this.take(','));
        }
        if (args.length > 1 && args.some(({ kind }) => kind === 'lambda'))
          throw new Fault('a lambda must be the only argument', args[1]!.start);
        this.expect(')');
        node = { kind: 'call', callee: node, args, start, end: this.lastEnd };
        continue;
      } else return node;
      if (key.kind === 'literal' && typeof key.value === 'string' && isForbidden(key.value)) {
        throw new Fault(`'${key.value}' is out of a rule's reach`, key.start);
      }
      node = { kind: 'member', target: node, key, guard, start, end: this.lastEnd };
    }
  }

  primary(): Expression {
    const { start, end, token, kind, value } = this;
    if (this.take('(')) {
      const inner = this.expression();
      this.expect(')');
      return inner;
    }
    if (kind !== 'literal' && kind !== 'word') this.fail('a value');
    this.advance();
    if (kind === 'literal') return { kind, value, start, end };
    if (token === 'this') return { kind: 'this', start, end };
    if (token === 'null') return { kind: 'literal', value: null, start, end };
    if (token === 'true' || token === 'false')
      return { kind: 'literal', value: token === 'true', start, end };
    const slot = this.parameters.lastIndexOf(token);
    if (slot >= 0) return { kind: 'local', slot, start, end };
    if (isForbidden(token)) throw new Fault(`'${token}' is out of a rule's reach`, start);
    return { kind: 'name', name: token, start, end };
  }
}

export function parseExpression(text: string): Expression {
  const parser = new Parser(text);
  const node = parser.expression();
  parser.finish();
  return node;
}

export function parseStatement(text: string): Statement {
  const parser = new Parser(text);
  const left = parser.expression();
  const { token, start: sign } = parser;
  let statement: Statement | undefined = left.kind === 'call' ? left : undefined;
  if (/^[-+*/%]?=$/.test(token)) {
    if (left.kind !== 'member' || rootOf(left).kind !== 'this') {
      throw new Fault("only a member of 'this' can be assigned", left.start);
    }
    if (left.guard) throw new Fault("a member after '?.' can't be assigned", left.start);
    parser.advance();
    statement = { kind: 'assignment', left, operator: token.slice(0, -1), right: parser.expression(), sign };
  }
  parser.take(';');
  parser.finish();
  if (!statement) throw new Fault('a statement must be an assignment or a call', left.start);
  return statement;
}

/** The `a` of `a.b.c`. */
export function rootOf(node: Expression): Expression {
  while (node.kind === 'member') node = node.target;
  return node;
}

/** The parts of `a && b && c`. */
export function termsOf(node: Expression, terms: Expression[] = []): Expression[] {
  if (node.kind === 'binary' && node.operator === '&&') return termsOf(node.right, termsOf(node.left, terms));
  terms.push(node);
  return terms;
}

export function childrenOf(node: Expression | Statement): readonly Expression[] {
  switch (node.kind) {
    case 'member':
      return [node.target, node.key];
    case 'call':
      return [node.callee, ...node.args];
    case 'lambda':
      return [node.body];
    case 'unary':
      return [node.operand];
    case 'binary':
    case 'assignment':
      return [node.left, node.right];
    case 'choice':
      return [node.test, node.yes, node.no];
    default:
      return [];
  }
}
