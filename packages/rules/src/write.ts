import { FLAGS, normalSet, type RuleDefinition, type RuleFile } from './definition.js';
import { parseStatement } from './syntax.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function attributes(values: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      if (/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u.test(String(value))) {
        throw new RangeError(`XML can't hold a control character, as in ${JSON.stringify(value)}`);
      }
      return ` ${name}="${String(value).replace(/[&<>"\t\n\r]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`)}"`;
    })
    .join('');
}

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const element = (name: string, head: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [`<${name}${head} />`] : [`<${name}${head}>`, ...indent(lines), `</${name}>`];

/** An assignment is split only where joining the halves gives the same text back. */
function halves(text: string): { left: string; right: string } | undefined {
  try {
    const statement = parseStatement(text);
    if (statement.kind !== 'assignment' || !text.startsWith(' = ', statement.sign - 1)) return undefined;
    return { left: text.slice(0, statement.sign - 1), right: text.slice(statement.sign + 2) };
  } catch {
    return undefined;
  }
}

function branch(name: string, statements: readonly string[] = []): string[] {
  const lines = statements.map((expr) => {
    const split = halves(expr);
    return `<DmCdStmt${attributes(split ? { 'xsi:type': 'Assignment', ...split } : { 'xsi:type': 'ExprStmt', expr })} />`;
  });
  return lines.length === 0 ? [] : element(name, '', lines);
}

function ruleLines(rule: RuleDefinition): string[] {
  const { name, priority, description } = rule;
  const isComment =
    description !== undefined && description === description.trim() && !/--|\p{C}/u.test(description);
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, rule[flag]]));
  const head = attributes({
    name,
    description: isComment ? undefined : description,
    priority,
    ...flags,
    cond: rule.if,
  });
  return [
    ...(isComment ? [`<!-- ${description} -->`] : []),
    ...element('DmRule', head, [...branch('ThenStmts', rule.then), ...branch('ElseStmts', rule.else)]),
  ];
}

/** The text of a rule file, which `readRules` reads back as the same rules. */
export function writeRules(file: RuleFile, format: 'json' | 'xml'): string {
  const sets = file.sets.map(normalSet);
  if (format === 'json') return `${JSON.stringify({ version: 1, sets }, null, 2)}\n`;
  const lines = sets.flatMap(({ type, chaining, numbers, loose, conditions = {}, rules }) => {
    const named = Object.entries(conditions).map(
      ([name, cond]) => `<Condition${attributes({ name, cond })} />`,
    );
    return element('DmRuleTypeSet', attributes({ type, chaining, numbers, loose }), [
      ...(named.length > 0 ? element('Conditions', '', named) : []),
      ...element('Rules', '', rules.flatMap(ruleLines)),
    ]);
  });
  const root = element('RuleTypes', ' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"', lines);
  return ['<?xml version="1.0" encoding="utf-8"?>', ...root, ''].join('\n');
}
