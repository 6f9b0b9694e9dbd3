import { show } from './values.js';

/** An assignment, or a change to a list. */
export interface Change {
  readonly member: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** One look at one rule. A rule that chaining queues again has a step for each look. */
export interface Step {
  readonly rule: string;
  /** `then`: its condition held. `else`: it did not. `skipped`: the run halted first. `failed`: it threw. */
  readonly result: 'then' | 'else' | 'skipped' | 'failed';
  /** Empty for a function. */
  readonly condition: string;
  /** The members and calls that the condition got as far as, by their source text. One in a lambda has a list, item by item. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly changes: readonly Change[];
  /** The rule had run before, and has no statement that may run again. */
  readonly wasApplied?: boolean;
  /** The rule that halted the run: this one, or the reason why this one was skipped. */
  readonly haltedBy?: string;
}

export const MAX_ITEMS = 100;

/** A value as it is now, since a later rule may change a list. */
export const snapshot = (value: unknown): unknown =>
  Array.isArray(value) ? value.slice(0, MAX_ITEMS) : (value ?? null);

/** A trace as text: a line for each step, with its values and changes beneath. */
export function formatTrace(trace: readonly Step[]): string {
  const verdicts = { then: 'fired', else: 'condition false', failed: 'failed' };
  return trace
    .flatMap(({ rule, result, condition, values, changes, haltedBy, wasApplied }) => {
      if (result === 'skipped') return [`${rule}: not reached, since ${haltedBy} halted the run`];
      return [
        `${rule}: ${wasApplied ? 'already applied' : verdicts[result]}${haltedBy === undefined ? '' : ', and halted the run'}`,
        ...(condition ? [`  if ${condition.replace(/\s+/g, ' ')}`] : []),
        ...Object.entries(values).map(([source, value]) => `  ${source} is ${show(value)}`),
        ...changes.map(({ member, from, to }) => `  ${member}: ${show(from)} -> ${show(to)}`),
      ];
    })
    .join('\n');
}
