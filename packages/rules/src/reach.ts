// Finds rules that no object can fire. It reports only what it can prove, and so misses some.
import { Compiler } from './compile.js';
import { byPriority, type RuleSetDefinition } from './definition.js';
import type { Conditions, ParsedRule, Report } from './parse-rules.js';
import { pathOf } from './reads.js';
import { Run } from './run.js';
import { childrenOf, termsOf, type Expression } from './syntax.js';
import { equal, order } from './values.js';

const isConstant = (node: Expression): boolean =>
  node.kind !== 'this' && node.kind !== 'name' && node.kind !== 'call' && childrenOf(node).every(isConstant);
const hasCall = (node: Expression, named: Conditions): boolean =>
  node.kind === 'call' ||
  (node.kind === 'name' && named.trees.has(node.name)) ||
  childrenOf(node).some((child) => hasCall(child, named));
const shapeOf = (node: Expression): string =>
  JSON.stringify(node, (key, value) => (key === 'start' || key === 'end' ? undefined : value));

// Trying each bound against each is quadratic, and a contradiction among some is one among all.
const MAX_BOUNDS = 12;

const TESTS: Record<string, (a: unknown, b: unknown) => boolean> = {
  '==': equal,
  '!=': (a, b) => !equal(a, b),
  '<': (a, b) => order(a, b) < 0,
  '<=': (a, b) => order(a, b) <= 0,
  '>': (a, b) => order(a, b) > 0,
  '>=': (a, b) => order(a, b) >= 0,
};

/** True for terms such as `this.x > 5` and `this.x < 3`: no value at, between or beyond their bounds fits all. */
function contradict(terms: readonly Expression[]): boolean {
  const bounds = new Map<string, [operator: string, value: unknown][]>();
  function add(member: Expression, operator: string, value: unknown): void {
    const path = pathOf(member);
    if (!path || path.includes(null)) return;
    const key = JSON.stringify(path);
    bounds.set(key, [...(bounds.get(key) ?? []).slice(1 - MAX_BOUNDS), [operator, value]]);
  }
  for (const term of terms) {
    if (term.kind === 'member') add(term, '==', true);
    if (term.kind === 'unary' && term.operator === '!') add(term.operand, '==', false);
    if (term.kind !== 'binary' || !(term.operator in TESTS) || term.right.kind !== 'literal') continue;
    const { value } = term.right;
    if (typeof value === 'number' || term.operator.match(/^[=!]=$/)) add(term.left, term.operator, value);
  }
  return [...bounds.values()].some((tests) => {
    const numbers = tests
      .flatMap(([, value]) => (typeof value === 'number' ? [value] : []))
      .sort((a, b) => a - b);
    const between = numbers.map((value, at) => (value + (numbers[at + 1] ?? Infinity)) / 2);
    const fits = (trial: unknown): boolean =>
      tests.every(
        ([operator, value]) =>
          (/^[=!]=$/.test(operator) || typeof trial === 'number') && TESTS[operator]!(trial, value),
      );
    return ![-Infinity, ...between, ...tests.map(([, value]) => value)].some(fits);
  });
}

function verdictOf(node: Expression, isDecimal: boolean): unknown {
  if (isConstant(node)) {
    try {
      return new Compiler('', { isTraced: false, isAsync: false, conditions: new Map() }).expression(node)(
        {},
        new Run({}, 10_000, isDecimal),
      );
    } catch {
      return undefined;
    }
  }
  const terms = termsOf(node);
  if (terms.length === 1) return undefined;
  return terms.some((term) => verdictOf(term, isDecimal) === false) || contradict(terms) ? false : undefined;
}

export function findUnreachable(
  { rules, numbers, loose }: RuleSetDefinition,
  named: Conditions,
  parsed: readonly ParsedRule[],
  report: Report,
): void {
  let wall: string | undefined;
  // Conditions that must be false here, since each would have halted the run and nothing has changed since.
  const ruledOut = new Map<string, string>();
  for (const at of byPriority(rules)) {
    const rule = rules[at]!;
    const condition = parsed[at]!.if;
    const warn = (why: string): void => report(at, { part: 'name' }, why, 'warning');
    if (wall !== undefined) warn(`never reached, since '${wall}' always halts first`);
    if (wall !== undefined || !condition) continue;

    // In a loose set, values that differ may still match.
    const verdict =
      loose && condition.kind !== 'literal' ? undefined : verdictOf(condition, numbers !== 'double');
    const isPure = !hasCall(condition, named);
    const shadow =
      isPure && ruledOut.size > 0
        ? [condition, ...termsOf(condition)].map((term) => ruledOut.get(shapeOf(term))).find(Boolean)
        : undefined;
    if (!rule.else && !rule.haltAfterElse) {
      if (verdict === false) warn('never fires, since its condition is always false');
      else if (shadow) warn(`never fires, since '${shadow}' halts first whenever its condition holds`);
    }
    if ((rule.haltAfterThen || verdict === false) && (rule.haltAfterElse || verdict === true))
      wall = rule.name;
    const mayChange = !isPure || (rule.then && !rule.haltAfterThen) || (rule.else && !rule.haltAfterElse);
    if (mayChange) ruledOut.clear();
    else if (rule.haltAfterThen) ruledOut.set(shapeOf(condition), rule.name);
  }
}
