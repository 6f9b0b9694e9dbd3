/** A place in a source file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One error in a program. */
export interface Problem extends Place {
  readonly message: string;
  /** What to do about it. */
  readonly suggestion: string;
  /** The line itself. */
  readonly text: string;
  /** Offsets in the source, once its BOM is gone and its lines end in `\n`. */
  readonly from: number;
  readonly to: number;
}

export interface Span {
  readonly at: number;
  readonly end: number;
}

export type Report = (span: Span, message: string, suggestion: string) => void;

/** A file's text. Its offsets start at `base`, so that one number places a node in the program or a library. */
export class Source {
  #starts: number[] | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
    readonly base = 0,
  ) {}

  problem({ at, end }: Span, message: string, suggestion: string): Problem {
    const from = at - this.base;
    const line = this.lineOf(at);
    const start = this.#starts![line - 1]!;
    const text = this.text.slice(start, (this.#starts![line] ?? this.text.length + 1) - 1);
    const to = Math.max(from, end - this.base);
    return { file: this.file, line, column: from - start + 1, message, suggestion, text, from, to };
  }

  lineOf(at: number): number {
    const starts = (this.#starts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)]);
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= at - this.base) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }
}

const WINDOW = 60;

/** `file:line:column: message; suggestion`, then the line with the fault underlined. */
export function formatProblem({ file, line, column, message, suggestion, text, from, to }: Problem): string {
  const start = Math.max(0, column - 1 - WINDOW);
  const printable = (part: string): string => part.replaceAll('\t', '    ').replace(/\p{Cc}/gu, '?');
  const before = (start > 0 ? '…' : '') + printable(text.slice(start, column - 1));
  const rest = text.slice(column - 1, column - 1 + WINDOW);
  const more = text.length > column - 1 + WINDOW ? '…' : '';
  const mark = '^'.repeat(Math.max(1, printable(rest.slice(0, to - from)).length));
  return [
    `${file}:${line}:${column}: ${message}; ${suggestion}`,
    `${line} | ${before}${printable(rest)}${more}`.trimEnd(),
    `${' '.repeat(String(line).length)} | ${' '.repeat(before.length)}${mark}`,
  ].join('\n');
}

const LISTED = 100;

/** A program that does not compile. */
export class CompileError extends Error {
  override readonly name = 'CompileError';

  constructor(readonly problems: readonly Problem[]) {
    const more = problems.length > LISTED ? [`… and ${problems.length - LISTED} more`] : [];
    super([...problems.slice(0, LISTED).map(formatProblem), ...more].join('\n'));
  }
}
