import { affects, Agenda, Readers } from './chaining.js';
import { allHold, firstOpenRule } from './comparisons.js';
import { compileRules, stepOf, type Branch, type Compiled, type Definition } from './compile-rules.js';
import type { Rule, RuleSetDefinition } from './definition.js';
import { isOrdinary, type Bag } from './members.js';
import { messageOf } from './problem.js';
import { shortened, type Path } from './reads.js';
import { MAX_WORK, Run, type Host, type Progress } from './run.js';
import type { Step } from './trace.js';
import { show, truth } from './values.js';
import { Pending, Waiter } from './waiting.js';

/** Settings for every run of a set. */
export interface EngineOptions {
  readonly host?: Host;
  /** How many times in one run rules may be queued again. Default 100,000. */
  readonly maxRepeats?: number;
  /** A run's allowance: about one for each operator, item or character, and 100 for a call of yours. Default 50,000,000. */
  readonly maxWork?: number;
}

/** Settings for one run. */
export interface RunOptions {
  readonly trace?: boolean;
  /** Takes the place of the set's host. */
  readonly host?: Host;
  /** What `DateTime.Now` is. Rules never look at a clock. */
  readonly now?: Date;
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

const NONE: readonly never[] = [];

/** Compiled rules for one type of object. It keeps nothing between runs. */
export class RuleSet<Facts extends object = object> {
  readonly type: string | undefined;
  readonly #definition: Definition<never>;
  readonly #chains: boolean;
  readonly #isDecimal: boolean;
  readonly #watchesReads: boolean;
  readonly #host: Host;
  readonly #maxRepeats: number;
  readonly #maxWork: number;
  readonly #plain: readonly Compiled[];
  /** Traced, asynchronous, or both. Each is compiled on first use. */
  readonly #others: (readonly Compiled[])[] = [];
  readonly #readers: Readers;

  /** Throws a `RuleFileError` for a syntax error or a repeated name. */
  constructor(
    definition: Omit<RuleSetDefinition, 'rules'> & { readonly rules: readonly Rule<Facts>[] },
    { host = {}, maxRepeats = 100_000, maxWork = MAX_WORK }: EngineOptions = {},
  ) {
    const rules = definition.rules.map((rule) => ({ ...rule }));
    this.type = definition.type;
    this.#definition = { conditions: { ...definition.conditions }, rules };
    this.#chains = definition.chaining !== false;
    this.#isDecimal = definition.numbers === 'decimal';
    this.#watchesReads =
      this.#chains &&
      rules.some(
        (rule) =>
          typeof rule.if === 'function' || typeof rule.then === 'function' || typeof rule.else === 'function',
      );
    this.#host = host;
    this.#maxRepeats = maxRepeats;
    this.#maxWork = maxWork;
    this.#plain = compileRules(this.#definition, false, false);
    this.#readers = new Readers(this.#chains ? this.#plain.map((rule) => rule.reads ?? NONE) : NONE);
  }

  /** Runs the rules against an object, and changes it in place. Throws a `RuleError`, for a promise too. */
  run(facts: Facts, options?: RunOptions): RunResult {
    const run = this.#start(facts, options);
    const rules = run.steps === undefined ? this.#plain : this.#compiled(true, false);
    return this.#proceed(
      rules,
      facts as Bag,
      run,
      this.#watchesReads === true ? new Map() : undefined,
      undefined,
    ) as RunResult;
  }

  /** Like `run`, but waits for each member and call that gives a promise. Rules still take their turns. */
  async runAsync(facts: Facts, options?: RunOptions): Promise<RunResult> {
    const run = this.#start(facts, options);
    const waiter = (run.waiter = new Waiter());
    const rules = this.#compiled(run.steps !== undefined, true);
    const seenReads = this.#watchesReads ? new Map() : undefined;
    for (let progress: Progress | undefined; ;) {
      const outcome = this.#proceed(rules, facts as Bag, run, seenReads, progress);
      if (!('settled' in outcome)) return outcome;
      await (progress = outcome).settled;
      waiter.isResuming = true;
    }
  }

