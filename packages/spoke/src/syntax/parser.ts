import { readLines, type Line } from './lexer.js';
import { LineParser, Mistake } from './line-parser.js';
import type { Report, Source, Span } from './problem.js';
import { didYouMean } from './spelling.js';
import type { Case, ClassSyntax, Expression, FileSyntax, FunctionSyntax, Statement } from './tree.js';

const ASSIGNMENTS = /* @__PURE__ */ new Set(['=', '+=', '-=', '*=', '/=', '%=']);
const FOREIGN_WORDS = /* @__PURE__ */ new Map([
  ['while', "a loop is written 'condition=>' and then a block"],
  ['for', "a loop over an array is written 'array=>|(value,index)' and then a block"],
  ['elif', "write 'else if'"],
  ['break', "leave a loop by its condition, or with 'return'"],
  ['continue', "put the rest of the loop under an 'if'"],
  ...['var', 'let', 'const', 'int', 'float', 'string', 'bool'].map(
    (word) => [word, `a variable is made by its first assignment, so leave out '${word}'`] as const,
  ),
]);

const spanOf = ({ tokens }: Line): Span => ({ at: tokens[0]?.at ?? 0, end: tokens.at(-1)?.end ?? 0 });

class Parser {
  readonly file: FileSyntax = { classes: [], enums: [], functions: [], doubtful: new Set() };
  #returnsValue = false;

  constructor(
    readonly report: Report,
    readonly isLibrary: boolean,
  ) {}

  /** Parses one line. A mistake is reported, and gives `undefined`. */
  #attempt<T>(line: Line, parse: (parser: LineParser) => T): T | undefined {
    const parser: LineParser = new LineParser(line, (owner) => this.#body(parser, owner));
    try {
      if (!line.broken) {
        const result = parse(parser);
        parser.finish();
        if (parser.tookBlock || line.children.length === 0) return result;
        const message = 'this line is indented, but the line above opens no block';
        this.report(spanOf(line.children[0]!), message, 'line it up with the line above');
        this.#doubt(line.children);
        return result;
      }
    } catch (mistake) {
      if (!(mistake instanceof Mistake)) throw mistake;
      this.report(mistake.span, mistake.message, mistake.suggestion);
    }
    this.#doubt([line], false);
    return undefined;
  }

