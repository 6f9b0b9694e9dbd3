// Each engine is given source text and timed until it has the result, so every time includes compiling.
import { compile, Machine, simulate } from '@cards/spoke';
import { sources } from '@cards/spoke/games';
import { report, section, time } from '@parlour/tooling/bench';
import fengari from 'fengari';
import { getQuickJS } from 'quickjs-emscripten';
import { LuaFactory } from 'wasmoon';
import { shareWon, withoutAdvice } from './opponents.js';
import { longProgram, TASKS, type Task } from './programs.js';
import { RUNAWAYS } from './runaways.js';

const quickJs = (await getQuickJS()).newContext();
const wasmoon = await new LuaFactory().createEngine();
const lua = fengari.lauxlib.luaL_newstate();
fengari.lualib.luaL_openlibs(lua);

const engines: Record<string, (task: Task) => number> = {
  Spoke(task) {
    let result = NaN;
    new Machine(compile(task.spoke), { print: (line) => (result = Number(line)) }).run();
    return result;
  },
  'quickjs-emscripten': (task) =>
    quickJs.unwrapResult(quickJs.evalCode(`(()=>{${task.js}})()`)).consume(quickJs.getNumber),
  wasmoon: (task) => wasmoon.doStringSync(task.lua),
  fengari(task) {
    fengari.lauxlib.luaL_dostring(lua, fengari.to_luastring(task.lua));
    return fengari.lua.lua_tonumber(lua, -1);
  },
};

section('Spoke: running');
// Every task is run first, so that none is timed in an interpreter that the JIT has fitted to it alone.
const expected = TASKS.map(engines.Spoke!);
const means = new Map<string, number>();
const times = new Map<string, number>();
for (const [index, task] of TASKS.entries()) {
  for (const [name, run] of Object.entries(engines)) {
    const checked = (): void => {
      if (run(task) !== expected[index]) throw new Error(`${name} and Spoke disagree on ${task.name}`);
    };
    const taken = await time(checked, name === 'fengari' ? 3 : 7);
    means.set(name, (means.get(name) ?? 1) * taken ** (1 / TASKS.length));
    times.set(name, taken);
    report(`${task.name}: ${name}`, taken, 'ms');
  }
  report(`${task.name}: time over wasmoon`, times.get('Spoke')! / times.get('wasmoon')!, 'times', {
    under: 1,
  });
}
const ours = means.get('Spoke')!;
report('Geometric mean: speed over fengari', means.get('fengari')! / ours, 'times', { atLeast: 10 });
report('Geometric mean: time over quickjs-emscripten', ours / means.get('quickjs-emscripten')!, 'times', {
  under: 1.5,
});
report('Geometric mean: time over wasmoon', ours / means.get('wasmoon')!, 'times');

section('Spoke: compiling');
const [short, long] = [longProgram(1000), longProgram(10_000)];
const shortTime = await time(() => compile(short), 30);
const longTime = await time(() => compile(long), 10);
report('1,000 lines', shortTime, 'ms', { under: 30 });
report('10,000 lines', longTime, 'ms', { under: 300 });
report('10,000 lines over 1,000', longTime / shortTime, 'times');

section('Spoke: time until a runaway program is stopped');
for (const [name, source, expectedError] of RUNAWAYS) {
  const stop = (): void => {
    try {
      new Machine(compile(source)).run();
    } catch (error) {
      if (expectedError.test((error as Error).message)) return;
    }
    throw new Error(`${name} did not end in its error`);
  };
  report(name, await time(stop, 1), 'ms', { under: 2000 });
}

section('Spoke: simulating');
for (const [id, source] of Object.entries(sources)) {
  const program = compile(source);
  report(id, 50_000 / (await time(() => simulate(program, { games: 50 }), 2)), 'games/s');
}

section('Spoke: the search bot against random players, with no advice, at 30 deals a move');
for (const [id, games] of [
  ['sevens', 300],
  ['crazy-eights', 100],
] as const) {
  const program = withoutAdvice(sources[id]);
  const fair = 1 / program.about.seats.default;
  // Clearly more than its share: by three standard errors of that many games.
  const atLeast = 100 * (fair + 3 * Math.sqrt((fair * (1 - fair)) / games));
  report(
    `${id}: won of ${games}, where ${Math.round(100 * fair)}% is fair`,
    100 * shareWon(program, games, 30),
    '%',
    { atLeast },
  );
}
