import { parseXml, XmlComment, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { FLAGS, MAX_FILE_DEPTH, normalSet, type Reading, type RuleDefinition } from './definition.js';
import { Fault, suggest } from './problem.js';

// Bare rules have no one root, so every text is given one.
const [OPEN, CLOSE] = ['<_>', '</_>'];
const RULE_ATTRIBUTES = ['name', 'description', 'priority', 'cond', ...FLAGS];
const BRANCHES = { then: 'ThenStmts', else: 'ElseStmts' } as const;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
const startOf = (element: XmlElement): number => element.start - OPEN.length;

/** Refuses what would make the parser expand entities or recurse too far. */
function screen(text: string): void {
  let depth = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    const next = text[at + 1];
    if (next === '!' || next === '?') {
      const end = next === '?' ? '?>' : text[at + 2] === '-' ? '-->' : text[at + 2] === '[' ? ']]>' : '';
      if (!end) throw new Fault('a DOCTYPE, and the entities in it, are not allowed in a rule file', at);
      if ((at = text.indexOf(end, at + 2)) < 0) return;
    } else if (next === '/') depth--;
    else {
      TAG.lastIndex = at;
      if (!TAG.test(text) || text[TAG.lastIndex - 2] !== '/') depth++;
      if (depth > MAX_FILE_DEPTH) throw new Fault(`nested more than ${MAX_FILE_DEPTH} deep`, at);
    }
  }
}
const TAG = /<[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,64}>/y;

function parse(text: string): XmlElement {
  screen(text);
  const wrapped =
    OPEN + text.replace(/^\s*<\?xml\s[^>]*>/, (declaration) => ' '.repeat(declaration.length)) + CLOSE;
  try {
    return parseXml(wrapped, { includeOffsets: true, preserveComments: true }).root!;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const message = error.message.split('\n')[0]!.replace(/ \(line \d+, column \d+\)$/, '');
    // The parser counts code points.
    const offset = [...wrapped].slice(0, error.pos).join('').length - OPEN.length;
    throw new Fault(
      `not valid XML: ${message.replace('Missing end tag for element _', 'Stray tag')}`,
      offset,
    );
  }
}

/** The children of an element, which may have only the given names. */
function childrenNamed(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter((child): child is XmlElement => {
    if (child instanceof XmlText && /\S/.test(child.text))
      throw new Fault('stray text', child.start - OPEN.length);
    if (!(child instanceof XmlElement)) return false;
    if (names.includes(localName(child.name))) return true;
    throw new Fault(`expected <${names.join('> or <')}>, but found <${child.name}>`, startOf(child));
  });
}

function findAll(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((child) =>
    !(child instanceof XmlElement) ? [] : localName(child.name) === name ? [child] : findAll(child, name),
  );
}

function needed(element: XmlElement, name: string): string {
  const value = element.attributes[name];
  if (!value) throw new Fault(`<${element.name}> needs '${name}'`, startOf(element));
  return value;
}

function flag(element: XmlElement, name: string): boolean | undefined {
  const value = element.attributes[name]?.trim().toLowerCase();
  if (value === undefined) return undefined;
  if (/^(true|false|1|0)$/.test(value)) return value === 'true' || value === '1';
  throw new Fault(`'${name}' must be true or false, not '${value}'`, startOf(element));
}

function statementsOf(rule: XmlElement, part: 'then' | 'else'): XmlElement[] {
  let statements: XmlElement[] = [];
  for (const branch of childrenNamed(rule, BRANCHES.then, BRANCHES.else)) {
    if (localName(branch.name) === BRANCHES[part])
      statements = statements.concat(childrenNamed(branch, 'DmCdStmt'));
  }
  return statements;
}

function readStatement(element: XmlElement): string {
  const { attributes } = element;
  const type =
    attributes['xsi:type'] ?? Object.entries(attributes).find(([name]) => localName(name) === 'type')?.[1];
  const kind = localName(type ?? ('expr' in attributes ? 'ExprStmt' : 'Assignment'));
  if (kind === 'Assignment') return `${needed(element, 'left')} = ${needed(element, 'right')}`;
  if (kind === 'ExprStmt') return needed(element, 'expr');
  throw new Fault(`a statement's type is Assignment or ExprStmt, not '${kind}'`, startOf(element));
}

function readRule(element: XmlElement, comment: string | undefined): RuleDefinition {
  for (const name in element.attributes) {
    if (RULE_ATTRIBUTES.includes(name) || name === 'xmlns' || name.includes(':')) continue;
    throw new Fault(`<DmRule> has no '${name}'${suggest(name, RULE_ATTRIBUTES)}`, startOf(element));
  }
  const { priority = '0', description = comment } = element.attributes;
  if (!/^\s*[+-]?\d+\s*$/.test(priority) || !Number.isSafeInteger(Number(priority))) {
    throw new Fault(`'priority' must be a whole number, not '${priority}'`, startOf(element));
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
  };
}

/** The comments before each rule, which are its description. */
function commentsOn(rules: readonly XmlElement[]): Map<unknown, string> {
  const comments = new Map<unknown, string>();
  for (const parent of new Set(rules.map((rule) => rule.parent!))) {
    let lines: string[] = [];
    for (const child of parent.children) {
      if (child instanceof XmlComment) lines.push(child.content.trim());
      else if (child instanceof XmlElement && lines.length > 0) {
        comments.set(child, lines.join('\n'));
        lines = [];
      }
    }
  }
  return comments;
}

/** Where a character of an attribute's value stands in the file, in which an entity is longer. */
function offsetIn(text: string, element: XmlElement, name: string, offset: number): number {
  const attribute = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
  attribute.lastIndex = startOf(element);
  let found = attribute.exec(text);
  while (found && found[1] !== name) found = attribute.exec(text);
  if (!found) return startOf(element);
  let at = attribute.lastIndex - 1 - (found[2] ?? found[3]!).length;
  for (let i = 0; i < offset; i++) at = text[at] === '&' ? text.indexOf(';', at) + 1 : at + 1;
  return at;
}

export function readXml(text: string): Reading {
  const root = parse(text);
  const holders = findAll(root, 'DmRuleTypeSet');
  const groups = holders.map((holder) =>
    childrenNamed(holder, 'Rules').flatMap((list) => childrenNamed(list, 'DmRule')),
  );
  if (holders.length === 0) {
    const bare = findAll(root, 'DmRule');
    for (const parent of new Set(bare.map((rule) => rule.parent as XmlElement)))
      childrenNamed(parent, 'DmRule');
    if (bare.length > 0) groups.push(bare);
    else if (findAll(root, 'RuleTypes').length === 0)
      throw new Fault('found no <DmRuleTypeSet> or <DmRule>', 0);
  }
  const types = new Set<string>();
  const sets = groups.map((elements, at) => {
    const holder = holders[at];
    const type = holder?.attributes.type ?? '';
    if (types.has(type)) throw new Fault('an earlier set has the same type', startOf(holder!));
    types.add(type);
    const comments = commentsOn(elements);
    const rules = elements.map((element) => readRule(element, comments.get(element)));
    return normalSet({ type, chaining: holder && flag(holder, 'chaining'), rules });
  });

  return {
    file: { version: 1, sets },
    locate(set, rule, { part, statement = 0, offset = 0 }) {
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
