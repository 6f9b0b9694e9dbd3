import { Fault } from './problem.js';

const SYMBOLS = '- + * / % < > = ! ? : . , ( ) [ ] ; == != <= >= += -= *= /= %= && || ?? => ?.'.split(' ');
/** By the code of the first character, plus 128 times that of any second. */
const SYMBOL_OF = new Map(SYMBOLS.map((symbol) => [codeAt(symbol, 0) + 128 * codeAt(symbol, 1), symbol]));
const WORD = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/uy;
const NUMBER = /0x[\da-f]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?[mdfl]?/iy;
const ESCAPES = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', 0: '\0', '\\': '\\', '"': '"', "'": "'" }),
);

/** 0 past the end, since one read out of bounds slows all later ones. */
function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : 0;
}
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 95;

/** Stands on one token of an expression at a time. */
export class Lexer {
  kind: 'symbol' | 'word' | 'literal' | 'end' = 'end';
  /** A symbol or a word; empty for other tokens. */
  token = '';
  value: string | number = 0;
  start = 0;
  end = 0;
  lastEnd = 0;

  constructor(readonly text: string) {
    this.advance();
  }

  match(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.text)) return false;
    this.end = pattern.lastIndex;
    this.token = this.text.slice(this.start, this.end);
    return true;
  }

  advance(): void {
    const { text } = this;
    let at = (this.lastEnd = this.end);
    let code = codeAt(text, at);
    while ((code <= 32 || code === 0xa0) && at < text.length) code = codeAt(text, ++at);
    this.start = this.end = at;
    this.token = '';
    if (at >= text.length) this.kind = 'end';
    else if (isDigit(code) || (code === 46 && isDigit(codeAt(text, at + 1)))) this.number();
    else if (code === 34 || code === 39) this.string(text[at]!);
    else if (code === 64 && codeAt(text, at + 1) === 34) this.verbatim();
    else if (isLetter(code) && this.plainWord()) return;
    else if (code < 128 && this.symbol(code)) this.kind = 'symbol';
    else if (this.match(WORD)) this.kind = 'word';
    else {
      const advice = /[‘’“”]/.test(text[at]!) ? '; use straight quotes' : '';
      throw new Fault(`unexpected '${String.fromCodePoint(text.codePointAt(at)!)}'${advice}`, at);
    }
  }

  symbol(code: number): boolean {
    const next = codeAt(this.text, this.start + 1);
    // In `a ?.5 : 1` the point is the number's.
    const mayPair = next < 128 && !(next === 46 && isDigit(codeAt(this.text, this.start + 2)));
    this.token = (mayPair ? SYMBOL_OF.get(code + 128 * next) : undefined) ?? SYMBOL_OF.get(code) ?? '';
    this.end = this.start + this.token.length;
    return this.token !== '';
  }

  /** Most words are ASCII, and a loop reads those faster than a pattern. */
  plainWord(): boolean {
    let end = this.start;
    let code;
    do code = codeAt(this.text, ++end);
    while (isLetter(code) || isDigit(code) || code === 36);
    if (code > 127) return false;
    this.kind = 'word';
    this.token = this.text.slice(this.start, (this.end = end));
    return true;
  }

  number(): void {
    this.match(NUMBER);
    const value = Number(this.token);
    this.value = Number.isNaN(value) ? parseFloat(this.token) : value;
    if (!Number.isFinite(this.value)) throw new Fault('this number is too large', this.start);
    this.kind = 'literal';
    this.token = '';
  }

  /** C#'s `@"\d+"`, in which a backslash is itself. */
  verbatim(): void {
    let end = this.text.indexOf('"', this.start + 2);
    while (end >= 0 && this.text[end + 1] === '"') end = this.text.indexOf('"', end + 2);
    if (end < 0) throw new Fault('this string is never closed', this.start);
    this.kind = 'literal';
    this.value = this.text.slice(this.start + 2, end).replaceAll('""', '"');
    this.end = end + 1;
  }

  string(quote: string): void {
    const { text } = this;
    let value = '';
    let at = this.start + 1;
    for (; text[at] !== quote; at++) {
      if (at >= text.length) throw new Fault('this string is never closed', this.start);
      if (text[at] !== '\\') value += text[at];
      else if (/^u[\da-fA-F]{4}/.test(text.slice(at + 1, at + 6))) {
        value += String.fromCharCode(parseInt(text.slice(at + 2, at + 6), 16));
        at += 5;
      } else if (ESCAPES.has(text[at + 1]!)) value += ESCAPES.get(text[++at]!);
      else throw new Fault(`unknown escape '${text.slice(at, at + 2)}'; in @"…" a backslash is itself`, at);
    }
    this.kind = 'literal';
    this.value = value;
    this.end = at + 1;
  }
}
