import { execFileSync } from 'node:child_process';
import { check, compile, GameMachine, Machine, RunError, type Library } from '@cards/spoke';
import { sources } from '@cards/spoke/games';
import { describe, expect, test } from 'vitest';
import { main, outputOf } from './examples.js';
import { RUNAWAYS } from '../bench/runaways.js';

describe('limits', () => {
  test.each(RUNAWAYS)('%s ends in a clear error', (_, source, error) => {
    expect(() => new Machine(compile(source)).run()).toThrow(error);
  });

  test.each([
    ['a plain loop', 'n=0\ntrue=>\n\tn++', 4],
    ['a loop that counts', 'n=0\nstep=0\nn<9=>\n\tn+=step', 5],
    ['a loop round a finite one', 'n=0\ntrue=>\n\t[1,2,3]=>\n\t\tn++', 4],
    ['a loop inside a finite one', 'n=0\n[1,2,3]=>\n\ttrue=>\n\t\tn++', 5],
    ['a loop round a call', 'f=|(n)=>\n\tn<99=>\n\t\tn++\ntrue=>\n\tf(0)', 6],
    ['a loop that fills memory', 'a=[1]\ntrue=>\n\ta.add(1)', 4],
  ])('%s that never ends is blamed at its own line', (_, body, line) => {
    const machine = new Machine(compile(main(body)), { limits: { steps: 1_000_000, memory: 100_000 } });
    expect(() => machine.run()).toThrow(new RegExp(`^main.spoke:${line}:`));
  });

  test('garbage does not count as memory', () => {
    const source = main('i=0\ni<200000=>\n\ta=[i,i,i]\n\ti++');
    expect(new Machine(compile(source), { limits: { memory: 100_000 } }).run()).toBe('done');
  });

  test('growth is noticed across saves', () => {
    const program = compile(
      main(
        'g=create CardGame(0,0)\na=[]\ntrue=>\n\ta.addRange([1,2,3,4,5,6,7,8,9])\n\taskQuestion(g.users[0],"?",["a"],g)',
      ),
    );
    const options = { limits: { memory: 20_000 } };
    let machine = new GameMachine(program, options);
    machine.run();
    expect(() => {
      for (let i = 0; i < 1000; i++)
        (machine = GameMachine.restore(program, machine.save(), options)).answer(0);
    }).toThrow(/bytes/);
  });

  test('calls may nest exactly as deep as the limit', () => {
    const program = compile('class Main\n\tdef f(n)\n\t\treturn n==1 ? 1 : f(n-1)\n\tdef ()\n\t\tf(99)');
    expect(new Machine(program, { limits: { depth: 100 } }).run()).toBe('done');
    expect(() => new Machine(program, { limits: { depth: 99 } }).run()).toThrow(/99 deep/);
  });
});

test('a run-time error has a Spoke stack trace', () => {
  const source =
    'class Hand\n\tdef top(cards)\n\t\treturn cards[2]\nclass Main\n\tdef ()\n\t\tf=|()=>create Hand().top([1])\n\t\tf()';
  const machine = new Machine(compile(source, { file: 'a.spoke' }));
  expect(() => machine.run()).toThrow(
    [
      'a.spoke:3:10: there is no index 2 in an array of length 1; its indexes go from 0 to 0',
      '    at Hand.top (a.spoke:3:10)',
      '    at a closure in Main (a.spoke:6:24)',
      '    at Main (a.spoke:7:3)',
    ].join('\n'),
  );
  expect(machine.variables(0)).toMatchObject([
    { name: 'this' },
    { name: 'cards', type: 'int[]', value: '[1]' },
  ]);
});

describe('saves', () => {
  const program = compile(sources['five-card-draw']);
  function stopped() {
    const machine = GameMachine.deal(program, { seed: 'saved' });
    machine.run();
    for (let i = 0; i < 6; i++) machine.answer(0);
    return machine;
  }

  test('a stopped program goes on in another process, which may not generate code', () => {
    const machine = stopped();
    const script = `
      import { readFileSync } from 'node:fs';
      import { compile, GameMachine } from '@cards/spoke';
      import { sources } from '@cards/spoke/games';
      const machine = GameMachine.restore(compile(sources['five-card-draw']), readFileSync(0, 'utf8'));
      while (machine.question) machine.answer(0);
      console.log(JSON.stringify(machine.outcome));`;
    const flags = ['--disallow-code-generation-from-strings', '--input-type=module', '-e', script];
    const input = JSON.stringify(machine.save());
    const outcome = execFileSync(process.execPath, flags, { input, cwd: new URL('..', import.meta.url) });
    while (machine.question) machine.answer(0);
    expect(JSON.parse(String(outcome))).toEqual(machine.outcome);
  });

  test('a damaged, newer or foreign save is refused', () => {
    const save = stopped().save();
    const open = (saved: unknown) => () => Machine.restore(program, saved);
    for (const bad of [
      null,
      '{',
      {},
      { ...save, heap: save.heap.slice(0, -3) },
      { ...save, frames: [3, 0] },
    ]) {
      expect(open(bad)).toThrow(expect.objectContaining({ name: 'SaveError', reason: 'damaged' }));
    }
    expect(open({ ...save, format: 2 })).toThrow(/newer release/);
    expect(() => Machine.restore(compile(sources.sevens), save)).toThrow(/another program/);
  });

  test('a save still fits after a change to comments', () => {
    const commented = compile(`# A note\n${sources['five-card-draw']}`);
    expect(GameMachine.restore(commented, stopped().save()).question).toEqual(stopped().question);
  });
});

