import { openPage, PHONE } from '@parlour/tooling/browser';
import { packedProject, writeFiles } from '@parlour/tooling/packed';
import { cleanUp, run, start } from '@parlour/tooling/processes';
import { repoRoot } from '@parlour/tooling/site';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

const COMMAND = '../node_modules/.bin/parlour';
const read = (path) => readFileSync(join(repoRoot, path), 'utf8');
const firstProgramIn = (path) => /```js\n([^]*?)```/.exec(read(path))[1];
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

async function serve(project, file) {
  const server = await start(
    process.execPath,
    [COMMAND, 'serve', file, '--port', '0', '--pace', '0'],
    /"listening"/,
    project,
  );
  return { ...server, ...JSON.parse(server.lines.at(-1)) };
}

test(
  'the manual’s one file is served by one command, played to its end by two browsers, and followed as it changes',
  { tags: 'install' },
  async () => {
    const program = firstProgramIn('docs/online.md');
    const project = await packedProject({ 'games.js': program });
    const { url, lines } = await serve(project, 'games.js');
    const ann = await openPage(url);
    await press(ann, 'Make a table');
    await ann.getByLabel('Your name').fill('Ann');
    await press(ann, 'Sit here');
    await ann.getByText('(you)').waitFor();
    const bob = await openPage(ann.url(), PHONE);
    await bob.getByLabel('Your name').fill('Bob');
    await press(bob, 'Sit here');

    const result = (page) => page.getByRole('region', { name: 'Result' });
    await expect
      .poll(
        async () => {
          for (const page of [ann, bob]) {
            const next = page
              .locator('[data-playable]')
              .or(page.getByRole('button', { name: /^(Next|Go on|Continue)/ }));
            if (await next.count())
              await next
                .first()
                .press('Enter', { timeout: 1000 })
                .catch(() => {});
          }
          return (await result(ann).count()) + (await result(bob).count());
        },
        { timeout: 60_000 },
      )
      .toBe(2);
    await result(ann).getByRole('heading').waitFor();
    await result(bob).getByRole('heading').waitFor();
    const headings = await Promise.all(
      [ann, bob].map((page) => result(page).getByRole('heading').innerText()),
    );
    expect([
      ['You win!', 'Ann wins'],
      ['Bob wins', 'You win!'],
    ]).toContainEqual(headings);

    await bob.close();
    await ann.goto(url);
    writeFiles(project, { 'games.js': `${program} oops(` });
    await expect
      .poll(() => lines.join('\n'), { timeout: 60_000 })
      .toMatch('The last good build is still served');
    writeFiles(project, { 'games.js': program.replace("'duel'", "'joust'") });
    await expect
      .poll(() => ann.getByRole('combobox', { name: /^Game/ }).innerText(), { timeout: 60_000 })
      .toBe('Joust');
    await press(ann, 'Make a table');
    await ann.getByRole('heading', { name: 'Joust' }).waitFor();
  },
);

test('the README’s file is served as it stands', { tags: 'exhaustive' }, async () => {
  const { games, url } = await serve(
    await packedProject({ 'games.js': firstProgramIn('README.md') }),
    'games.js',
  );
  expect(games).toEqual(['whist', 'open-klondike']);
  const page = await openPage(url);
  await press(page, 'Make a table');
  await page.getByLabel('Your name').fill('Ann');
  await press(page, 'Fill the empty seats with bots');
  await page.locator('[data-playable]').first().press('Enter');
  await expect.poll(() => page.locator('[data-pile=hand0][data-card]').count()).toBe(12);
});

test(
  'TypeScript that imports a Spoke program and a spreadsheet needs no configuration',
  { tags: 'exhaustive' },
  async () => {
    const project = await packedProject({
      'sevens.spoke': read('packages/spoke/games/sevens.spoke'),
      'cards.csv': 'Name,Count,Cost\nOld Mill,3,5\n',
      'games.ts': `import { trickGame } from '@cards/tricks';
      import { cardPlugin } from '@cards/flow/plugin';
      import cards from './cards.csv';
      export { default } from './sevens.spoke';
      const id: string = 'cost-' + cards.of('old-mill').cost;
      export const plugin = cardPlugin(trickGame({ id, seats: 2 }));`,
    });
    const { games, url } = await serve(project, 'games.ts');
    expect(games).toEqual(['sevens', 'cost-5']);
    const page = await openPage(url);
    await press(page, 'Make a table');
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Fill the empty seats with bots');
    await page.locator('[data-pile=hand0][data-card]').first().waitFor();
  },
);

test('a file that is missing, or has no game, is refused in plain words', async () => {
  const project = await packedProject({ 'none.js': 'export const answer = 42;' });
  await expect(run(project, COMMAND, 'serve', 'games.js')).rejects.toThrow('There is no file games.js');
  await expect(run(project, COMMAND, 'serve', 'none.js')).rejects.toThrow(
    "none.js can't be served: it has no game",
  );
});
