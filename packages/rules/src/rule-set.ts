import { affects, Agenda, pathOf, Readers, readsOf, type Path } from './chaining.js';
import { Compiler, type Closure } from './compile.js';
import { byPriority, type Rule } from './definition.js';
import { isOrdinary, type Bag } from './members.js';
import { parseRules, type ParsedRule } from './parse-rules.js';
import { messageOf, RuleFileError, type Problem } from './problem.js';
import { Run, type Host } from './run.js';
import type { Step } from './trace.js';
import { show, truth } from './values.js';
import { watched } from './watch.js';

/** Settings for every run of a set. */
export interface EngineOptions {
  readonly host?: Host;
  /** How many times in one run rules may be queued again. Default 100,000. */
  readonly maxRepeats?: number;
}

/** Settings for one run. */
export interface RunOptions {
  readonly trace?: boolean;
  /** Takes the place of the set's host. */
  readonly host?: Host;
}

/** What a run did. */
export interface RunResult {
  /** The rules whose conditions held, in order. */
  readonly fired: readonly string[];
  readonly haltedBy: string | undefined;
  /** Empty unless it was asked for. */
  readonly trace: readonly Step[];
}

/** A run failed, and its assignments were undone. */
export class RuleError extends Error {
  override readonly name = 'RuleError';

  constructor(
    message: string,
    /** The rule that threw, or those that kept waking each other. */
    readonly rules: readonly string[],
    /** The steps up to the failure, for a traced run. */
    readonly trace: readonly Step[],
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

interface Branch {
  readonly statements: readonly Closure[];
  readonly halts: boolean;
  /** Undefined for a function, whose writes are known only once it has run. */
  readonly writes: readonly Path[] | undefined;
  /** For each write, the rules that read it. Only lists that hold a rule are kept. */
  wakes: readonly (readonly number[])[];
}

interface Compiled {
  readonly rule: Rule<never>;
  readonly name: string;
  readonly once: boolean;
  readonly test: Closure;
  /** Undefined for a function. */
  readonly reads: readonly Path[] | undefined;
  /** Undefined where there is nothing to do. */
  readonly yes: Branch | undefined;
  readonly no: Branch | undefined;
}

const NONE: readonly never[] = [];

function compileRule(rule: Rule<never>, parsed: ParsedRule, isTraced: boolean): Compiled {
  function branch(part: 'then' | 'else', halts = false): Branch | undefined {
    const body = rule[part] ?? NONE;
    if (typeof body === 'function')
      return { statements: [watched(body, false)], halts, writes: undefined, wakes: NONE };
    if (body.length === 0 && !halts) return undefined;
    const writes: Path[] = [];
    const statements = parsed[part].map((node, at) => {
      if (node!.kind === 'assignment') writes.push(pathOf(node!.left)!);
      return new Compiler(body[at]!, isTraced).statement(node!);
    });
    // A list that has grown keeps spare room, and a copy does not.
    return { statements, halts, writes: writes.slice(), wakes: NONE };
  }
  return {
    rule,
    name: rule.name,
    once: rule.once === true,
    test:
      typeof rule.if === 'string'
        ? new Compiler(rule.if, isTraced).expression(parsed.if!)
        : watched(rule.if, true),
    reads: parsed.if && readsOf(parsed.if).slice(),
    yes: branch('then', rule.haltAfterThen),
    no: branch('else', rule.haltAfterElse),
  };
}

/** Compiled rules for one type of object. It keeps nothing between runs. */
export class RuleSet<Facts extends object = object> {
  readonly type: string | undefined;
  readonly #source: readonly Rule<never>[];
  readonly #chains: boolean;
  readonly #hasFunctions: boolean;
  readonly #host: Host;
  readonly #maxRepeats: number;
  readonly #plain: readonly Compiled[];
  #traced: readonly Compiled[] | undefined;
  #readers!: Readers;

  /** Throws a `RuleFileError` for a syntax error or a repeated name. */
  constructor(
    definition: {
      readonly type?: string;
      readonly chaining?: boolean;
      readonly rules: readonly Rule<Facts>[];
    },
    { host = {}, maxRepeats = 100_000 }: EngineOptions = {},
  ) {
    this.type = definition.type;
    this.#source = definition.rules.map((rule) => ({ ...rule }));
    this.#chains = definition.chaining !== false;
    this.#hasFunctions = this.#source.some(
      (rule) =>
        typeof rule.if === 'function' || typeof rule.then === 'function' || typeof rule.else === 'function',
    );
    this.#host = host;
    this.#maxRepeats = maxRepeats;
    this.#plain = this.#compile(false);
  }

  #compile(isTraced: boolean): Compiled[] {
    const source = this.#source;
    const order = byPriority(source);
    const faults: [at: number, message: string][] = [];
    const rules: Compiled[] = [];
    // Made in the order in which they run, a large set's closures lie in that order in memory.
    for (const parsed of parseRules(source, (at, _, message) => void faults.push([at, message]), order)) {
      if (faults.length === 0) rules.push(compileRule(source[order[rules.length]!]!, parsed, isTraced));
    }
    if (faults.length > 0) {
      faults.sort(([a], [b]) => a - b);
      throw new RuleFileError(
        faults.map(([at, message]): Problem => ({ severity: 'error', rule: source[at]!.name, message })),
      );
    }
    this.#readers ??= new Readers(rules.map((rule) => rule.reads ?? NONE));
    for (const { yes, no } of this.#chains ? rules : NONE) {
      if (yes?.writes) yes.wakes = this.#readersOf(yes.writes);
      if (no?.writes) no.wakes = this.#readersOf(no.writes);
    }
    return rules;
  }

