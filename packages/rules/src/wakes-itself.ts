import { affects, Readers } from './chaining.js';
import type { RuleDefinition } from './definition.js';
import type { ParsedRule, Report } from './parse-rules.js';
import { TESTS } from './reach.js';
import { pathOf, readsOf, shortened, type Path } from './reads.js';
import type { Expression } from './syntax.js';

/** True for `this.a > 1` after `this.a = 5`. */
function staysTrue(condition: Expression, value: Expression): boolean {
  if (condition.kind !== 'binary' || condition.right.kind !== 'literal' || value.kind !== 'literal')
    return false;
  const isComparable =
    typeof value.value === typeof condition.right.value && typeof value.value !== 'boolean';
  return isComparable && TESTS[condition.operator]?.(value.value, condition.right.value) === true;
}

/**
 * Warns of a branch that works a member of its own condition out from that member's old value. A branch that also
 * sets a member of the condition outright, as `this.done = true` does, is taken to be stopping itself.
 */
export function findSelfWaking(
  rule: RuleDefinition,
  parsed: ParsedRule,
  conditions: ReadonlyMap<string, readonly Path[]>,
  at: number,
  report: Report,
): void {
  const condition = parsed.if;
  if (rule.once || !condition) return;
  const readers = new Readers([readsOf(condition, conditions)]);
  for (const part of ['then', 'else'] as const) {
    if (part === 'then' ? rule.haltAfterThen : rule.haltAfterElse) continue;
    let first: { statement: number; member: string } | undefined;
    const stopsItself = parsed[part].some((node, statement) => {
      if (node?.kind !== 'assignment') return false;
      const written = shortened(pathOf(node.left)!);
      if (readers.of(written).lists.length === 0) return false;
      const isSubject = condition.kind === 'binary' && pathOf(condition.left)?.join() === written.join();
      const repeats =
        node.operator !== '' ||
        readsOf(node.right).some((read) => affects(written, read)) ||
        (part === 'then' && isSubject && staysTrue(condition, node.right));
      if (repeats)
        first ??= { statement, member: rule[part]![statement]!.slice(node.left.start, node.left.end) };
      return !repeats;
    });
    if (!first || stopsItself) continue;
    const message = `wakes itself, since it changes ${first.member}, which its condition reads; to run it one time, mark it 'once'`;
    report(at, { part, statement: first.statement, offset: 0 }, message, 'warning');
  }
}
