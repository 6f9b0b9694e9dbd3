// These stand apart from the compiler so that a closure holds only its own parts, and not the syntax tree.
import type { Closure } from './run.js';
import { equal, order, truth } from './values.js';

/** How two values are compared. */
export interface Comparer {
  readonly equal: (a: unknown, b: unknown) => boolean;
  readonly order: (a: unknown, b: unknown) => number;
}

export const STRICT: Comparer = { equal, order };

export function operate(operator: string, a: Closure, b: Closure, { equal, order } = STRICT): Closure {
  switch (operator) {
    case '&&':
      return (facts, run) => truth(a(facts, run)) && truth(b(facts, run));
    case '||':
      return (facts, run) => truth(a(facts, run)) || truth(b(facts, run));
    case '??':
      return (facts, run) => a(facts, run) ?? b(facts, run);
    case '==':
      return (facts, run) => equal(a(facts, run), b(facts, run));
    case '!=':
      return (facts, run) => !equal(a(facts, run), b(facts, run));
    case '<':
      return (facts, run) => order(a(facts, run), b(facts, run)) < 0;
    case '<=':
      return (facts, run) => order(a(facts, run), b(facts, run)) <= 0;
    case '>':
      return (facts, run) => order(a(facts, run), b(facts, run)) > 0;
    case '>=':
      return (facts, run) => order(a(facts, run), b(facts, run)) >= 0;
    default:
      return (facts, run) => run.calculate(operator, a(facts, run), b(facts, run));
  }
}

export const not =
  (operand: Closure): Closure =>
  (facts, run) =>
    !truth(operand(facts, run));

export const constant =
  (value: unknown): Closure =>
  () =>
    value;
