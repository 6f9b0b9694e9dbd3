import { readFileSync, statSync } from 'node:fs';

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
    const message = error.message.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
    process.stderr.write(`${prefix}${message}\n`, () => process.stdout.write('', () => process.exit()));
  }
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || process.exitCode) process.exit();
    fail(error);
  });
  program.version(version);
  program.parseAsync().catch(fail);
}
