import { suggestion } from '@parlour/core/internal';
import { FLAGS, normalSet, type Reading, type RuleDefinition, type Warning } from './definition.js';
import { Fault } from './problem.js';
import { localName, parseXml, type XmlElement } from './xml-tree.js';

const RULE_ATTRIBUTES = ['name', 'description', 'priority', 'cond', ...FLAGS];
const BRANCHES = { then: 'ThenStmts', else: 'ElseStmts' } as const;

/** The children of an element, which may have only the given names. */
function childrenNamed(parent: XmlElement, ...names: string[]): readonly XmlElement[] {
  if (parent.strayText !== undefined) throw new Fault('stray text', parent.strayText);
  for (const { name, start } of parent.children) {
    if (!names.includes(name))
      throw new Fault(`expected <${names.join('> or <')}>, but found <${name}>`, start);
  }
  return parent.children;
}

function findAll(element: XmlElement, fits: (element: XmlElement) => boolean): XmlElement[] {
  return fits(element) ? [element] : element.children.flatMap((child) => findAll(child, fits));
}

const named =
  (wanted: string) =>
  ({ name }: XmlElement) =>
    name === wanted;

function needed(element: XmlElement, name: string): string {
  const value = element.attributes[name];
  if (!value) throw new Fault(`<${element.name}> needs '${name}'`, element.start);
  return value;
}

function flag(element: XmlElement, name: string): boolean | undefined {
  const value = element.attributes[name]?.trim().toLowerCase();
  if (value === undefined) return undefined;
  if (/^(true|false|1|0)$/.test(value)) return value === 'true' || value === '1';
  throw new Fault(`'${name}' must be true or false, not '${value}'`, element.start);
}

function statementsOf(rule: XmlElement, part: 'then' | 'else'): XmlElement[] {
  let statements: XmlElement[] = [];
  for (const branch of childrenNamed(rule, BRANCHES.then, BRANCHES.else)) {
    if (branch.name === BRANCHES[part]) statements = statements.concat(childrenNamed(branch, 'DmCdStmt'));
  }
  return statements;
}

function kindOf({ attributes }: XmlElement): string {
  const type =
    attributes['xsi:type'] ?? Object.entries(attributes).find(([name]) => localName(name) === 'type')?.[1];
  return localName(type ?? ('expr' in attributes ? 'ExprStmt' : 'Assignment'));
}

function readStatement(element: XmlElement): string {
  const kind = kindOf(element);
  if (kind === 'Assignment') return `${needed(element, 'left')} = ${needed(element, 'right')}`;
  if (kind === 'ExprStmt') return needed(element, 'expr');
  throw new Fault(`a statement's type is Assignment or ExprStmt, not '${kind}'`, element.start);
}

function readRule(element: XmlElement): RuleDefinition {
  for (const name in element.attributes) {
    if (RULE_ATTRIBUTES.includes(name) || name === 'xmlns' || name.includes(':')) continue;
    throw new Fault(`<DmRule> has no '${name}'${suggestion(name, RULE_ATTRIBUTES)}`, element.start);
  }
  const { priority = '0', description = element.comment } = element.attributes;
  if (!/^\s*[+-]?\d+\s*$/.test(priority) || !Number.isSafeInteger(Number(priority))) {
    throw new Fault(`'priority' must be a whole number, not '${priority}'`, element.start);
  }
  return {
    name: needed(element, 'name'),
    description,
    priority: Number(priority),
    if: needed(element, 'cond'),
    then: statementsOf(element, 'then').map(readStatement),
    else: statementsOf(element, 'else').map(readStatement),
    haltAfterThen: flag(element, 'haltAfterThen'),
    haltAfterElse: flag(element, 'haltAfterElse'),
    once: flag(element, 'once'),
    repeat: flag(element, 'repeat'),
  };
}

/** Where a character of an attribute's value stands in the file, in which an entity is longer. */
function offsetIn(text: string, element: XmlElement, name: string, offset: number): number {
  const attribute = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
  attribute.lastIndex = element.start;
  let found = attribute.exec(text);
  while (found && found[1] !== name) found = attribute.exec(text);
  if (!found) return element.start;
  let at = attribute.lastIndex - 1 - (found[2] ?? found[3]!).length;
  for (let i = 0; i < offset; i++) at = text[at] === '&' ? text.indexOf(';', at) + 1 : at + 1;
  return at;
}

const ATTRIBUTES: Record<string, readonly string[]> = {
  DmRuleTypeSet: ['type', 'chaining', 'numbers', 'loose'],
  Condition: ['name', 'cond'],
  DmRule: RULE_ATTRIBUTES,
};

