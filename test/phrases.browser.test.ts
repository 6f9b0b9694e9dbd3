import { openPage } from '@parlour/tooling/browser';
import { packedProject, writeFiles } from '@parlour/tooling/packed';
import { start } from '@parlour/tooling/processes';
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';

const GAME = `
import { cardGame, draw, playOf } from '@cards/flow';
import cards from './cards.csv';

const playOne = { ask: 'Land a catch', choices: [{ card: 'hand', to: 'boat', then: playOf }] };
export default cardGame({
  id: 'harbour',
  seats: 2,
  deck: cards,
  effects: { Net: { play: draw(1) } },
  piles: { stock: 'face-down', hand: 'hand', boat: 'spread' },
  options: { roughSea: false },
  steps: [(table) => table.deal('hand', 3), { inTurn: playOne, until: (table) => table.hand.length === 0 }],
  look: { status: (table) => \`The tide is at \${table.cards('stock').length} feet\` },
});`;
const CARDS = 'Name,Count,Type,Text\nHerring,12,Catch,\nNet,2,Gear,Haul in a card.\n';
const OWN = [
  'Land a catch',
  'The tide is at {count} feet',
  'Harbour',
  'Rough sea',
  'Herring',
  'Net',
  'Catch',
  'Gear',
  'Haul in a card.',
];

let project, command;
beforeAll(async () => {
  project = await packedProject({ 'game.js': GAME, 'cards.csv': CARDS });
  command = join(project, '../node_modules/@parlour/server/bin/parlour.js');
});

const phrases = (...flags) =>
  spawnSync(process.execPath, [command, 'phrases', 'game.js', ...flags], { cwd: project, encoding: 'utf8' });
const file = (tag) => JSON.parse(readFileSync(join(project, `languages/${tag}.json`), 'utf8'));
const write = (tag, text) => writeFiles(project, { [`languages/${tag}.json`]: text });

test('a language that Parlour lacks needs the frame’s and the lobby’s phrases too, but no other game’s', () => {
  const all = Object.keys(JSON.parse(phrases().stdout));
  expect(all).toEqual(
    expect.arrayContaining([...OWN, 'Undo', 'Make a table', '{seat} {seat|play|plays} the {cards}.']),
  );
  expect(all).not.toContain('Winnable deals only');
});

test('a game in plain English is listed, translated, checked and served in German', async () => {
  expect(phrases('--language', 'de').stdout).toContain('0 of 9 phrases are translated');
  expect(Object.keys(file('de')).sort()).toEqual(OWN.toSorted());

  const german = {
    ...Object.fromEntries(OWN.map((one) => [one, one])),
    'Land a catch': 'Lande einen Fang',
    Herring: 'Hering',
  };
  write(
    'de',
    JSON.stringify({
      ...german,
      Net: '',
      'Cast off': 'Leinen los',
      'The tide is at {count} feet': 'Flut: {anzahl}',
    }),
  );
  const { status, stdout } = phrases('--language', 'de', '--check');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Missing: 1\n {2}"Net"\nStale.*: 1\n {2}"Cast off"\nWith other holes: 1\n.*it has \{anzahl\}/,
  );

  write(
    'de',
    JSON.stringify({
      ...german,
      'Cast off': 'Leinen los',
      'The tide is at {count} feet': 'Flut: {count} Fuß',
    }),
  );
  expect(phrases('--language', 'de', '--prune').stdout).toContain('9 of 9');
  expect(Object.keys(file('de'))).toEqual(OWN);

  const flags = ['serve', 'game.js', '--port', '0', '--no-watch'];
  const server = await start(process.execPath, [command, ...flags], /"listening"/, project);
  onTestFinished(() => server.stop('SIGTERM'));
  const { url } = JSON.parse(server.lines.find((line) => line.includes('"listening"')));
  const page = await openPage(`${url}/#/harbour?seed=tea`, { locale: 'de-AT' });
  for (const text of ['Lande einen Fang', 'Flut: 8 Fuß', 'Optionen'])
    await page.getByText(text).first().waitFor();
  await page
    .getByRole('button', { name: /^Hering/ })
    .first()
    .waitFor();
});

test.each([
  ['{\n  "Net": "Netz"\n  "Gear": "Gerät"\n}', 'fr.json:3:3: this is not JSON: comma expected'],
  ['{\n"Net": "a",\n"Net": "b"}', 'fr.json:3: "Net" is on line 2 too'],
  ['{ "Net": 3 }', 'the translation of "Net" must be text in quotes, not 3'],
  ['["Net"]', 'must be an object'],
])('%j is refused, and left as it is', (text, message) => {
  write('fr', text);
  onTestFinished(() => rmSync(join(project, 'languages/fr.json')));
  expect(phrases('--language', 'fr')).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(project, 'languages/fr.json'), 'utf8')).toBe(text);
});

test('a language is named by its tag', () => {
  expect(phrases('--language', 'German').stderr).toContain("'German' is no language tag");
});
