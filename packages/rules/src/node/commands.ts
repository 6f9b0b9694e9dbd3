import { decodeText } from '@parlour/core';
import { readInput } from '@parlour/core/node';
import { writeFileSync } from 'node:fs';
import { checkRules } from '../check.js';
import { parseJson } from '../json.js';
import { Fault, formatProblem, RuleFileError } from '../problem.js';
import { open, pickSet, placesIn } from '../read.js';
import { RuleBook } from '../rule-book.js';
import { RuleError } from '../rule-set.js';
import type { Host } from '../run.js';
import { formatTrace } from '../trace.js';
import { writeRules } from '../write.js';

interface Flags {
  readonly facts?: string;
  readonly host?: string;
  readonly type?: string;
  readonly trace?: boolean;
  readonly to?: 'json' | 'xml';
}

function objectIn(path: string | undefined): Host | undefined {
  if (path === undefined) return undefined;
  const text = decodeText(readInput(path));
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (cause) {
    if (!(cause instanceof Fault)) throw cause;
    throw new RuleFileError(
      [{ severity: 'error', message: cause.message, ...placesIn(text)(cause.offset) }],
      path,
    );
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Error(`${path}: expected one JSON object`);
  }
  return value as Host;
}

export function checkCommand(path: string, { facts, host, type }: Flags): void {
  const source = readInput(path);
  const { sets } = open(source, path).file;
  const sample = objectIn(facts);
  const samples = sample && { [pickSet(sets, type).type ?? '']: sample };
  const problems = checkRules(source, { samples, host: objectIn(host) });
  for (const problem of problems) console.error(formatProblem(problem, path));
  const count = sets.reduce((sum, set) => sum + set.rules.length, 0);
  if (problems.length > 0) process.exitCode = 1;
  else console.log(`${count} ${count === 1 ? 'rule' : 'rules'}, no problems`);
}

export function runCommand(path: string, { facts, host, type, trace }: Flags): void {
  const book = new RuleBook(readInput(path), { fileName: path, host: objectIn(host) });
  const object = objectIn(facts)!;
  try {
    const result = book.run(object, { type, trace });
    if (trace) console.error(formatTrace(result.trace));
  } catch (error) {
    if (trace && error instanceof RuleError) console.error(formatTrace(error.trace));
    throw error;
  }
  console.log(JSON.stringify(object, null, 2));
}

export function convertCommand(path: string, output: string | undefined, { to }: Flags): void {
  const source = readInput(path);
  const { file } = open(source, path);
  const named = /\.json$/i.test(output ?? '')
    ? 'json'
    : /\.(xml|config)$/i.test(output ?? '')
      ? 'xml'
      : undefined;
  const text = writeRules(file, to ?? named ?? (/^\s*</.test(decodeText(source)) ? 'json' : 'xml'));
  if (output === undefined) process.stdout.write(text);
  else writeFileSync(output, text);
}
