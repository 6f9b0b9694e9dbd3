import type { Report, Source, Span } from './problem.js';

export interface Token extends Span {
  /** `name`, `int`, `float`, `string`, `end`, or the keyword or symbol itself. */
  readonly kind: string;
  /** As written; for a string, its value. */
  readonly text: string;
}

/** A line with its continuations, and the lines indented under it. */
export interface Line {
  readonly tokens: Token[];
  readonly children: Line[];
  /** Its error has been reported already. */
  broken: boolean;
}

/** The reserved words. */
export const KEYWORDS: readonly string[] =
  'class def static create return this if else switch case enum type true false null'.split(' ');
export const MAX_NESTING = 100;

const RESERVED = /* @__PURE__ */ new Map([
  ...KEYWORDS.map((word) => [word, word] as const),
  ['Enum', 'enum'],
]);
const PAIRS = /* @__PURE__ */ new Set('&& || == != <= >= ++ -- += -= *= /= %= =>'.split(' '));
const SINGLES = '!<>+-*/%=.[]?:(){},|';
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  0: '\0',
  '\\': '\\',
  '"': '"',
  "'": "'",
};
const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const NUMBER = /\d+(\.\d+)?([eE][+-]?\d+)?/y;
const BLANKS = /[^\S\n]*/y;
const STRAYS: Record<string, string> = {
  "'": 'strings are in double quotes',
  '“': 'strings are in straight double quotes',
  '”': 'strings are in straight double quotes',
  ';': 'a statement ends with its line, so remove it',
  '&': "write '&&' for 'and'",
};

function matchAt(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

class Lexer {
  readonly top: Line[] = [];
  readonly #open = [{ indent: '', lines: this.top }];
  #line: Line = { tokens: [], children: [], broken: false };
  #indent = '';
  #brackets = 0;

  constructor(
    readonly source: Source,
    readonly report: Report,
  ) {}

  read(): void {
    const { text } = this.source;
    for (let start = 0; start < text.length;) {
      const newline = text.indexOf('\n', start);
      const end = newline < 0 ? text.length : newline;
      const first = matchAt(BLANKS, text, start);
      if (first < end && text[first] !== '#') {
        const indent = text.slice(start, first).replace(/[^\t ]/g, ' ');
        // Only a deeper line goes on with an open bracket, so a forgotten ')' spoils one line and not the file.
        const continues =
          this.#brackets > 0 && (indent.length > this.#indent.length || ')]}'.includes(text[first]!));
        if (!continues) this.#startLine(indent, start);
        for (let at = first; at < end;) at = this.#token(at, end);
      }
      start = end + 1;
    }
  }

  #fail(at: number, end: number, message: string, suggestion: string): void {
    const { base } = this.source;
    if (!this.#line.broken) this.report({ at: base + at, end: base + end }, message, suggestion);
    this.#line.broken = true;
  }

  // Indents are compared as text, never by width, so no reading depends on the size of a tab.
  #startLine(indent: string, at: number): void {
    const open = this.#open;
    const inner = open.at(-1)!;
    const line: Line = (this.#line = { tokens: [], children: [], broken: false });
    this.#indent = indent;
    this.#brackets = 0;
    const level = open.findLastIndex((block) => block.indent === indent);
    const fail = (message: string, suggestion: string): void =>
      this.#fail(at, at + indent.length, message, suggestion);
    if (level >= 0) open.length = level + 1;
    else if (this.top.length === 0) open[0]!.indent = indent;
    else if (indent.startsWith(inner.indent)) {
      if (open.length <= MAX_NESTING) open.push({ indent, lines: inner.lines.at(-1)!.children });
      else fail(`blocks are nested more than ${MAX_NESTING} deep`, 'move the inner ones into a method');
    } else if (inner.indent.startsWith(indent)) {
      fail('this line is indented like no block above it', 'line it up with the block that it belongs to');
    } else {
      fail(
        'tabs and spaces are mixed, so the depth of this line depends on the width of a tab',
        'indent it the way the lines above it are indented',
      );
    }
    open.at(-1)!.lines.push(line);
  }

  #push(kind: string, text: string, at: number, end: number): number {
    const { base } = this.source;
    this.#line.tokens.push({ kind, text, at: base + at, end: base + end });
    return end;
  }

  #token(at: number, lineEnd: number): number {
    const { text } = this.source;
    const char = text[at]!;
    if (char === ' ' || char === '\t') return at + 1;
    if (char === '#') return lineEnd;
    if (char === '"') return this.#string(at, lineEnd);
    if (char >= '0' && char <= '9') {
      const digits = text.slice(at, matchAt(NUMBER, text, at));
      return this.#push(/\D/.test(digits) ? 'float' : 'int', digits, at, at + digits.length);
    }
    const end = matchAt(NAME, text, at);
    if (end > at) {
      const word = text.slice(at, end);
      return this.#push(RESERVED.get(word) ?? 'name', word, at, end);
    }
    const pair = text.slice(at, at + 2);
    if (PAIRS.has(pair)) return this.#push(pair, pair, at, at + 2);
    if (pair === '//') {
      this.#fail(at, at + 2, "'//' is not a comment", "a comment starts with '#'");
      return lineEnd;
    }
    if (SINGLES.includes(char)) {
      if ('([{'.includes(char)) this.#brackets++;
      else if (')]}'.includes(char)) this.#brackets--;
      return this.#push(char, char, at, at + 1);
    }
    if (/\S/.test(char) && !this.#line.broken) {
      const code = text.codePointAt(at)!;
      const stray = String.fromCodePoint(code);
      const shown = /\p{C}/u.test(stray) ? `U+${code.toString(16).padStart(4, '0')}` : `'${stray}'`;
      this.#fail(at, at + stray.length, `${shown} means nothing here`, STRAYS[char] ?? 'remove it');
    }
    return at + 1;
  }

  #string(start: number, lineEnd: number): number {
    const { text } = this.source;
    let value = '';
    let from = start + 1;
    for (let at = from; at < lineEnd; at++) {
      if (text[at] === '"') return this.#push('string', value + text.slice(from, at), start, at + 1);
      if (text[at] !== '\\' || at + 1 === lineEnd) continue;
      const hex = /^u([\da-fA-F]{4})/.exec(text.slice(at + 1, at + 6))?.[1];
      const escaped = hex ? String.fromCharCode(parseInt(hex, 16)) : ESCAPES[text[at + 1]!];
      if (escaped === undefined) {
        this.#fail(at, at + 2, `'\\${text[at + 1]}' is not an escape`, 'use \\n, \\t, \\", \\\\ or \\u2660');
      }
      value += text.slice(from, at) + (escaped ?? '');
      at += hex ? 5 : 1;
      from = at + 1;
    }
    this.#fail(start, lineEnd, 'this string is not closed', 'end it with " on the same line');
    this.#brackets = 0;
    return lineEnd;
  }
}

/** The source as a tree of lines. */
export function readLines(source: Source, report: Report): Line[] {
  const lexer = new Lexer(source, report);
  lexer.read();
  return lexer.top;
}
