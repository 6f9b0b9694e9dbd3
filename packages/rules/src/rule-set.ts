import { Readers } from './chaining.js';
import { compileRules, type Compiled, type Definition } from './compile-rules.js';
import type { Rule, RuleSetDefinition } from './definition.js';
import { Circles, type Effect } from './effects.js';
import { isOrdinary } from './members.js';
import { MAX_WORK, Run, type Host } from './run.js';
import { Session, type Chaining, type RunResult } from './session.js';
import { show } from './values.js';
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

function chainingOf(rules: readonly Compiled[], maxRepeats: number): Chaining {
  const effects = (): Effect[] =>
    rules.flatMap(({ yes, no }) => [yes, no].flatMap((one) => one?.text?.effects() ?? []));
  let circles: Circles | undefined;
  return {
    readers: new Readers(rules.map(({ reads }) => reads ?? [])),
    circles: () => (circles ??= new Circles(effects())),
    maxRepeats,
  };
}

/** Compiled rules for one type of object. It keeps nothing between runs. */
export class RuleSet<Facts extends object = object> {
  readonly type: string | undefined;
  readonly #definition: Definition<never>;
  readonly #isDecimal: boolean;
  readonly #host: Host;
  readonly #maxWork: number;
  readonly #chaining: Chaining | undefined;
  /** Plain, traced, asynchronous, or both. The last three are compiled on first use. */
  readonly #forms: (readonly Compiled[])[] = [];

  /** Throws a `RuleError` for a syntax error or a repeated name. */
  constructor(
    definition: Omit<RuleSetDefinition, 'rules'> & { readonly rules: readonly Rule<Facts>[] },
    { host = {}, maxRepeats = 100_000, maxWork = MAX_WORK }: EngineOptions = {},
  ) {
    const { type, conditions, loose, numbers, chaining, rules } = definition;
    this.type = type;
    this.#definition = { conditions: { ...conditions }, loose, rules: rules.map((rule) => ({ ...rule })) };
    this.#isDecimal = numbers !== 'double';
    this.#host = host;
    this.#maxWork = maxWork;
    const plain = this.#compiled(false, false);
    this.#chaining = chaining === false ? undefined : chainingOf(plain, maxRepeats);
  }

  /** Runs the rules against an object, and changes it in place. Throws a `RuleError`, for a promise too. */
  run(facts: Facts, options?: RunOptions): RunResult {
    return this.#start(facts, options, undefined).proceed() as RunResult;
  }

  /** Like `run`, but waits for each member and call that gives a promise. Rules still take their turns. */
  async runAsync(facts: Facts, options?: RunOptions): Promise<RunResult> {
    const waiter = new Waiter();
    const session = this.#start(facts, options, waiter);
    for (;;) {
      const outcome = session.proceed();
      if (!(outcome instanceof Pending)) return outcome;
      await outcome.settled;
      waiter.isResuming = true;
    }
  }

  #compiled(isTraced: boolean, isAsync: boolean): readonly Compiled[] {
    const form = Number(isTraced) + 2 * Number(isAsync);
    return (this.#forms[form] ??= compileRules(this.#definition, isTraced, isAsync));
  }

  #start(facts: Facts, options: RunOptions | undefined, waiter: Waiter | undefined): Session {
    if (!isOrdinary(facts)) {
      throw new TypeError(
        `Rules run against a plain object or an instance of your own class, not ${show(facts)}`,
      );
    }
    const run = new Run(options?.host ?? this.#host, this.#maxWork, this.#isDecimal, options?.now);
    run.waiter = waiter;
    if (options?.trace) run.steps = [];
    return new Session(this.#compiled(Boolean(run.steps), Boolean(waiter)), this.#chaining, facts, run);
  }
}
