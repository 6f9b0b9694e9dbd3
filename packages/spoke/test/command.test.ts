import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sources } from '@cards/spoke/games';
import { afterAll, expect, test } from 'vitest';
import { main } from './examples.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'spoke-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function spoke(line: string, source = '', input = '') {
  writeFileSync(join(cwd, 'a.spoke'), source);
  return spawnSync(process.execPath, [join(root, 'bin/spoke.js'), ...line.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
  });
}

const ASKING = main(
  [
    'game=create CardGame(52,0)\ngame.dealCards(2,CardState.FaceUpIfOwned)\nuser=game.users[0]',
    '[1,2,3]=>|(n)\n\tprint("chose "+askQuestion(user,"Which?",game.namesOf(user.cards),game))',
    'game.declareWinner(user)',
  ].join('\n'),
);

test('run takes an answer by its number, its words or its card, and asks again after nonsense', () => {
  const { stdout, status } = spoke('run a.spoke', ASKING, '9\r\n2\r\n\nace of spades\nKs\n');
  expect(stdout).toContain('Player 1: As Ks\n  Player 2: (2 hidden)');
  expect(stdout).toContain("'9' is not an answer");
  expect([stdout.match(/chose \d|Winner.*/g), status]).toEqual([
    ['chose 1', 'chose 0', 'chose 1', 'Winner: Player 1'],
    0,
  ]);
});

test('run takes several cards by their faces, and a number as itself', () => {
  const source = main(
    'game=create CardGame(52,0)\ngame.dealCards(3,CardState.FaceUpIfOwned)\nuser=game.users[0]\n' +
      'print(game.namesOf(askCards(user,"Which?",user.cards,2,2,game)))\nprint("bid "+askNumber(user,"Bid?",2,9,game))',
  );
  const { stdout } = spoke('run a.spoke --seats 2', source, 'As Ah\nks as\n1\n2\n');
  expect(stdout).toMatch(
    /Type 2 of As Ad Ks\n'As Ah' is not[^]*\["Ace of Spades", "King of Spades"\][^]*'1' is not.*\nbid 2/,
  );
});

test.each([
  ['run a.spoke', ASKING, /input ended while Player 1/],
  ['run a.spoke', main('print([1][1])'), /a.spoke:3:9: there is no index 1.*\n {4}at Main/],
  ['run missing.spoke', '', /missing.spoke can't be read: there is no such file/],
  ['check a.spoke', main('print(a)\nprint(b)'), /a.spoke:3:9: [^]*a.spoke:4:9: [^]*2 errors/],
  ['simulate a.spoke --games x', ASKING, /whole number/],
  ['simulate a.spoke --seats 9', ASKING, /seats 2 to 6, not 9/],
])('%s exits non-zero with the cause', (line, source, error) => {
  expect(spoke(line, source)).toMatchObject({ status: 1, stderr: expect.stringMatching(error) });
});

test('simulate gives wins by seat and the length of games', () => {
  const { stdout, status } = spoke('simulate a.spoke --games 20 --seats 3', sources.sevens);
  const wins = [...stdout.matchAll(/Seat \d +([\d.]+)%/g)].map((match) => Number(match[1]));
  expect([wins.length, wins.reduce((a, b) => a + b), status]).toEqual([3, 100, 0]);
  expect(stdout).toMatch(/moves on average, from \d+ to \d+/);
});

test('the seed of a failed game makes it fail again', () => {
  const source = main(
    'game=create CardGame(52,0)\nprint(1/(game.roll(0,3)+askQuestion(game.users[1],"?",["a","b"],game)))',
  );
  const { stderr, status } = spoke('simulate a.spoke --games 40', source);
  expect(status).toBe(1);
  const again = spoke(/To watch one: spoke (.*)/.exec(stderr)![1]!, source);
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('division by zero') });
});

test('the built manifest loads its games in plain Node, and the package loads by require', () => {
  const script = `
    import { createRequire } from 'node:module';
    import { Match } from '@parlour/core';
    import plugin from '@cards/spoke/plugin';
    import { spokePlugin } from '@cards/spoke/as-plugin';
    const require = createRequire(process.cwd() + '/');
    const required = require('@cards/spoke').compile(require('@cards/spoke/games').sources.sevens);
    for (const entry of [...plugin.games, ...spokePlugin(required).games]) {
      const match = new Match(await entry.logic());
      for (let i = 0; i < 3; i++) match.play(match.actors[0], 0);
      console.log(match.game.id, typeof (await entry.bot()));
    }`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stdout, stderr).toBe([...Object.keys(sources), 'sevens'].map((id) => `${id} function\n`).join(''));
});