/** Names each attribute, in an element or beneath it, that nothing reads. */
function findUnread(element: XmlElement, warnings: Warning[]): void {
  const { name: tag, attributes, start: offset, children } = element;
  const isStatement = tag === 'DmCdStmt';
  const known = isStatement
    ? ['type', ...(kindOf(element) === 'ExprStmt' ? ['expr'] : ['left', 'right'])]
    : (ATTRIBUTES[tag] ?? []);
  for (const name in attributes) {
    if (
      known.includes(name) ||
      /^(xmlns|xml:|xsi:)/.test(name) ||
      (isStatement && localName(name) === 'type')
    )
      continue;
    if (warnings.length < 200)
      warnings.push({
        offset,
        message: `<${tag}> has no '${name}', so it is left out${suggestion(name, known)}`,
      });
  }
  if (!isStatement && tag !== 'Condition') for (const child of children) findUnread(child, warnings);
  else if (children.length > 0 || element.strayText !== undefined)
    warnings.push({ offset, message: `what stands inside <${tag}> is left out` });
}

/** Names each rule that is in no set, or whose tag is misspelt. */
function findStrays(element: XmlElement, taken: ReadonlySet<XmlElement>, warnings: Warning[]): void {
  if (taken.has(element)) return;
  if (element.name.toLowerCase() === 'dmrule' || 'cond' in element.attributes) {
    const why =
      element.name === 'DmRule'
        ? 'it stands outside every <DmRuleTypeSet>'
        : `<${element.name}> has no meaning here`;
    warnings.push({
      offset: element.start,
      rule: element.attributes.name,
      message: `left out, since ${why}`,
    });
  } else for (const child of element.children) findStrays(child, taken, warnings);
}

const partsOf = (holder: XmlElement, list: string, item: string): XmlElement[] =>
  childrenNamed(holder, 'Rules', 'Conditions')
    .filter(named(list))
    .flatMap((one) => childrenNamed(one, item));

function conditionsOf(holder: XmlElement): Record<string, string> {
  const conditions: Record<string, string> = Object.create(null);
  for (const element of partsOf(holder, 'Conditions', 'Condition')) {
    const name = needed(element, 'name');
    if (name in conditions) throw new Fault(`'${name}' is given twice`, element.start);
    conditions[name] = needed(element, 'cond');
  }
  return conditions;
}

function numbersOf({ attributes, start }: XmlElement): 'decimal' | 'double' | undefined {
  const numbers = attributes.numbers?.trim().toLowerCase();
  if (numbers === undefined || numbers === 'decimal' || numbers === 'double') return numbers;
  throw new Fault(`'numbers' must be decimal or double, not '${numbers}'`, start);
}

export function readXml(text: string): Reading {
  const root = parseXml(text);
  const holders = findAll(root, named('DmRuleTypeSet'));
  const groups = holders.map((holder) => partsOf(holder, 'Rules', 'DmRule'));
  if (holders.length === 0) {
    const lists = findAll(root, ({ children }) => children.some(named('DmRule')));
    const bare = lists.flatMap((list) => childrenNamed(list, 'DmRule'));
    if (bare.length > 0) groups.push(bare);
    else if (findAll(root, named('RuleTypes')).length === 0)
      throw new Fault('found no <DmRuleTypeSet> or <DmRule>', 0);
  }
  const types = new Set<string>();
  const sets = groups.map((elements, at) => {
    const holder = holders[at];
    const type = holder?.attributes.type ?? '';
    if (types.has(type)) throw new Fault('an earlier set has the same type', holder!.start);
    types.add(type);
    const rules = elements.map(readRule);
    return normalSet({
      type,
      rules,
      ...(holder && {
        chaining: flag(holder, 'chaining'),
        numbers: numbersOf(holder),
        loose: flag(holder, 'loose'),
        conditions: conditionsOf(holder),
      }),
    });
  });
  const warnings: Warning[] = [];
  const taken = holders.length > 0 ? holders : groups.flat();
  for (const element of taken) findUnread(element, warnings);
  findStrays(root, new Set(taken), warnings);

  return {
    file: { version: 1, sets },
    warnings,
    locate(set, rule, { part, statement = 0, offset = 0, condition }) {
      if (condition !== undefined) {
        const all = partsOf(holders[set]!, 'Conditions', 'Condition');
        return offsetIn(
          text,
          all.find(({ attributes }) => attributes.name === condition)!,
          'cond',
          offset,
        );
      }
      const element = groups[set]![rule]!;
      if (part === 'name' || part === 'if')
        return offsetIn(text, element, part === 'if' ? 'cond' : part, offset);
      const line = statementsOf(element, part)[statement]!;
      const { left } = line.attributes;
      if (left === undefined) return offsetIn(text, line, 'expr', offset);
      if (offset <= left.length) return offsetIn(text, line, 'left', offset);
      return offsetIn(text, line, 'right', offset - left.length - ' = '.length);
    },
  };
}