  #doubt(lines: readonly Line[], deeply = true): void {
    for (const { tokens, children } of lines) {
      for (const { kind, text } of tokens) if (kind === 'name') this.file.doubtful.add(text);
      if (tokens[0]?.kind === 'return') this.#returnsValue = true;
      if (deeply) this.#doubt(children);
    }
  }

  declaration(line: Line): void {
    const parsed = this.#attempt(line, (parser) => {
      if (this.isLibrary && parser.accept('def')) return this.file.functions.push(this.#method(parser));
      const { kind, text } = parser.peek();
      if (kind !== 'class' && kind !== 'enum') {
        const advice =
          didYouMean(text, ['class', 'enum']) ?? "code goes in a method, such as 'def ()' of 'class Main'";
        parser.unexpected("'class' or 'enum'", advice);
      }
      parser.next();
      const name = parser.name(`the ${kind}'s name`);
      parser.finish(`a ${kind}'s members go on the lines under it, and there is no inheritance`);
      parser.tookBlock = true;
      if (kind === 'enum') {
        const items = line.children.flatMap(
          (child) => this.#attempt(child, (item) => this.#item(item)) ?? [],
        );
        return this.file.enums.push({ name, items });
      }
      return this.file.classes.push(this.#members({ name, fields: [], methods: [] }, line.children));
    });
    if (parsed !== undefined) return;
    this.#doubt(line.children);
    if (line.tokens[0]?.kind === 'class') {
      this.#members({ name: line.tokens[0], fields: [], methods: [] }, line.children);
    }
  }

  #item(parser: LineParser): FileSyntax['enums'][number]['items'][number] {
    return {
      name: parser.word("an item's name"),
      value: parser.accept('=') ? parser.expression() : undefined,
    };
  }

  #members(owner: ClassSyntax, lines: readonly Line[]): ClassSyntax {
    for (const line of lines) {
      const parsed = this.#attempt(line, (parser) => {
        if (parser.accept('def')) return owner.methods.push(this.#method(parser));
        const advice = "a field is written like Total=0, and a method starts with 'def'";
        const name = parser.word("a field or 'def'");
        parser.expect('=', name.text === 'static' ? "write 'def static'" : advice);
        const value = parser.expression();
        parser.finish();
        return owner.fields.push({ name, value });
      });
      if (parsed !== undefined) continue;
      const [first, second] = line.tokens;
      if (first && second?.kind === '=') {
        owner.fields.push({ name: first, value: { kind: 'broken', ...spanOf(line) } });
      } else if (first?.kind === 'def' && second?.kind === '(')
        this.file.doubtful.add(`${owner.name.text}()`);
      this.#block(line.children);
    }
    return owner;
  }

  #method(parser: LineParser): FunctionSyntax {
    const isStatic = parser.accept('static');
    const { at, end, kind } = parser.peek();
    const name = kind === '(' && !isStatic ? { text: '', at, end } : parser.name("the method's name");
    const parameters = parser.parameters();
    const result = parser.accept(':') && parser.peek().kind !== 'end' ? parser.type() : undefined;
    parser.finish("a method's body goes on the lines under it");
    return { name, isStatic, parameters, result, ...this.#body(parser) };
  }

  #body(parser: LineParser, owner?: Span): Pick<FunctionSyntax, 'body' | 'returnsValue'> {
    const outer = this.#returnsValue;
    this.#returnsValue = false;
    const body = this.#blockUnder(parser, owner);
    const returnsValue = this.#returnsValue;
    this.#returnsValue = outer;
    return { body, returnsValue };
  }

  /** The block under a line. With an `owner` to blame, it may not be empty. */
  #blockUnder(parser: LineParser, owner?: Span): Statement[] {
    parser.finish('the block goes on the lines under this one, with no braces or colon');
    parser.tookBlock = true;
    if (owner && parser.line.children.length === 0) {
      this.report(owner, 'this needs a block', 'indent the lines that belong to it');
    }
    return this.#block(parser.line.children);
  }

  #block(lines: readonly Line[]): Statement[] {
    const statements: Statement[] = [];
    for (let index = 0; index < lines.length; index++) {
      let line = lines[index]!;
      if (line.tokens[0]?.kind === 'switch' && line.children.length === 0) {
        // Cases may stand level with their switch.
        const first = index + 1;
        while (lines[index + 1]?.tokens[0]?.kind === 'case') index++;
        line = { ...line, children: lines.slice(first, index + 1) };
      }
      const parsed = this.#attempt(line, (parser) => this.#statement(parser, statements.at(-1)));
      if (parsed === 'joined') continue;
      if (parsed) statements.push(parsed);
      else {
        const isSwitch = line.tokens[0]?.kind === 'switch';
        const body = isSwitch
          ? this.#cases(line.children).flatMap((one) => one.body)
          : this.#block(line.children);
        statements.push({ kind: 'broken', ...spanOf(line), body });
      }
    }
    return statements;
  }

  #else(parser: LineParser, span: Span, previous: Statement | undefined): Statement | 'joined' {
    const isOpen = previous?.kind === 'if' && !previous.otherwise;
    if (!isOpen && previous?.kind !== 'broken') {
      throw new Mistake(span, "this 'else' follows no 'if'", "line it up with its 'if'");
    }
    const test = parser.accept('if') ? parser.expression() : undefined;
    const body = this.#blockUnder(parser, span);
    if (!isOpen) return { kind: 'broken', ...span, body };
    if (test) previous.branches.push({ test, body });
    else previous.otherwise = body;
    return 'joined';
  }

  #statement(parser: LineParser, previous: Statement | undefined): Statement | 'joined' {
    const span = spanOf(parser.line);
    const { at, end } = span;
    const first = parser.peek();
    if (parser.accept('else')) return this.#else(parser, span, previous);
    if (parser.accept('if')) {
      const test = parser.expression();
      return { kind: 'if', at, end, branches: [{ test, body: this.#blockUnder(parser, span) }] };
    }
    if (parser.accept('return')) {
      if (parser.peek().kind === 'end') return { kind: 'return', at, end };
      this.#returnsValue = true;
      return { kind: 'return', at, end, value: parser.expression() };
    }
    if (parser.accept('switch')) {
      const value = parser.expression();
      parser.finish('the cases go on the lines under this one');
      parser.tookBlock = true;
      if (parser.line.children.length === 0)
        this.report(span, 'this switch has no cases', "add 'case 1:' under it");
      return { kind: 'switch', at, end, value, cases: this.#cases(parser.line.children) };
    }
    if (['case', 'def', 'class', 'enum'].includes(first.kind)) {
      const home =
        { case: "under a 'switch'", def: 'one level under its class' }[first.kind] ?? 'at no indent';
      throw new Mistake(first, `'${first.text}' can't stand here`, `put it ${home}`);
    }
    const foreign = first.kind === 'name' && FOREIGN_WORDS.get(first.text);
    if (foreign && ['name', 'true', 'end'].includes(parser.peek(1).kind)) {
      throw new Mistake(first, `Spoke has no '${first.text}' statement`, foreign);
    }
    const target = parser.expression();
    if (parser.accept('=>')) return this.#loop(parser, span, target);
    if (ASSIGNMENTS.has(parser.peek().kind)) {
      const operator = parser.next().kind.slice(0, -1);
      return { kind: 'assign', at, end, operator, target, value: parser.expression() };
    }
    if (foreign && parser.line.children.length > 0) {
      throw new Mistake(first, `Spoke has no '${first.text}' statement`, foreign);
    }
    parser.finish(didYouMean(first.text, ['return', 'switch', 'else', 'create']));
    return { kind: 'expression', at, end, value: target };
  }

  #loop(parser: LineParser, span: Span, subject: Expression): Statement {
    if (parser.peek().kind === 'end') {
      return { kind: 'while', ...span, test: subject, body: this.#blockUnder(parser, span) };
    }
    if (!parser.accept('|')) return { kind: 'apply', ...span, array: subject, closure: parser.expression() };
    parser.expect('(', 'write it like array=>|(value,index)');
    const names = parser.list(')', () => parser.name('a name for the item'));
    if (names.length > 2)
      throw new Mistake(names[2]!, 'a loop gives only an item and its index', 'remove this');
    const value = parser.accept('=>') && parser.peek().kind !== 'end' ? parser.expression() : undefined;
    const body: Statement[] = value
      ? [{ kind: 'expression', at: value.at, end: value.end, value }]
      : this.#blockUnder(parser, span);
    return { kind: 'each', ...span, array: subject, names, body };
  }

  #cases(lines: readonly Line[]): Case[] {
    const cases: Case[] = [];
    let values: Expression[] = [];
    let isDefault = false;
    let hasDefault = false;
    for (const line of lines) {
      const body = this.#attempt(line, (parser) => {
        const first = parser.peek();
        if (first.kind === 'else' || (first.kind === 'name' && first.text === 'default')) {
          if (hasDefault) throw new Mistake(first, "this switch has an 'else' already", 'remove one of them');
          parser.next();
          isDefault = hasDefault = true;
        } else {
          parser.expect('case', "a switch holds 'case 1:' lines, and perhaps an 'else'");
          do values.push(parser.expression());
          while (parser.accept(','));
        }
        parser.accept(':');
        return this.#blockUnder(parser);
      });
      if (line.children.length === 0 && line !== lines.at(-1)) continue;
      cases.push({ values, isDefault, body: body ?? this.#block(line.children) });
      values = [];
      isDefault = false;
    }
    return cases;
  }
}

/** Parses as much of a file as it can, and reports the rest. */
export function parse(source: Source, report: Report, isLibrary = false): FileSyntax {
  const parser = new Parser(report, isLibrary);
  for (const line of readLines(source, report)) parser.declaration(line);
  return parser.file;
}
