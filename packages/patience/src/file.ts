import { decodeText, suggestion } from '@parlour/core/internal';
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { shippedRules } from './games.js';
import { planOf } from './plan.js';
import { FieldError, variant, type PatienceRules, type RuleChanges } from './rules.js';
import { sectionFields } from './schema.js';
import { checkShape } from './shape.js';

const MOST_CHARACTERS = 20_000;
const MOST_BRACKETS = 500;
type Path = readonly (string | number)[];

/** The key of a field that is given a second time. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const keys = type === 'object' ? children.map((property) => property.children![0]!) : [];
  const repeated = keys.find((key, at) => keys.findIndex(({ value }) => value === key.value) < at);
  return repeated ?? children.map(repeatedKey).find(Boolean);
}

/**
 * Reads a rule file: JSON, with comments and trailing commas if you like. `extends` names a shipped game.
 * Throws an error whose message starts with the file's name and the line.
 */
export function readRules(source: string | Uint8Array, fileName = 'rules'): PatienceRules {
  const text = decodeText(source);
  function failAt(offset: number, reason: string, path: Path = []): never {
    const line = text.slice(0, offset).split('\n').length;
    throw new FieldError(`${fileName}:${line}: ${reason}`, path, line);
  }
  if (text.length > MOST_CHARACTERS) failAt(0, `The file has over ${MOST_CHARACTERS} characters`);
  if (text.split(/[[{]/).length > MOST_BRACKETS) failAt(0, `The file has over ${MOST_BRACKETS} brackets`);

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const words = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    failAt(errors[0].offset, `This is not JSON: ${words.toLowerCase()}`);
  }
  function fail(path: Path, reason: string): never {
    // A field that is missing, or is the parent's, is blamed on the nearest that the file has.
    const nodes = path.map((_, at) => findNodeAtLocation(tree!, path.slice(0, at + 1)));
    failAt((nodes.findLast(Boolean) ?? tree!).offset, reason, path);
  }
  if (tree!.type !== 'object') fail([], 'The file must hold one object');
  const repeated = repeatedKey(tree!);
  if (repeated) failAt(repeated.offset, `${repeated.value} is given twice`);
  for (const name of Object.keys(sectionFields()))
    if (findNodeAtLocation(tree!, [name])?.type === 'array') fail([name], `${name} must be an object`);

  function blaming(check: () => unknown): void {
    try {
      check();
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      fail(error.path, error.message);
    }
  }
  // The parser's objects have no prototype; the copy has plain ones.
  const output = structuredClone(getNodeValue(tree!));
  blaming(() => checkShape(output, suggestion));
  const { extends: parent, ...changes } = output as RuleChanges & { extends?: string; $schema?: string };
  delete changes.$schema;
  const ids = Object.keys(shippedRules);
  if (parent !== undefined && !ids.includes(parent))
    fail(
      ['extends'],
      `There is no game '${parent}' to extend${suggestion(parent, ids) || `; there are ${ids.join(', ')}`}`,
    );

  const rules = variant(parent === undefined ? { id: changes.id } : shippedRules[parent]!, changes);
  if (rules.cells && rules.cells.count === undefined) fail(['cells'], 'cells.count is missing');
  if (rules.reserve && rules.reserve.cards === undefined) fail(['reserve'], 'reserve.cards is missing');
  blaming(() => planOf(rules));
  return rules;
}
