import type { Step } from './trace.js';

/** A fault in a set of rules, found without running it. */
export interface Problem {
  /** A warning does not stop the rules from loading. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly rule?: string;
  /** Counted from 1. Absent for rules that came from no text. */
  readonly line?: number;
  readonly column?: number;
}

/** A problem as compilers print it: `file:line:column: message`. */
export function formatProblem({ severity, message, rule, line, column }: Problem, file?: string): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return [place, severity === 'warning' && 'warning', rule !== undefined && `rule '${rule}'`, message]
    .filter(Boolean)
    .join(': ');
}

interface Details {
  readonly problems?: readonly Problem[];
  readonly rules?: readonly string[];
  readonly trace?: readonly Step[] | undefined;
  readonly cause?: unknown;
}

/** Rules that can't be loaded, or a run that failed and was undone. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  /** Each fault of rules that can't be loaded, with its place. Empty for a run. */
  readonly problems: readonly Problem[];
  /** The rule that threw, or those that kept waking each other. */
  readonly rules: readonly string[];
  /** The steps up to the failure, for a traced run. */
  readonly trace: readonly Step[];

  constructor(message: string, { problems = [], rules = [], trace = [], ...options }: Details = {}) {
    super(message, options);
    [this.problems, this.rules, this.trace] = [problems, rules, trace];
  }
}

export function loadError(problems: readonly Problem[], file?: string): RuleError {
  const lines = problems.slice(0, 20).map((problem) => formatProblem(problem, file));
  if (problems.length > 20) lines.push(`and ${problems.length - 20} more`);
  return new RuleError(lines.join('\n'), { problems });
}

/** A fault at an offset in an expression or a file. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
