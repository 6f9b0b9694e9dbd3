import { MAX_NESTING, type Line, type Token } from './lexer.js';
import type { Span } from './problem.js';
import type { Expression, Field, FunctionSyntax, Name, Parameter, TypeSyntax } from './tree.js';

/** Abandons one line. It is no `Error`, since a stack trace for each bad line would be slow. */
export class Mistake {
  constructor(
    readonly span: Span,
    readonly message: string,
    readonly suggestion: string,
  ) {}
}

const LEVELS = [['||'], ['&&'], ['==', '!='], ['<', '>', '<=', '>='], ['+', '-'], ['*', '/', '%']];
const PRECEDENCE = /* @__PURE__ */ new Map(LEVELS.flatMap((level, i) => level.map((text) => [text, i + 1])));

type BodyReader = (owner: Span) => Pick<FunctionSyntax, 'body' | 'returnsValue'>;

/** Parses the expressions and types of one line. */
export class LineParser {
  /** Whether the lines under this one have been parsed. */
  tookBlock = false;
  #index = 0;
  #depth = 0;
  readonly #tokens: readonly Token[];
  readonly #last: Token;

  constructor(
    readonly line: Line,
    readonly readBody: BodyReader,
  ) {
    this.#tokens = line.tokens;
    const end = line.tokens.at(-1)?.end ?? 0;
    this.#last = { kind: 'end', text: '', at: end, end };
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#index + ahead] ?? this.#last;
  }

  /** Where the last token that was read ends. */
  get end(): number {
    return this.#tokens[this.#index - 1]?.end ?? this.#last.end;
  }

  next(): Token {
    return this.#tokens[this.#index++] ?? this.#last;
  }

  accept(kind: string): boolean {
    if (this.peek().kind !== kind) return false;
    this.#index++;
    return true;
  }

  unexpected(wanted: string, suggestion: string): never {
    const token = this.peek();
    const found =
      token.kind === 'end'
        ? 'the line ends'
        : `found ${token.kind === 'string' ? 'a string' : `'${token.text}'`}`;
    throw new Mistake(token, `expected ${wanted}, but ${found}`, suggestion);
  }

  expect(kind: string, suggestion = `add '${kind}'`): void {
    if (!this.accept(kind)) this.unexpected(`'${kind}'`, suggestion);
  }

  finish(suggestion = 'write one statement on a line'): void {
    const { kind } = this.peek();
    if (kind === 'end') return;
    this.unexpected('the end of the line', kind === '=' ? "to compare, write '=='" : suggestion);
  }

  name(what: string): Name {
    if (this.peek().kind === 'name') return this.next();
    return this.unexpected(
      what,
      this.#atWord() ? 'that is a keyword, so choose another name' : 'write a name here',
    );
  }

  /** A member's name, which may be a keyword, as in `card.type`. */
  word(what: string): Name {
    return this.#atWord() ? this.next() : this.unexpected(what, 'write a name here');
  }

