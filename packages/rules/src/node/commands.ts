import { readInput, readText, withEncodingAdvice } from '@parlour/core/internal/node';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkRules } from '../check.js';
import { parseDate } from '../date-time.js';
import { readFacts } from '../facts.js';
import { formatProblem, RuleError } from '../problem.js';
import { decodeRules, open, pickSet } from '../read.js';
import { Regex } from '../regex.js';
import { RuleBook } from '../rule-book.js';
import type { Host } from '../run.js';
import { formatTrace } from '../trace.js';
import { writeRules } from '../write.js';

interface Flags {
  readonly facts?: string;
  readonly host?: string;
  readonly type?: string;
  readonly now?: string;
  readonly trace?: boolean;
  readonly encoding?: string;
  readonly factsEncoding?: string;
  readonly to?: 'json' | 'xml';
}

const objectIn = (path: string | undefined, encoding: string | undefined): Host | undefined =>
  path === undefined ? undefined : readFacts(readText(path, encoding, Infinity, '--facts-encoding'), path);

const rulesIn = (path: string, encoding: string | undefined): string =>
  withEncodingAdvice(path, () => decodeRules(readInput(path), encoding));

export function checkCommand(path: string, { facts, host, type, encoding, factsEncoding }: Flags): void {
  const source = rulesIn(path, encoding);
  const { sets } = open(source, path).file;
  const sample = objectIn(facts, factsEncoding);
  const samples = sample && { [pickSet(sets, type).type ?? '']: sample };
  const problems = checkRules(source, {
    samples,
    host: host === undefined ? undefined : { Regex, ...objectIn(host, factsEncoding) },
  });
  for (const problem of problems) console.error(formatProblem(problem, path));
  const count = sets.reduce((sum, set) => sum + set.rules.length, 0);
  if (problems.length > 0) process.exitCode = 1;
  else console.log(`${count} ${count === 1 ? 'rule' : 'rules'}, no problems`);
}

export function runCommand(
  path: string,
  { facts, host, type, trace, now, encoding, factsEncoding }: Flags,
): void {
  const book = new RuleBook(rulesIn(path, encoding), {
    fileName: path,
    host: { Regex, ...objectIn(host, factsEncoding) },
  });
  const object = objectIn(facts, factsEncoding)!;
  try {
    const result = book.run(object, {
      type,
      trace,
      now: now === undefined ? undefined : now === 'now' ? new Date() : parseDate(now),
    });
    if (trace) console.error(formatTrace(result.trace));
  } catch (error) {
    if (trace && error instanceof RuleError) console.error(formatTrace(error.trace));
    throw error;
  }
  console.log(JSON.stringify(object, null, 2));
}

export function convertCommand(path: string, output: string | undefined, { to, encoding }: Flags): void {
  if (output !== undefined && resolve(output) === resolve(path))
    throw new Error(`${path} would lose its comments and other settings; give another name for the output`);
  const source = rulesIn(path, encoding);
  const { file, warnings } = open(source, path);
  for (const warning of warnings) console.error(formatProblem(warning, path));
  const named = /\.json$/i.test(output ?? '')
    ? 'json'
    : /\.(xml|config)$/i.test(output ?? '')
      ? 'xml'
      : undefined;
  const text = writeRules(file, to ?? named ?? (/^\s*[[{/]/.test(source) ? 'xml' : 'json'));
  if (output === undefined) process.stdout.write(text);
  else writeFileSync(output, text);
}
