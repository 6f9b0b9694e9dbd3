import type { Spot } from './definition.js';
import { Follower } from './follow.js';
import { parseConditions, parseRules, type Report } from './parse-rules.js';
import { RuleError, type Problem } from './problem.js';
import { findUnreachable } from './reach.js';
import { namesOfType, open, type Opened, type RuleSource } from './read.js';
import type { Host } from './run.js';
import type { Expression, Statement } from './syntax.js';

/** What the checker may know of the world in which the rules will run. */
export interface CheckOptions {
  /** That of bytes with no byte order mark, such as `windows-1252`. Default: what XML declares, or UTF-8. */
  readonly encoding?: string;
  /** With it, names that the host lacks are errors. */
  readonly host?: Host;
  /** An object like those that the rules will run against. With it, members that it lacks are errors. */
  readonly sample?: object;
  /** For a file of several sets: a sample for each type. */
  readonly samples?: Readonly<Record<string, object>>;
}

const MAX_PROBLEMS = 200;

export function checkOpened(
  { file, place, warnings }: Opened,
  { host, sample, samples = {} }: CheckOptions,
): Problem[] {
  const problems: Problem[] = [...warnings];
  file.sets.forEach((set, index) => {
    const report: Report = (at, spot, message, severity = 'error') => {
      if (problems.length >= MAX_PROBLEMS * (severity === 'error' ? 2 : 1)) return;
      problems.push({
        severity,
        message,
        ...(at >= 0 && { rule: set.rules[at]!.name }),
        ...place(index, at, spot),
      });
    };
    const type = namesOfType(set).find((name) => Object.hasOwn(samples, name));
    const named = parseConditions(set.conditions, report);
    const world = {
      host,
      sample: type === undefined ? sample : samples[type],
      conditions: set.conditions ?? {},
      isLoose: set.loose === true,
    };
    const parsed = [...parseRules(set.rules, report)];
    function visit(at: number, node: Expression | Statement | undefined, text: string, spot: Spot): void {
      if (!node || problems.length >= 2 * MAX_PROBLEMS) return;
      const lead = spot.condition === undefined ? '' : `condition '${spot.condition}': `;
      new Follower(text, world, (message, offset, severity) =>
        report(at, { ...spot, offset }, lead + message, severity),
      ).follow(node);
    }
    for (const [condition, tree] of named.trees)
      visit(-1, tree, world.conditions[condition]!, { part: 'if', condition });
    set.rules.forEach((rule, at) => {
      visit(at, parsed[at]!.if, rule.if, { part: 'if' });
      for (const part of ['then', 'else'] as const) {
        rule[part]?.forEach((text, statement) =>
          visit(at, parsed[at]![part][statement], text, { part, statement }),
        );
      }
    });
    findUnreachable(set, named, parsed, report);
  });
  return problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

/** Finds syntax errors, unknown members, spare arguments, and rules that can't be reached, without running any. */
export function checkRules(source: RuleSource, options: CheckOptions = {}): Problem[] {
  try {
    return checkOpened(open(source, undefined, options.encoding), options);
  } catch (error) {
    if (error instanceof RuleError) return [...error.problems];
    throw error;
  }
}