  #compiled(isTraced: boolean, isAsync: boolean): readonly Compiled[] {
    return (this.#others[Number(isTraced) + 2 * Number(isAsync)] ??= compileRules(
      this.#definition,
      isTraced,
      isAsync,
    ));
  }

  #start(facts: Facts, options: RunOptions | undefined): Run {
    if (!isOrdinary(facts)) {
      throw new TypeError(
        `Rules run against a plain object or an instance of your own class, not ${show(facts)}`,
      );
    }
    const run = new Run(options?.host ?? this.#host, this.#maxWork, this.#isDecimal, options?.now);
    if (options?.trace) run.steps = [];
    return run;
  }

  /** Goes on to the end of the run, or to a promise. V8 tests `=== true` faster than it does truthiness. */
  #proceed(
    rules: readonly Compiled[],
    facts: Bag,
    run: Run,
    seenReads: Map<number, readonly Path[]> | undefined,
    from: Progress | undefined,
  ): RunResult | Progress {
    const { steps } = run;
    let fired = from?.fired;
    let agenda = from?.agenda;
    let next = from === undefined ? 0 : from.next;
    let repeats = from === undefined ? 0 : from.repeats;
    let wakers: Set<string> | undefined;
    let haltedBy: string | undefined;
    let at = 0;
    let isRepeat = false;
    try {
      for (;;) {
        isRepeat = agenda !== undefined && agenda.size > 0;
        if (isRepeat) {
          if (++repeats > this.#maxRepeats) break;
          at = agenda!.take();
          // The first look at each rule is free, since the size of the file bounds it.
          run.charge(rules[at]!.cost);
          if (!allHold(rules[at]!.comparisons, facts)) continue;
        } else {
          if (next === rules.length) break;
          const { comparisons } = rules[next]!;
          at = comparisons === undefined ? next : firstOpenRule(comparisons, facts, run);
          if (at === rules.length) break;
          next = at + 1;
        }

        const rule = rules[at]!;
        const { test } = rule;
        const holds = test === undefined || truth(test(facts, run));
        if (seenReads !== undefined && !rule.reads) seenReads.set(at, run.seen!);
        const branch = holds ? rule.yes : rule.no;
        if (branch?.member !== undefined) run.assignOwn(facts, branch.member, branch.literal);
        else branch?.act(facts, run);
        if (holds) {
          if (fired === undefined) fired = [rule.name];
          else fired.push(rule.name);
        }
        if (branch === undefined || branch.isQuiet === true) continue;
        if (branch.halts) {
          haltedBy = rule.name;
          break;
        }

        if (rule.once) (agenda ??= new Agenda(rules.length)).retire(at);
        const wakes =
          seenReads === undefined
            ? this.#wakesOf(branch, run)
            : this.#wokenBy(branch.writes ?? run.touched!, seenReads);
        branch.isQuiet = seenReads === undefined && !rule.once && branch.wakingCost === 0;
        for (let i = 0; i < wakes.length; i++) {
          // Rules from `next` on have yet to have their first look.
          for (const reader of wakes[i]!) {
            if (reader >= next) break;
            run.charge(1);
            (agenda ??= new Agenda(rules.length)).add(reader);
            if (2 * repeats >= this.#maxRepeats) (wakers ??= new Set()).add(rule.name);
          }
        }
      }
    } catch (cause) {
      if (!(cause instanceof Pending)) throw failure(run, rules[run.failedRule ?? at]!.name, cause);
      // The rule is put back, to be looked at again.
      if (isRepeat) agenda!.add(at);
      return {
        fired,
        agenda,
        next: next - Number(!isRepeat),
        repeats: repeats - Number(isRepeat),
        settled: cause.settled,
      };
    }
    if (repeats > this.#maxRepeats) throw endless(run, [...(wakers ?? [rules[at]!.name])]);
    if (steps && haltedBy !== undefined) traceHalt(steps, rules.slice(next), haltedBy);
    return { fired: fired ?? [], haltedBy, trace: steps ?? NONE };
  }

  /** Every run is charged for the search, though only the first makes it, so that all runs end alike. */
  #wakesOf(branch: Branch, run: Run): readonly (readonly number[])[] {
    if (branch.wakes === undefined) return this.#findWakes(branch, run);
    run.charge(branch.wakingCost);
    return branch.wakes;
  }

  #findWakes(branch: Branch, run: Run): readonly (readonly number[])[] {
    const [wakes, before] = [new Set<readonly number[]>(), run.work];
    for (const written of branch.writes ?? NONE) {
      const { lists, cost } = this.#readers.of(written);
      run.charge(cost);
      for (const list of lists) wakes.add(list);
    }
    branch.wakingCost = run.work - before;
    return (branch.wakes = [...wakes]);
  }

  #wokenBy(writes: readonly Path[], seenReads: ReadonlyMap<number, readonly Path[]>): (readonly number[])[] {
    const wakes = writes.flatMap((path) => this.#readers.of(shortened(path)).lists);
    for (const [rule, reads] of seenReads) {
      if (writes.some((written) => reads.some((read) => affects(written, read)))) wakes.push([rule]);
    }
    return wakes;
  }
}

function failure(run: Run, name: string, cause: unknown): RuleError {
  const { steps } = run;
  run.rollBack();
  if (steps?.at(-1)?.rule === name) steps.push({ ...steps.pop()!, result: 'failed' });
  return new RuleError(`Rule '${name}' failed: ${messageOf(cause)}`, [name], steps ?? NONE, { cause });
}

function traceHalt(steps: Step[], unseen: readonly Compiled[], haltedBy: string): void {
  steps.push({ ...steps.pop()!, haltedBy });
  for (const rule of unseen) steps.push({ ...stepOf(rule.rule, 'skipped'), haltedBy });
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
