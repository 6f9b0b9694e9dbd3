import { linkRules, literalAssignment, split, type Comparison } from './comparisons.js';
import { Compiler, costOf, type Closure, type Mode } from './compile.js';
import { byPriority, type Rule, type RuleSetDefinition } from './definition.js';
import { parseConditions, parseRules, type Conditions, type ParsedRule, type Report } from './parse-rules.js';
import { RuleFileError, type Problem } from './problem.js';
import { pathOf, readsOf, shortened, type Path } from './reads.js';
import type { Step } from './trace.js';
import { truth } from './values.js';
import { awaitedStatement, awaitedTest, journaled } from './waiting.js';
import { watched } from './watch.js';

export interface Definition<Facts> extends Pick<RuleSetDefinition, 'conditions'> {
  readonly rules: readonly Rule<Facts>[];
}

export interface Branch {
  /** Runs its statements. */
  readonly act: Closure;
  /** Where all that it does is `this.member = literal`, as in a row of a table, that is kept as data too. */
  readonly member: string | undefined;
  readonly literal: unknown;
  readonly halts: boolean;
  /** Undefined for a function, whose writes are known only once it has run. */
  readonly writes: readonly Path[] | undefined;
  /** The lists of rules that read what it writes. They are found when it first runs. */
  wakes: readonly (readonly number[])[] | undefined;
  wakingCost: number;
  /** It is known to wake nothing, and neither halts nor retires its rule. */
  isQuiet: boolean;
}

export interface Compiled {
  readonly rule: Rule<never>;
  readonly name: string;
  readonly once: boolean;
  /** The work of one look at it. */
  readonly cost: number;
  /** The condition is these comparisons, and then the test. A rule with an `else` has only a test. */
  readonly comparisons: Comparison | undefined;
  readonly test: Closure | undefined;
  /** Undefined for a function. */
  readonly reads: readonly Path[] | undefined;
  /** Undefined where there is nothing to do. */
  readonly yes: Branch | undefined;
  readonly no: Branch | undefined;
}

export function stepOf(rule: Rule<never>, result: Step['result']): Step & { changes: never[] } {
  return {
    rule: rule.name,
    result,
    condition: typeof rule.if === 'string' ? rule.if : '',
    values: {},
    changes: [],
  };
}

function traced(rule: Rule<never>, test: Closure, isAsync: boolean): Closure {
  const begin: Closure = (_, run) => {
    const step = stepOf(rule, 'else');
    run.steps!.push(step);
    run.values = step.values;
    run.changes = step.changes;
  };
  const open = isAsync ? journaled(begin) : begin;
  return (facts, run) => {
    open(facts, run);
    const holds = truth(test(facts, run));
    run.values = undefined;
    if (holds) Object.assign(run.steps!.at(-1)!, { result: 'then' });
    return holds;
  };
}

function compileCondition(
  rule: Rule<never>,
  parsed: ParsedRule,
  mode: Mode,
): [Comparison | undefined, Closure | undefined] {
  let test: Closure;
  if (typeof rule.if === 'string') {
    const compiler = new Compiler(rule.if, mode);
    const hasElse = Boolean(rule.haltAfterElse || typeof rule.else === 'function' || rule.else?.length);
    const [first, others] = compiler.isPlain && !hasElse ? split(parsed.if!) : [undefined, [parsed.if!]];
    if (first) return [first, compiler.all(others)];
    test = compiler.all(others)!;
  } else test = watched(rule.if, true);
  if (mode.isAsync) test = journaled(test);
  if (mode.isTraced) test = traced(rule, test, mode.isAsync);
  return [undefined, mode.isAsync ? awaitedTest(test) : test];
}

function inOrder(statements: readonly Closure[]): Closure {
  if (statements.length === 1) return statements[0]!;
  return (facts, run) => {
    for (let at = 0; at < statements.length; at++) statements[at]!(facts, run);
  };
}

function compileRule(rule: Rule<never>, parsed: ParsedRule, mode: Mode, named: Conditions): Compiled {
  let length = typeof rule.if === 'string' ? rule.if.length : 0;
  function branch(part: 'then' | 'else', halts = false): Branch | undefined {
    const body = rule[part] ?? [];
    if (typeof body !== 'function' && body.length === 0 && !halts) return undefined;
    const writes: Path[] = [];
    const statements =
      typeof body === 'function'
        ? [watched(body, false)]
        : parsed[part].map((node, at) => {
            if (node!.kind === 'assignment') writes.push(shortened(pathOf(node!.left)!));
            length += body[at]!.length;
            return new Compiler(body[at]!, mode).statement(node!);
          });
    const [member, literal] =
      statements.length === 1 && !mode.isTraced && !mode.isAsync ? literalAssignment(parsed[part][0]) : [];
    return {
      member,
      literal,
      act: inOrder(mode.isAsync ? statements.map(awaitedStatement) : statements),
      halts,
      // A list that has grown keeps spare room, and a copy does not.
      writes: typeof body === 'function' ? undefined : writes.slice(),
      wakes: undefined,
      wakingCost: 0,
      isQuiet: false,
    };
  }
  const [comparisons, test] = compileCondition(rule, parsed, mode);
  const [yes, no] = [branch('then', rule.haltAfterThen), branch('else', rule.haltAfterElse)];
  const reads = parsed.if && readsOf(parsed.if, named.reads).slice();
  return {
    rule,
    name: rule.name,
    once: rule.once === true,
    cost: costOf(length),
    comparisons,
    test,
    reads,
    yes,
    no,
  };
}

const charged =
  (closure: Closure, cost: number): Closure =>
  (facts, run) => (run.charge(cost), closure(facts, run));

/** Gives the rules in the order of their first pass. Throws a `RuleFileError`. */
export function compileRules(
  { rules, conditions }: Definition<never>,
  isTraced: boolean,
  isAsync: boolean,
): Compiled[] {
  const faults: [at: number, message: string][] = [];
  const report: Report = (at, _, message) => void faults.push([at, message]);
  const named = parseConditions(conditions, report);
  const mode = { isTraced, isAsync, conditions: new Map<string, Closure>() };
  for (const [name, tree] of named.trees) {
    const text = conditions![name]!;
    mode.conditions.set(name, charged(new Compiler(text, mode).expression(tree), costOf(text.length)));
  }
  const order = byPriority(rules);
  const compiled: Compiled[] = [];
  // Made in the order in which they run, a large set's closures lie in that order in memory.
  for (const parsed of parseRules(rules, report, order)) {
    if (faults.length === 0) compiled.push(compileRule(rules[order[compiled.length]!]!, parsed, mode, named));
  }
  linkRules(compiled.map(({ comparisons }) => comparisons));
  if (faults.length === 0) return compiled;
  faults.sort(([a], [b]) => a - b);
  throw new RuleFileError(
    faults.map(([at, message]): Problem => ({ severity: 'error', rule: rules[at]?.name, message })),
  );
}