describe("a host's library", () => {
  const seen: unknown[] = [];
  const library: Library = {
    name: 'Bank',
    source: [
      'enum Coin\n\tHeads\n\tTails',
      'class Bank\n\tdef static rate(): float',
      'def flip(Coin coin): {Side=type Coin,Tries=type int[]}',
      'def note({__proto__=type int,constructor=type string} thing)',
      'def broken(): int\ndef angry()\ndef number(string prompt): int',
    ].join('\n'),
    functions: {
      'Bank.rate': () => 1,
      flip: (_, coin) => ({ Side: coin === 'Heads' ? 'Tails' : 'Heads', Tries: [1, 2] }),
      note: (_, thing) => seen.push(Object.entries(thing)),
      broken: () => 0.5,
      angry() {
        throw new Error('the bank is shut');
      },
      number: 'wait',
    },
  };
  const options = { libraries: [library] };

  test('is typed, and trades plain values', () => {
    const source = main(
      'print(flip(Coin.Heads))\nprint(Bank.rate()/2)\nnote(create {__proto__=1,constructor="c"})',
    );
    expect(outputOf(source, options)).toEqual(['{Side=Tails, Tries=[1, 2]}', '0.5']);
    expect(seen).toEqual([
      [
        ['__proto__', 1],
        ['constructor', 'c'],
      ],
    ]);
    expect(check(main('flip("Heads")'), options)[0]!.message).toBe("'coin' of 'flip' takes Coin, not string");
    expect(check(main('flip(1)'))[0]!.message).toBe("there is no 'flip' here");
  });

  test('fails the program when it throws or gives the wrong type', () => {
    expect(() => outputOf(main('broken()'), options)).toThrow(
      /3:3: the result of 'broken' must be int, not 0.5/,
    );
    expect(() => outputOf(main('angry()'), options)).toThrow(RunError);
    expect(check(main('print(1)'), { libraries: [{ name: 'Odd', source: 'def lost()' }] })).toMatchObject([
      { file: 'Odd', line: 1 },
    ]);
  });

  test('may wait, and a wrong reply changes nothing', () => {
    const lines: string[] = [];
    const machine = new Machine(compile(main('print(number("How many?")*2)'), options), {
      print: (line) => lines.push(line),
    });
    expect(machine.run()).toBe('waiting');
    expect(machine.request).toEqual({ name: 'number', args: ['How many?'] });
    expect(() => machine.resume('21')).toThrow(/must be int/);
    expect([machine.resume(21), lines]).toEqual(['done', ['42']]);
  });
});

describe('the debugger', () => {
  const source =
    'class Main\n\tdef twice(n)\n\t\tm=n*2\n\t\treturn m\n\tdef ()\n\t\ta=twice(1)\n\t\tb=twice(a)\n\t\tprint(b)';
  const program = compile(source, { debug: true });
  const walk = (...steps: ('into' | 'over' | 'out')[]) => {
    const machine = new Machine(program);
    return steps.map((how) => (machine.step(how), machine.stack[0]?.line));
  };

  test('steps into, over and out of calls', () => {
    expect(walk('into', 'into', 'into', 'into')).toEqual([6, 3, 4, 7]);
    expect(walk('over', 'over', 'over', 'over')).toEqual([6, 7, 8, undefined]);
    expect(walk('into', 'into', 'out')).toEqual([6, 3, 7]);
  });

  test('stops at a breakpoint each time, with the variables of every call', () => {
    const machine = new Machine(program);
    machine.breakpoints.add(4);
    const shown = (level: number) => machine.variables(level).map(({ name, value }) => `${name}=${value}`);
    expect([machine.run(), machine.run()]).toEqual(['paused', 'paused']);
    expect([shown(0), shown(1)]).toEqual([
      ['this=Main{}', 'n=2', 'm=4'],
      ['this=Main{}', 'a=2'],
    ]);
    expect(machine.run()).toBe('done');
  });
});
