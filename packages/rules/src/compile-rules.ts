import { Compiler, costOf, type Mode } from './compile.js';
import { byPriority, type Rule, type RuleSetDefinition } from './definition.js';
import { effectsOf, type Effect } from './effects.js';
import { parseConditions, parseRules, type Conditions, type ParsedRule, type Report } from './parse-rules.js';
import { loadError, type Problem } from './problem.js';
import { pathOf, readsOf, shortened, type Path } from './reads.js';
import type { Closure } from './run.js';
import { parseStatement } from './syntax.js';
import type { Step } from './trace.js';
import { truth } from './values.js';
import { awaitedTest, journaled } from './waiting.js';
import { watched } from './watch.js';

export interface Definition<Facts> extends Pick<RuleSetDefinition, 'conditions' | 'loose'> {
  readonly rules: readonly Rule<Facts>[];
}

export interface Branch {
  /** A function is one statement. */
  readonly statements: readonly Closure[];
  readonly halts: boolean;
  /** What each statement assigns, and what it does a second time. For a function these are known only once it has run. */
  readonly text?: { readonly writes: readonly (Path | undefined)[]; effects(): readonly Effect[] };
}

export interface Compiled {
  readonly rule: Rule<never>;
  /** The work of one look at it. */
  readonly cost: number;
  readonly test: Closure;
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

function compileCondition(rule: Rule<never>, parsed: ParsedRule, mode: Mode): Closure {
  let test =
    typeof rule.if === 'string' ? new Compiler(rule.if, mode).expression(parsed.if!) : watched(rule.if, true);
  if (mode.isAsync) test = journaled(test);
  if (mode.isTraced) test = traced(rule, test, mode.isAsync);
  return mode.isAsync ? awaitedTest(test) : test;
}

/** Few branches run twice, so the statements are parsed again then, and their trees are not kept. */
function lazyEffects(texts: readonly string[], { reads }: Conditions): () => readonly Effect[] {
  let effects: readonly Effect[] | undefined;
  return () => (effects ??= effectsOf(texts.map(parseStatement), reads));
}

function compileRule(rule: Rule<never>, parsed: ParsedRule, mode: Mode, named: Conditions): Compiled {
  const awaited = (statement: Closure): Closure => (mode.isAsync ? journaled(statement) : statement);

  function branch(part: 'then' | 'else', halts = false): Branch | undefined {
    const body = rule[part] ?? [];
    if (typeof body === 'function') return { statements: [awaited(watched(body, false))], halts };
    if (body.length === 0 && !halts) return undefined;
    const writes = parsed[part].map((node) =>
      node!.kind === 'assignment' ? shortened(pathOf(node!.left)!) : undefined,
    );
    return {
      statements: parsed[part].map((node, at) => awaited(new Compiler(body[at]!, mode).statement(node!))),
      halts,
      text: { writes, effects: lazyEffects(body, named) },
    };
  }

  const texts = [rule.if, rule.then, rule.else].flat().filter((part) => typeof part === 'string');
  return {
    rule,
    cost: costOf(texts.join('').length),
    test: compileCondition(rule, parsed, mode),
    reads: parsed.if && readsOf(parsed.if, named.reads),
    yes: branch('then', rule.haltAfterThen),
    no: branch('else', rule.haltAfterElse),
  };
}

const charged =
  (closure: Closure, cost: number): Closure =>
  (facts, run) => (run.charge(cost), closure(facts, run));

/** Gives the rules in the order of their first pass. Throws a `RuleError`. */
export function compileRules(
  { rules, conditions, loose }: Definition<never>,
  isTraced: boolean,
  isAsync: boolean,
): Compiled[] {
  const faults: [at: number, message: string][] = [];
  const report: Report = (at, _, message) => void faults.push([at, message]);
  const named = parseConditions(conditions, report);
  const mode = {
    isTraced,
    isAsync,
    conditions: new Map<string, Closure>(),
    looseNames: loose ? new Set<string>() : undefined,
  };
  for (const [name, tree] of named.trees) {
    const text = conditions![name]!;
    mode.conditions.set(name, charged(new Compiler(text, mode).expression(tree), costOf(text.length)));
  }
  const order = byPriority(rules);
  const compiled: Compiled[] = [];
  for (const parsed of parseRules(rules, report, order)) {
    if (faults.length === 0) compiled.push(compileRule(rules[order[compiled.length]!]!, parsed, mode, named));
  }
  if (faults.length === 0) return compiled;
  faults.sort(([a], [b]) => a - b);
  throw loadError(
    faults.map(([at, message]): Problem => ({ severity: 'error', rule: rules[at]?.name, message })),
  );
}
