import type { Rule, Spot } from './definition.js';
import { Fault, type Problem } from './problem.js';
import { fewPaths, readsOf, type Path } from './reads.js';
import { childrenOf, parseExpression, parseStatement, type Expression, type Statement } from './syntax.js';

/** The syntax of a rule. A part that is a function, or has an error, is left out. */
export interface ParsedRule {
  readonly if: Expression | undefined;
  readonly then: readonly (Statement | undefined)[];
  readonly else: readonly (Statement | undefined)[];
}

export type Report = (rule: number, spot: Spot, message: string, severity?: Problem['severity']) => void;

const MAX_NESTING = 8;

export interface Conditions {
  /** Each comes after those that it uses. */
  readonly trees: ReadonlyMap<string, Expression>;
  readonly reads: ReadonlyMap<string, readonly Path[]>;
}

function isName(text: string): boolean {
  try {
    const node = parseExpression(text);
    return node.kind === 'name' && node.name === text;
  } catch {
    return false;
  }
}

/** Parses a set's named conditions, and reports syntax errors and those that use themselves. */
export function parseConditions(texts: Readonly<Record<string, string>> = {}, report: Report): Conditions {
  const [trees, reads] = [new Map<string, Expression>(), new Map<string, readonly Path[]>()];
  const heights = new Map<string, number>();
  const open: string[] = [];

  function heightOf(node: Expression): number {
    if (node.kind !== 'name' || !Object.hasOwn(texts, node.name))
      return childrenOf(node).reduce((most, child) => Math.max(most, heightOf(child)), 0);
    if (open.includes(node.name))
      throw new Fault(
        `it uses itself: ${[...open.slice(open.indexOf(node.name)), node.name].join(' -> ')}`,
        node.start,
      );
    const height = open.length > MAX_NESTING ? Infinity : parse(node.name);
    if (height >= MAX_NESTING)
      throw new Fault(`conditions use each other more than ${MAX_NESTING} deep`, node.start);
    return height;
  }

  function parse(condition: string): number {
    if (heights.has(condition)) return heights.get(condition)!;
    open.push(condition);
    try {
      if (!isName(condition)) throw new Fault('its name must be one word, such as IsMember', 0);
      const tree = parseExpression(texts[condition]!);
      heights.set(condition, 1 + heightOf(tree));
      trees.set(condition, tree);
      reads.set(condition, fewPaths(readsOf(tree, reads)));
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      heights.set(condition, 0);
      report(
        -1,
        { part: 'if', condition, offset: fault.offset },
        `condition '${condition}': ${fault.message}`,
      );
    }
    open.pop();
    return heights.get(condition)!;
  }

  Object.keys(texts).forEach(parse);
  return { trees, reads };
}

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
