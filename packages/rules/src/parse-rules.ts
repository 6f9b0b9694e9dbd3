import type { Rule, Spot } from './definition.js';
import { Fault, type Problem } from './problem.js';
import { parseExpression, parseStatement, type Expression, type Statement } from './syntax.js';

/** The syntax of a rule. A part that is a function, or has an error, is left out. */
export interface ParsedRule {
  readonly if: Expression | undefined;
  readonly then: readonly (Statement | undefined)[];
  readonly else: readonly (Statement | undefined)[];
}

export type Report = (rule: number, spot: Spot, message: string, severity?: Problem['severity']) => void;

/** Parses each rule in turn, and reports syntax errors and repeated names. */
export function* parseRules(
  rules: readonly Rule<never>[],
  report: Report,
  order: Iterable<number> = rules.keys(),
): Generator<ParsedRule> {
  const names = new Set<string>();
  let index = 0;

  function attempt<Tree>(
    parse: (text: string) => Tree,
    text: string,
    part: Spot['part'],
    statement?: number,
  ): Tree | undefined {
    try {
      return parse(text);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      report(index, { part, statement, offset: fault.offset }, fault.message);
      return undefined;
    }
  }
  function branch(body: Rule<never>['then'], part: 'then' | 'else'): (Statement | undefined)[] {
    return typeof body === 'object' ? body.map((text, at) => attempt(parseStatement, text, part, at)) : [];
  }

  for (index of order) {
    const rule = rules[index]!;
    if (names.has(rule.name)) report(index, { part: 'name' }, 'an earlier rule has the same name');
    names.add(rule.name);
    if (!Number.isFinite(rule.priority ?? 0))
      report(index, { part: 'name' }, 'the priority must be a number');
    const condition = typeof rule.if === 'string' ? attempt(parseExpression, rule.if, 'if') : undefined;
    yield { if: condition, then: branch(rule.then, 'then'), else: branch(rule.else, 'else') };
  }
}
