import { check, compile, Machine, RunError, type Library } from '@cards/spoke';
import { sources } from '@cards/spoke/games';
import { createRandom } from '@parlour/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { main } from './examples.js';
import { randomProgram } from './model.js';

const SCALE = Number(process.env.SPOKE_FUZZ ?? 1);
const pausing: Library = { name: 'Pausing', source: 'def pause(int n): int', functions: { pause: 'wait' } };

test('random well-typed programs agree with a tree-walking model, though saved and restored as they go', () => {
  let [lines, restores] = [0, 0];
  for (let seed = 0; seed < 500 * SCALE; seed++) {
    const { source, output } = randomProgram(createRandom(seed));
    const context = `seed ${seed}\n${source}`;
    expect(check(source, { libraries: [pausing] }), context).toEqual([]);
    const program = compile(source, { libraries: [pausing], debug: seed % 4 === 0 });
    const printed: string[] = [];
    const print = (line: string) => printed.push(line);
    let machine = new Machine(program, { print });
    machine.run();
    for (let pauses = 0; machine.request; pauses++) {
      if (pauses < 20)
        [machine] = [Machine.restore(program, JSON.stringify(machine.save()), { print }), restores++];
      machine.resume(machine.request!.args[0]);
    }
    expect(printed, context).toEqual(output);
    lines += output.length;
  }
  expect(Math.min(lines, restores)).toBeGreaterThan(1000);
});

/** Whatever it is given, the compiler lists errors or gives a program, and that fails only in Spoke's own ways. */
function survives(source: string) {
  const problems = check(source);
  for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThan(0);
  if (problems.length > 0) return false;
  const machine = new Machine(compile(source), { seed: 1, limits: { steps: 200_000 } });
  try {
    machine.run();
    for (let i = 0; i < 30 && machine.request; i++)
      machine.resume(machine.request.name === '_ask' ? [0, 0, 0] : 0);
  } catch (error) {
    expect(error, source).toBeInstanceOf(RunError);
    expect((error as RunError).cause, source).not.toBeInstanceOf(TypeError);
  }
  return true;
}

const WORDS = [
  ...'class def static create return this if else switch case enum type true false null Main print a b f Card int'.split(
    ' ',
  ),
  ...'&& || ! == < + - * / ++ = += . [ ] ( ) { } ? : => | , 1 2.5 "s" [] .add( .length() |(a)=> # " \\'.split(
    ' ',
  ),
  ...['\n', '\n', '\n\t', '\n\t\t', '\n  ', '\na=', '\nb=', '\nf='],
];

test('noise never crashes the compiler', () => {
  const soup = fc
    .array(fc.constantFrom(...WORDS), { maxLength: 40, size: 'max' })
    .map((words) => words.join(' '));
  const noise = fc.oneof(fc.string({ unit: 'binary' }), soup, soup.map(main), soup.map(main));
  fc.assert(
    fc.property(noise, (source) => void survives(source)),
    { seed: 1, numRuns: 600 * SCALE },
  );
});

test(
  'damaged programs never crash the compiler, and those that compile never confuse the machine',
  { tags: 'exhaustive' },
  () => {
    const random = createRandom('damage');
    let compiled = 0;
    for (let round = 0; round < 800 * SCALE; round++) {
      const whole =
        round % 4
          ? randomProgram(random).source.replaceAll('pause', '')
          : random.pick(Object.values(sources));
      const tokens = whole.match(/\w+|"[^"\n]*"|\s+|./g)!;
      const names = [...tokens.keys()].filter((i) => /^[\w"]/.test(tokens[i]!));
      for (let edits = 1 + random.int(2); edits > 0; edits--) {
        if (random.int(3))
          tokens[random.pick(names)] = random.int(4)
            ? tokens[random.pick(names)]!
            : random.pick(['null', '[]', '0.5']);
        else tokens[random.int(tokens.length)] = random.pick(['', ...WORDS]);
      }
      if (survives(tokens.join(''))) compiled++;
    }
    expect(compiled).toBeGreaterThan(20);
  },
);