  #readersOf(writes: readonly Path[]): (readonly number[])[] {
    return writes.map((path) => this.#readers.of(path)).filter((rules) => rules.length > 0);
  }

  /** Runs the rules against an object, and changes it in place. Throws a `RuleError`. */
  run(facts: Facts, options?: RunOptions): RunResult {
    if (!isOrdinary(facts)) {
      throw new TypeError(
        `Rules run against a plain object or an instance of your own class, not ${show(facts)}`,
      );
    }
    const run = new Run(options?.host ?? this.#host);
    const steps = (run.steps = options?.trace ? [] : undefined) as Step[] | undefined;
    const rules = steps ? (this.#traced ??= this.#compile(true)) : this.#plain;
    const seenReads = this.#hasFunctions && this.#chains ? new Map<number, readonly Path[]>() : undefined;
    const fired: string[] = [];
    let agenda: Agenda | undefined;
    let wakers: Set<string> | undefined;
    let haltedBy: string | undefined;
    let rule: Compiled | undefined;
    let next = 0;
    let repeats = 0;
    try {
      for (;;) {
        let at: number;
        if (agenda !== undefined && agenda.size > 0) {
          if (++repeats > this.#maxRepeats) break;
          at = agenda.take();
        } else if (next < rules.length) at = next++;
        else break;

        rule = rules[at]!;
        const holds = steps ? tracedTest(rule, facts, run) : truth(rule.test(facts, run));
        if (seenReads && !rule.reads) seenReads.set(at, run.touched!);
        if (holds) fired.push(rule.name);
        const branch = holds ? rule.yes : rule.no;
        if (branch === undefined) continue;
        const { statements } = branch;
        for (let i = 0; i < statements.length; i++) statements[i]!(facts, run);
        if (branch.halts) {
          haltedBy = rule.name;
          break;
        }

        if (rule.once) (agenda ??= new Agenda(rules.length)).retire(at);
        const wakes = seenReads ? this.#wokenBy(branch.writes ?? run.touched!, seenReads) : branch.wakes;
        for (let i = 0; i < wakes.length; i++) {
          // Rules from `next` on have yet to have their first look.
          for (const reader of wakes[i]!) {
            if (reader >= next) break;
            (agenda ??= new Agenda(rules.length)).add(reader);
            if (2 * repeats >= this.#maxRepeats) (wakers ??= new Set()).add(rule.name);
          }
        }
      }
    } catch (cause) {
      run.rollBack();
      steps?.push({ ...steps.pop()!, result: 'failed' });
      throw new RuleError(`Rule '${rule!.name}' failed: ${messageOf(cause)}`, [rule!.name], steps ?? NONE, {
        cause,
      });
    }
    if (repeats > this.#maxRepeats) throw endless(run, [...(wakers ?? [rule!.name])]);
    if (steps && haltedBy !== undefined) traceHalt(steps, rules.slice(next), haltedBy);
    return { fired, haltedBy, trace: steps ?? NONE };
  }

  #wokenBy(writes: readonly Path[], seenReads: ReadonlyMap<number, readonly Path[]>): (readonly number[])[] {
    const wakes = this.#readersOf(writes);
    for (const [rule, reads] of seenReads) {
      if (writes.some((written) => reads.some((read) => affects(written, read)))) wakes.push([rule]);
    }
    return wakes;
  }
}

function stepOf({ name, rule }: Compiled, result: Step['result']): Step & { changes: never[] } {
  return {
    rule: name,
    result,
    condition: typeof rule.if === 'string' ? rule.if : '',
    values: {},
    changes: [],
  };
}

function tracedTest(rule: Compiled, facts: Bag, run: Run): boolean {
  const step = stepOf(rule, 'else');
  run.steps!.push(step);
  run.values = step.values;
  run.changes = step.changes;
  const holds = truth(rule.test(facts, run));
  run.values = undefined;
  if (holds) Object.assign(step, { result: 'then' });
  return holds;
}

function traceHalt(steps: Step[], unseen: readonly Compiled[], haltedBy: string): void {
  steps.push({ ...steps.pop()!, haltedBy });
  for (const rule of unseen) steps.push({ ...stepOf(rule, 'skipped'), haltedBy });
}

function endless(run: Run, names: readonly string[]): RuleError {
  run.rollBack();
  const list =
    names
      .slice(0, 20)
      .map((name) => `'${name}'`)
      .join(', ') + (names.length > 20 ? '…' : '');
  const what = names.length > 1 ? `Rules ${list} keep waking each other` : `Rule ${list} keeps waking itself`;
  const advice = "Make a condition turn false, mark a rule 'once', or turn chaining off";
  return new RuleError(`${what}. ${advice}`, names, run.steps?.slice(0, 1000) ?? NONE);
}