  #atWord(): boolean {
    const { kind, text } = this.peek();
    return kind === 'name' || (kind !== 'string' && /^[a-zA-Z]/.test(text));
  }

  list<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(close)) {
      if (this.peek().kind !== 'end') items.push(item());
      if (this.peek().kind !== close && !this.accept(',')) {
        this.unexpected(`',' or '${close}'`, `put ',' between items, and close them with '${close}'`);
      }
    }
    return items;
  }

  #descend(): void {
    if (++this.#depth > MAX_NESTING) {
      const message = `this is nested more than ${MAX_NESTING} deep`;
      throw new Mistake(this.peek(), message, 'put the inner parts in variables');
    }
  }

  parameters(): Parameter[] {
    this.expect('(', 'parameters go in brackets, even when there are none');
    return this.list(')', () => {
      const isBare = [',', ')', 'end'].includes(this.peek(1).kind);
      const declared = isBare ? undefined : this.type();
      return { declared, name: this.name("a parameter's name") };
    });
  }

  type(): TypeSyntax {
    const depth = this.#depth;
    this.#descend();
    let type: TypeSyntax;
    if (this.accept('{')) {
      const fields = this.list('}', () => {
        const name = this.word("a field's name");
        this.expect('=', 'write each field like Foo=type int');
        this.expect('type', 'write each field like Foo=type int');
        return { name, of: this.type() };
      });
      type = { kind: 'object', fields };
    } else if (this.accept('|')) {
      this.expect('(');
      const parameters = this.list(')', () => this.type());
      type = { kind: 'closure', parameters, result: this.accept('=>') ? this.type() : undefined };
    } else type = { kind: 'named', name: this.name('a type') };
    while (this.accept('[')) {
      this.#descend();
      this.expect(']', 'an array type is written like Card[]');
      type = { kind: 'array', item: type };
    }
    this.#depth = depth;
    return type;
  }

  expression(): Expression {
    this.#descend();
    let result = this.#binary(1);
    if (this.accept('?')) {
      const yes = this.expression();
      this.expect(':', 'write it like test ? a : b');
      const no = this.expression();
      result = { kind: 'choice', at: result.at, end: no.end, test: result, yes, no };
    }
    this.#depth--;
    return result;
  }

  #binary(lowest: number): Expression {
    let left = this.#unary();
    for (;;) {
      const precedence = PRECEDENCE.get(this.peek().kind) ?? 0;
      if (precedence < lowest) return left;
      const operator = this.next().kind;
      const right = this.#binary(precedence + 1);
      left = { kind: 'binary', at: left.at, end: right.end, operator, left, right };
    }
  }

  #unary(): Expression {
    const { kind, at } = this.peek();
    if (kind !== '!' && kind !== '-' && kind !== '++' && kind !== '--') return this.#postfix();
    this.next();
    // The sign belongs to the number, or the least int could not be written.
    if (kind === '-' && ['int', 'float'].includes(this.peek().kind)) return this.#number(at, -1);
    this.#descend();
    const operand = this.#unary();
    this.#depth--;
    const { end } = operand;
    if (kind.length === 1) return { kind: 'unary', at, end, operator: kind, operand };
    return { kind: 'step', at, end, by: kind === '++' ? 1 : -1, isPrefix: true, target: operand };
  }

  #postfix(): Expression {
    const { at } = this.peek();
    for (let object = this.#primary(); ;) {
      const { kind } = this.peek();
      if (this.accept('.')) {
        const name = this.word("a member's name");
        object = { kind: 'member', at, end: this.end, object, name };
      } else if (this.accept('(')) {
        const args = this.list(')', () => this.expression());
        object = { kind: 'call', at, end: this.end, callee: object, args };
      } else if (this.accept('[')) {
        const index = this.expression();
        this.expect(']');
        object = { kind: 'index', at, end: this.end, object, index };
      } else if (this.accept('++') || this.accept('--')) {
        object = {
          kind: 'step',
          at,
          end: this.end,
          by: kind === '++' ? 1 : -1,
          isPrefix: false,
          target: object,
        };
      } else return object;
    }
  }

  #number(at: number, sign: 1 | -1): Expression {
    const { kind, text, end } = this.next();
    const value = sign * Number(text);
    if (kind === 'int' && value === (value | 0)) return { kind, at, end, value: value | 0 };
    if (kind === 'float' && Number.isFinite(value)) return { kind, at, end, value };
    const advice =
      kind === 'int' ? "the largest is 2147483647, so add '.0' for a float" : 'use a smaller one';
    throw new Mistake(
      { at, end },
      `this number is too large for ${kind === 'int' ? 'an int' : 'a float'}`,
      advice,
    );
  }

  #fields(): Field[] {
    return this.list('}', () => {
      const name = this.word("a field's name");
      this.expect('=', 'write each field like X=6');
      return { name, value: this.expression() };
    });
  }

  #create(at: number): Expression {
    if (this.accept('{')) {
      const fields = this.#fields();
      return { kind: 'object', at, end: this.end, fields };
    }
    if (this.peek(1).kind === '[') {
      const of = this.type();
      return { kind: 'array', at, end: this.end, items: [], of };
    }
    const name = this.name("a class's name or '{'");
    const args = this.accept('(') ? this.list(')', () => this.expression()) : [];
    const fields = this.accept('{') ? this.#fields() : [];
    return { kind: 'create', at, end: this.end, name, args, fields };
  }

  #closure(at: number): Expression {
    const parameters = this.parameters();
    this.expect('=>', 'a closure is written |(value)=> and then a block');
    const name = { text: '', at, end: this.end };
    const value = this.peek().kind === 'end' ? undefined : this.expression();
    const body: ReturnType<BodyReader> = value
      ? { body: [{ kind: 'return', at: value.at, end: value.end, value }], returnsValue: true }
      : this.readBody(name);
    return { kind: 'closure', at, end: this.end, syntax: { name, isStatic: false, parameters, ...body } };
  }

  #primary(): Expression {
    const token = this.peek();
    const { kind, at, end } = token;
    if (kind === 'int' || kind === 'float') return this.#number(at, 1);
    this.#index++;
    switch (kind) {
      case 'name':
        return { kind, at, end, name: token };
      case 'string':
        return { kind, at, end, value: token.text };
      case 'true':
      case 'false':
        return { kind: 'bool', at, end, value: kind === 'true' };
      case 'null':
        return { kind, at, end };
      case 'this':
        return { kind, at, end };
      case 'create':
        return this.#create(at);
      case '|':
        return this.#closure(at);
      case 'type': {
        const of = this.type();
        return { kind: 'blank', at, end: this.end, of };
      }
      case '[': {
        const items = this.list(']', () => this.expression());
        return { kind: 'array', at, end: this.end, items };
      }
      case '(': {
        const inner = this.expression();
        this.expect(')', this.peek().kind === '=' ? "to compare, write '=='" : 'close the bracket');
        return inner;
      }
    }
    this.#index--;
    const advice =
      kind === '{' ? 'an object is written create {X=6}' : 'write a number, a string or a name here';
    return this.unexpected('a value', advice);
  }
}
