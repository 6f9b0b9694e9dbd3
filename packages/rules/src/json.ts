import { suggestion } from '@parlour/core/internal';
import {
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  visit,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { survives } from './decimal.js';
import {
  FLAGS,
  MAX_FILE_DEPTH,
  normalSet,
  type Reading,
  type RuleFile,
  type RuleSetDefinition,
} from './definition.js';
import { Fault } from './problem.js';
import { show } from './values.js';

type Shape = Readonly<Record<string, readonly [wanted: string, fits: (value: unknown) => boolean]>>;

const TEXT = ['a string', (value: unknown) => typeof value === 'string'] as const;
const FLAG = ['true or false', (value: unknown) => typeof value === 'boolean'] as const;
const LIST = ['a list', Array.isArray] as const;
const STATEMENTS = [
  'a list of strings',
  (value: unknown) => Array.isArray(value) && value.every(TEXT[1]),
] as const;
const HEAD: Shape = {
  $schema: TEXT,
  version: ['1, the only version that this release reads', (value) => value === 1],
};
const SET: Shape = {
  type: TEXT,
  chaining: FLAG,
  loose: FLAG,
  numbers: ["'decimal' or 'double'", (value) => value === 'decimal' || value === 'double'],
  conditions: [
    'an object of strings',
    (value) =>
      Object(value) === value && !Array.isArray(value) && Object.values(value as object).every(TEXT[1]),
  ],
  rules: LIST,
};
const RULE: Shape = {
  name: ['a string that is not empty', (value) => TEXT[1](value) && value !== ''],
  description: TEXT,
  priority: ['a whole number', Number.isSafeInteger],
  if: TEXT,
  then: STATEMENTS,
  else: STATEMENTS,
  ...Object.fromEntries(FLAGS.map((flag) => [flag, FLAG])),
};
const LENIENT = { allowTrailingComma: true };

/** The same as `JSON.parse`, but with comments, trailing commas, and faults that have a place. */
export function parseJson(text: string): unknown {
  const open: (unknown[] | Record<string, unknown>)[] = [[]];
  let key = '';
  function add(value: unknown): void {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  }
  function begin(value: (typeof open)[number], offset: number): void {
    add(value);
    if (open.push(value) > MAX_FILE_DEPTH) throw new Fault(`nested more than ${MAX_FILE_DEPTH} deep`, offset);
  }
  visit(
    text,
    {
      onObjectBegin: (offset) => begin(Object.create(null), offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue(value: unknown, offset, length) {
        const written = typeof value === 'number' && text.slice(offset, offset + length);
        if (written && !survives(written, value as number))
          throw new Fault(
            `${written.slice(0, 40)} can't be held exactly, and would become ${value}; put it in quotes`,
            offset,
          );
        add(value);
      },
      onObjectProperty(name, offset) {
        if ((key = name) in open.at(-1)!) throw new Fault(`'${name}' is given twice`, offset);
      },
      onError(code, offset) {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throw new Fault(`not valid JSON: ${words.toLowerCase()}`, offset);
      },
    },
    LENIENT,
  );
  return (open[0] as unknown[])[0];
}

export function readJson(text: string): Reading {
  let tree: Node | undefined;
  function offsetOf(path: JSONPath): number {
    tree ??= parseTree(text, [] as ParseError[], LENIENT)!;
    return findNodeAtLocation(tree, path)?.offset ?? 0;
  }

  function ensure(
    value: unknown,
    path: JSONPath,
    what: string,
    shape: Shape,
    needed: readonly string[],
  ): void {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new Fault(`${what} must be an object, not ${show(value)}`, offsetOf(path));
    }
    for (const key in value) {
      const item = (value as Record<string, unknown>)[key];
      if (!Object.hasOwn(shape, key)) {
        const advice = suggestion(key, Object.keys(shape)) || `; it has ${Object.keys(shape).join(', ')}`;
        throw new Fault(`${what} has no '${key}'${advice}`, offsetOf([...path, key]));
      }
      const [wanted, fits] = shape[key]!;
      if (!fits(item))
        throw new Fault(`'${key}' must be ${wanted}, not ${show(item)}`, offsetOf([...path, key]));
    }
    for (const key of needed) if (!(key in value)) throw new Fault(`${what} needs '${key}'`, offsetOf(path));
  }

  const root = parseJson(text) as RuleFile;
  const form = Array.isArray(root)
    ? 'rules'
    : typeof root === 'object' && root && 'sets' in root
      ? 'sets'
      : 'set';
  if (form === 'sets') ensure(root, [], 'a rule file', { ...HEAD, sets: LIST }, []);
  if (form === 'set') ensure(root, [], 'a rule file', { ...HEAD, ...SET }, ['rules']);
  const sets = (
    form === 'sets' ? root.sets : [form === 'set' ? root : { rules: root }]
  ) as RuleSetDefinition[];
  const pathTo = (set: number, rule: number): JSONPath =>
    form === 'sets' ? ['sets', set, 'rules', rule] : form === 'set' ? ['rules', rule] : [rule];
  const types = new Set<string>();
  sets.forEach((set, at) => {
    if (form === 'sets') ensure(set, ['sets', at], 'a set', SET, ['rules']);
    if (types.has(set.type ?? ''))
      throw new Fault('an earlier set has the same type', offsetOf(['sets', at]));
    types.add(set.type ?? '');
    set.rules.forEach((rule, index) => ensure(rule, pathTo(at, index), 'a rule', RULE, ['name', 'if']));
  });

  return {
    file: { version: 1, sets: sets.map(normalSet) },
    locate(set, rule, { part, statement, offset, condition }) {
      let at = offsetOf(
        condition === undefined
          ? [...pathTo(set, rule), part, ...(statement === undefined ? [] : [statement])]
          : [...pathTo(set, 0).slice(0, -2), 'conditions', condition],
      );
      if (offset === undefined) return at;
      at++;
      for (let i = 0; i < offset; i++) at += text[at] !== '\\' ? 1 : text[at + 1] === 'u' ? 6 : 2;
      return at;
    },
  };
}
