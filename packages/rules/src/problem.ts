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

/** Rules that can't be loaded. */
export class RuleFileError extends Error {
  override readonly name = 'RuleFileError';

  constructor(
    readonly problems: readonly Problem[],
    file?: string,
  ) {
    const lines = problems.slice(0, 20).map((problem) => formatProblem(problem, file));
    super([...lines, ...(problems.length > 20 ? [`and ${problems.length - 20} more`] : [])].join('\n'));
  }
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
