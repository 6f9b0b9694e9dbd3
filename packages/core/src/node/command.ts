import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../text.js';

/** As much of Commander's `Command` as is needed here. */
interface Program {
  name(): string;
  version(version: string): unknown;
  parseAsync(): Promise<unknown>;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The bytes of a file, or of standard input for `-`. An error names the file and the cause. */
export function readInput(file: string, mostMegabytes = Infinity): Uint8Array {
  try {
    if (file !== '-' && statSync(file).size > mostMegabytes * 2 ** 20)
      throw new Error(`it is over ${mostMegabytes} MB`);
    return readFileSync(file === '-' ? 0 : file);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`${file} can't be read: ${REASONS[code] ?? message}`, { cause });
  }
}

/** The flag of every command that reads text, as the arguments of Commander's `option`. */
export const ENCODING_OPTION = [
  '--encoding <name>',
  'of a file that is not UTF-8, such as windows-1252',
] as const;

/** What `read` makes of a file. If its bytes don't decode, the error names the file and the flag. */
export function withEncodingAdvice<Result>(file: string, read: () => Result, flag = '--encoding'): Result {
  try {
    return read();
  } catch (cause) {
    if ((cause as Error).name !== 'EncodingError') throw cause;
    const message = (cause as Error).message.replace('such as ', `as in ${flag} `);
    throw new Error(`${file}: ${message}`, { cause });
  }
}

/** The text of a file, or of standard input for `-`. */
export const readText = (file: string, encoding?: string, mostMegabytes?: number, flag?: string): string =>
  withEncodingAdvice(file, () => decodeText(readInput(file, mostMegabytes), encoding), flag);

function numberParser(pattern: RegExp, kind: string, least: number, most: number): (text: string) => number {
  const range = most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : `, at least ${least}`;
  return (text) => {
    const value = Number(text);
    if (pattern.test(text.trim()) && value >= least && value <= most) return value;
    // Commander knows its `InvalidArgumentError` by this code, and adds the flag and the value.
    throw Object.assign(new Error(`It must be a ${kind}${range}.`), {
      code: 'commander.invalidArgument',
      exitCode: 1,
    });
  };
}

/** Parses a flag such as `--seconds 2.5`, for Commander. */
export const anyNumber = (least = 0, most = Number.MAX_SAFE_INTEGER): ((text: string) => number) =>
  numberParser(/^\d*\.?\d+(e\d+)?$/i, 'number', least, most);

/** Parses a flag such as `--games 500` or `--trials 1e6`, for Commander. */
export const wholeNumber = (least = 0, most = Number.MAX_SAFE_INTEGER): ((text: string) => number) =>
  numberParser(/^\d+(e\d+)?$/i, 'whole number', least, most);

/** An install from git has its own names for the packages, and renames this string with the rest. */
const OWN_NAME: string = '@parlour/core';

/** Adds the right name to an error about a package that is imported by its name on a registry. */
function withGitName(message: string): string {
  const [, name, rest] = /['"](@(?:cards|parlour|words|puzzles)\/([\w./-]+))['"]/.exec(message) ?? [];
  if (OWN_NAME.startsWith('@') || !name) return message;
  return `${message}\nParlour is installed from git here, so import 'parlour/${rest}' in place of '${name}'.`;
}

/**
 * Runs a command with what all of them share: `--version`, a quiet end when a reader such as `head` closes
 * the pipe, and errors as one message with status 1. That starts with the command's name, unless the error
 * is of a `placed` class, whose messages start with a file and a line.
 */
export function runProgram(
  program: Program,
  version: string,
  placed: readonly (new (...args: never[]) => Error)[] = [],
): void {
  function fail(error: Error): void {
    const prefix = placed.some((kind) => error instanceof kind) ? '' : `${program.name()}: `;
    process.exitCode = 1;
    // A message may quote a file, whose text must not steer the terminal.
    const message = withGitName(error.message).replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
    process.stderr.write(`${prefix}${message}\n`, () => process.stdout.write('', () => process.exit()));
  }
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || process.exitCode) process.exit();
    fail(error);
  });
  program.version(version);
  program.parseAsync().catch(fail);
}
