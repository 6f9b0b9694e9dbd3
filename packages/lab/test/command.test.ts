import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

const here = import.meta.dirname;
const playtest = (line, cwd = here) =>
  spawnSync(process.execPath, [join(here, '../bin/playtest.js'), ...line.split(' ')], {
    cwd,
    encoding: 'utf8',
  });

test('the result is the same on one thread and on three', () => {
  const [one, three] = [1, 3].map((threads) =>
    playtest(`games.js --bots greedy,random --matches 901 --seed 7 --threads ${threads} --json`),
  );
  expect(three.stdout).toBe(one.stdout);
  const { matches, seats, bots } = JSON.parse(one.stdout);
  expect([one.status, matches, seats.length, bots[0].low > 0.5]).toEqual([0, 901, 2, true]);
});

test('a game is found by its id among a project’s plugins, in TypeScript too, and its report can be a page', () => {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "parlour": { "plugins": "list.ts" } }');
  const game = readFileSync(join(here, 'games.js'), 'utf8').replace(/^import.*|^export default.*/gm, '');
  writeFileSync(
    join(project, 'list.ts'),
    `${game}\nexport const mine: object = { games: [{ id: 'pips', logic: async () => dice }] };`,
  );
  const { stdout, stderr } = playtest(
    'pips --matches 300 --compare ties=false,true --html report.html',
    project,
  );
  expect(stdout, stderr).toMatch(/With ties = true\n.*\n {2}Wins of seat 0 +−\d.* real/);
  expect(readFileSync(join(project, 'report.html'), 'utf8')).toContain('<circle');
});

test('a move that never returns is a stall, with its seed', () => {
  const { stdout, status } = playtest('games.js --set fault=spin --stall-seconds 1 --threads 1');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/A stall\n.*one move took over 1 seconds\n {2}Seed playtest-\d+/),
  ]);
});

test.each([
  ['nothing.js', 'there is no such file'],
  ['games.js --bots gredy', "There is no bot 'gredy'; did you mean 'greedy'?"],
  ['games.js --bots advice', 'has no advice'],
  ['games.js --bots hard', 'has no guess'],
  ['games.js --seats 3', "'dice' seats 2, not 3"],
  ['games.js --bots random,random,random', "3 bots can't share 2 seats"],
  ['games.js --matches 0', 'It must be a whole number, at least 1'],
  ['games.js --set tie=true', "has no option 'tie'; it has ties"],
  ['games.js --set mill.cost=3', "has no card 'mill'"],
])('`playtest %s` gives the cause', (line, cause) => {
  const { status, stderr, stdout } = playtest(line);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(cause);
});
