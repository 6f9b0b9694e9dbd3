import { check, compile, GameMachine, RunError } from '@cards/spoke';
import { expect } from 'vitest';

/** A program whose `Main` does these lines. */
export const main = (body: string) => `class Main\n\tdef ()\n${body.replace(/^/gm, '\t\t')}\n`;

/** What a program prints. Each question gets its last answer. */
export function outputOf(source: string | Uint8Array, options = {}, lines: string[] = []) {
  const print = (line: string) => lines.push(...line.split('\n'));
  const machine = GameMachine.deal(compile(source, options), { seed: 1, print });
  machine.run();
  while (machine.question) machine.answer(machine.question.answers.length - 1);
  return lines;
}

/** Holds a program to its comments: `# => output`, `# error: words` and `# fails: words`. */
export function verify(source: string) {
  const marks = (mark: string) =>
    source.split('\n').flatMap((text, index) => {
      const words = text.split(`# ${mark} `)[1];
      return words === undefined ? [] : [{ line: index + 1, words }];
    });
  const containing = (list: ReturnType<typeof marks>) =>
    list.map(({ line, words }) => ({ line, words: expect.stringContaining(words) }));

  const problems = check(source);
  const found = problems.map(({ line, message, suggestion }) => ({
    line,
    words: `${message}; ${suggestion}`,
  }));
  expect(found).toEqual(containing(marks('error:')));
  for (const { line, text, suggestion } of problems) {
    expect(text).toBe(source.split('\n')[line - 1]);
    expect(suggestion).not.toBe('');
  }
  if (problems.length > 0) return;

  for (const debug of [false, true]) {
    const lines: string[] = [];
    const failures = [];
    try {
      outputOf(source, { debug }, lines);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      failures.push({ line: error.trace[0]?.line, words: error.reason });
    }
    expect(failures).toEqual(containing(marks('fails:')));
    expect(lines).toEqual(marks('=>').map(({ words }) => words));
  }
}
