import { Applied } from './applied.js';
import { affects, Agenda, type Readers } from './chaining.js';
import { stepOf, type Branch, type Compiled } from './compile-rules.js';
import { effectOfFunction, type Circles, type Effect } from './effects.js';
import type { Bag } from './members.js';
import { messageOf, RuleError } from './problem.js';
import { shortened, type Path } from './reads.js';
import type { Run } from './run.js';
import type { Step } from './trace.js';
import { truth } from './values.js';
import { awaitStatements, Pending } from './waiting.js';

/** What a run did. */
export interface RunResult {
  /** The rules whose conditions held, in order. One that had nothing left to apply is not listed again. */
  readonly fired: readonly string[];
  readonly haltedBy: string | undefined;
  /** Empty unless it was asked for. */
  readonly trace: readonly Step[];
}

/** What a set knows of how its rules wake each other. */
export interface Chaining {
  readonly readers: Readers;
  readonly circles: () => Circles;
  readonly maxRepeats: number;
}

/** One run's way through the rules: each in turn, and before the next, those that have been woken. */
export class Session {
  readonly #fired: string[] = [];
  #haltedBy: string | undefined;
  /** The first rule that has not had its first look. */
  #next = 0;
  /** The rule being looked at. It stays so while the run waits for a promise. */
  #current: number | undefined;
  #repeats = 0;
  #agenda: Agenda | undefined;
  #applied: Applied | undefined;
  #wakers: Set<string> | undefined;
  /** What functions were last seen to do. */
  #seenReads: Map<number, readonly Path[]> | undefined;
  #seenEffects: Map<Branch, readonly Effect[]> | undefined;

  constructor(
    readonly rules: readonly Compiled[],
    readonly chaining: Chaining | undefined,
    readonly facts: Bag,
    readonly run: Run,
  ) {}

  /** Goes on to the end of the run, or to a promise. */
  proceed(): RunResult | Pending {
    while (this.#haltedBy === undefined && (this.#current ??= this.#take()) !== undefined) {
      try {
        this.#look(this.#current);
      } catch (cause) {
        if (cause instanceof Pending) return cause;
        throw this.#failure(this.rules[this.#current]!.rule.name, cause);
      }
      this.#current = undefined;
    }
    const [haltedBy, { steps }] = [this.#haltedBy, this.run];
    if (steps && haltedBy !== undefined) {
      steps.push({ ...steps.pop()!, haltedBy });
      for (const { rule } of this.rules.slice(this.#next))
        steps.push({ ...stepOf(rule, 'skipped'), haltedBy });
    }
    return { fired: this.#fired, haltedBy, trace: steps ?? [] };
  }

  #take(): number | undefined {
    if (!this.#agenda?.size) return this.#next < this.rules.length ? this.#next++ : undefined;
    const at = this.#agenda.take();
    const { rule, cost } = this.rules[at]!;
    if (++this.#repeats > this.chaining!.maxRepeats) throw this.#endless([...(this.#wakers ?? [rule.name])]);
    try {
      // The first look at each rule is free, since the size of the file bounds it.
      this.run.charge(cost);
    } catch (cause) {
      throw this.#failure(rule.name, cause);
    }
    return at;
  }

  #look(at: number): void {
    const { rule, test, reads, yes, no } = this.rules[at]!;
    const isResumed = this.run.waiter?.isResuming && !this.run.waiter.isInCondition;
    const holds = truth(test(this.facts, this.run));
    if (!reads && !isResumed) (this.#seenReads ??= new Map()).set(at, this.run.seen);
    const branch = holds ? yes : no;
    if (branch && !this.#apply(at, branch)) return;
    if (holds) this.#fired.push(rule.name);
    if (branch?.halts) this.#haltedBy = rule.name;
  }

  /** Runs the statements that are due, and wakes their readers. False if all of them have been applied. */
  #apply(at: number, branch: Branch): boolean {
    const { rule, reads } = this.rules[at]!;
    const { chaining, run } = this;
    if (!chaining || branch.halts) return (this.#execute(branch.statements), true);

    const applied = (this.#applied ??= new Applied());
    const isAgain = !rule.repeat && applied.has(branch);
    const effects = isAgain ? (branch.text?.effects() ?? this.#seenEffects!.get(branch)!) : undefined;
    const due = effects && applied.due(branch, effects, chaining.circles);
    const statements = due ? branch.statements.filter((_, index) => due[index]) : branch.statements;
    if (statements.length === 0) {
      run.steps?.push({ ...run.steps.pop()!, wasApplied: true });
      return false;
    }
    this.#execute(statements);
    if (due) applied.noteAgain(branch, effects, due, reads ?? this.#seenReads!.get(at)!);
    else applied.noteFirst(branch);
    if (!branch.text)
      (this.#seenEffects ??= new Map()).set(
        branch,
        effectOfFunction(run.seen, run.touched, run.hasCommanded),
      );

    if (rule.once) (this.#agenda ??= new Agenda(this.rules.length)).retire(at);
    (branch.text?.writes ?? run.touched).forEach((written, index) => {
      if (written && !(branch.text && due?.[index] === false)) this.#wakeReaders(written, at);
    });
    return true;
  }

  #execute(statements: readonly ((facts: Bag, run: Run) => unknown)[]): void {
    if (this.run.waiter) awaitStatements(statements, this.facts, this.run);
    else for (const statement of statements) statement(this.facts, this.run);
  }

  #wakeReaders(written: Path, writer: number): void {
    const { lists, cost } = this.chaining!.readers.of(shortened(written));
    this.run.charge(cost);
    for (const list of lists) {
      for (const reader of list) {
        // Rules from here on have yet to have their first look.
        if (reader >= this.#next) break;
        this.#wake(reader, writer);
      }
    }
    for (const [reader, reads] of this.#seenReads ?? [])
      if (reads.some((read) => affects(written, read))) this.#wake(reader, writer);
  }

  #wake(reader: number, writer: number): void {
    const { rule } = this.rules[writer]!;
    if (reader === writer && !rule.repeat) return;
    this.run.charge(1);
    (this.#agenda ??= new Agenda(this.rules.length)).add(reader);
    if (2 * this.#repeats >= this.chaining!.maxRepeats) (this.#wakers ??= new Set()).add(rule.name);
  }

  #failure(name: string, cause: unknown): RuleError {
    const { steps } = this.run;
    this.run.rollBack();
    if (steps?.at(-1)?.rule === name) steps.push({ ...steps.pop()!, result: 'failed' });
    return new RuleError(`Rule '${name}' failed: ${messageOf(cause)}`, {
      rules: [name],
      trace: steps,
      cause,
    });
  }

  #endless(rules: readonly string[]): RuleError {
    this.run.rollBack();
    const list = `'${rules.slice(0, 20).join("', '")}'${rules.length > 20 ? '…' : ''}`;
    const what =
      rules.length > 1 ? `Rules ${list} keep waking each other` : `Rule ${list} keeps waking itself`;
    const advice = "Make a condition turn false, mark a rule 'once', or turn chaining off";
    return new RuleError(`${what}. ${advice}`, { rules, trace: this.run.steps?.slice(0, 1000) });
  }
}
