import { checkOpened, type CheckOptions } from './check.js';
import { formatProblem, loadError, RuleError, type Problem } from './problem.js';
import { open, pickSet, type RuleSource } from './read.js';
import { RuleSet, type EngineOptions, type RunOptions } from './rule-set.js';
import type { RunResult } from './session.js';

/** How to load a file. With a sample, a file that names a member or a host's name that is not there is refused. */
export interface LoadOptions extends EngineOptions, CheckOptions {
  /** The file's name, for messages. */
  readonly fileName?: string;
  /** Hears of what a file holds that is left out, and of rows that overlap. Default: `console.warn`. */
  readonly onWarning?: (warning: Problem) => void;
}

function compile(source: RuleSource, options: LoadOptions): RuleSet[] {
  // Only the rules are kept while compiling: the tree that gives their places is large, and seldom needed.
  const { file, warnings } = open(source, options.fileName, options.encoding);
  function refuseErrors(known: CheckOptions): void {
    const errors = checkOpened(open(source, undefined, options.encoding), known).filter(
      ({ severity }) => severity === 'error',
    );
    if (errors.length > 0) throw loadError(errors, options.fileName);
  }
  if (options.sample || options.samples) refuseErrors(options);
  try {
    const sets = file.sets.map((set) => new RuleSet(set, options));
    const { onWarning = (warning) => console.warn(formatProblem(warning, options.fileName)) } = options;
    for (const warning of warnings) onWarning(warning);
    return sets;
  } catch (error) {
    // The checker finds the same faults, with their places. A good file is spared its cost.
    refuseErrors({});
    throw error;
  }
}

/** The compiled sets of one file, which can be reloaded while in use. */
export class RuleBook {
  #sets: readonly RuleSet[];
  readonly #options: LoadOptions;

  /** Throws a `RuleError`. */
  constructor(source: RuleSource, options: LoadOptions = {}) {
    this.#options = options;
    this.#sets = compile(source, options);
  }

  get sets(): readonly RuleSet[] {
    return this.#sets;
  }

  /** Runs the set for `type`, which may be left out if the file has one set. Throws a `RuleError`. */
  run(facts: object, options?: RunOptions & { readonly type?: string }): RunResult {
    const sets = this.#sets;
    const type = options?.type;
    return (type === undefined && sets.length === 1 ? sets[0]! : pickSet(sets, type)).run(facts, options);
  }

  /** Like `run`, but waits for each member and call that gives a promise. */
  async runAsync(facts: object, options?: RunOptions & { readonly type?: string }): Promise<RunResult> {
    return pickSet(this.#sets, options?.type).runAsync(facts, options);
  }

  /** Takes new rules, and gives no problems; or gives a broken file's errors, and keeps the last good rules. */
  reload(source: RuleSource): readonly Problem[] {
    try {
      this.#sets = compile(source, this.#options);
      return [];
    } catch (error) {
      if (error instanceof RuleError) return error.problems;
      throw error;
    }
  }
}
