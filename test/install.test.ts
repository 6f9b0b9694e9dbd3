import { anchorOf } from '@parlour/tooling/links';
import { entriesOf, packageNamed, packages, withDependencies } from '@parlour/tooling/packages';
import { npmInstall, packedProject, tarballs, writeFiles } from '@parlour/tooling/packed';
import { cleanUp, pnpm, run, temporaryFolder } from '@parlour/tooling/processes';
import { existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FIRST_DEAL, playingFreeCell, typeCheck } from './programs.js';

afterAll(cleanUp);

const entries = packages.flatMap(entriesOf);
const logicEntries = entries.filter((entry) => entry.require).map(({ specifier }) => specifier);
const importing = (specifiers) =>
  specifiers.map((specifier, index) => `import type * as entry${index} from '${specifier}';\n`).join('');
const namesIn = async (project, selector) =>
  JSON.parse(await run(project, 'npm', 'query', selector)).map(({ name }) => name);

test('publint has nothing to say of any tarball, but that it names its siblings as files', async () => {
  for (const path of await tarballs()) {
    const tarball = new Uint8Array(readFileSync(path)).buffer;
    const { messages } = await publint({ pack: { tarball }, strict: true });
    expect(
      messages.filter(({ code }) => code !== 'LOCAL_DEPENDENCY'),
      path,
    ).toEqual([]);
  }
});

describe('installed by npm', () => {
  test('every logic entry gives the same names by import and by require', async () => {
    const project = await packedProject();
    const script = (load) =>
      `(async () => { for (const entry of ${JSON.stringify(logicEntries)}) console.log(entry, Object.keys(await ${load}(entry)).sort().join()); })()`;
    const imported = await run(project, 'node', '--input-type=module', '-e', script('import'));
    expect(await run(project, 'node', '--input-type=commonjs', '-e', script('require'))).toBe(imported);
    expect(imported).toMatch(/^@cards\/deck .*shuffle/m);
  });

  test('a game is played by import and by require, with types for both', async () => {
    const program = importing(logicEntries) + playingFreeCell();
    const project = await packedProject({ 'use.mts': program, 'use.cts': program });
    await typeCheck(project, '--skipLibCheck', 'use.mts', 'use.cts');
    for (const file of ['use.mjs', 'use.cjs']) expect(await run(project, 'node', file)).toBe(FIRST_DEAL);
  });

  test.each(packages)(
    'every link in the README of $name works with no repository round it',
    async ({ name }) => {
      const readme = readFileSync(join(await packedProject(), '../node_modules', name, 'README.md'), 'utf8');
      const prose = readme.replace(/^```[^]*?^```/gm, '');
      const anchors = [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
      const links = [...prose.replace(/`.*?`/g, '').matchAll(/\]\(([^)]+)\)/g)].map(([, target]) => target);
      expect(
        links.filter((link) => !/^(https:\/\/|http:\/\/localhost:)/.test(link) && !anchors.includes(link)),
      ).toEqual([]);
    },
  );
});

describe('installed by pnpm, with no Svelte', { tags: 'install' }, () => {
  const project = temporaryFolder();
  beforeAll(async () => {
    await pnpm(writeFiles(project), 'add', '--prefer-offline', ...(await tarballs()), '@types/node@20');
    // The server brings Svelte, to build its site. Nothing that is tested here may need it.
    const store = join(project, 'node_modules/.pnpm');
    for (const name of readdirSync(store).filter((one) => one.startsWith('svelte@')))
      rmSync(join(store, name), { recursive: true });
  });

  test('a game is played, and every logic entry and command loads', async () => {
    const loading = logicEntries.map((entry) => `import '${entry}';\n`).join('');
    writeFiles(project, { 'use.js': loading + playingFreeCell() });
    expect(await run(project, 'node', 'use.js')).toBe(FIRST_DEAL);
    for (const { bin = {}, version } of packages)
      for (const command of Object.keys(bin))
        expect(await run(project, `node_modules/.bin/${command}`, '--version')).toContain(version);
  });

  test('the types of the logic need no DOM', async () => {
    // The types of a Vite plugin are Vite's.
    writeFiles(project, { 'logic.mts': importing(logicEntries.filter((entry) => !entry.endsWith('/vite'))) });
    await expect(typeCheck(project, '--noEmit', '--lib', 'es2023', 'logic.mts')).resolves.toBe('');
  });

  test('the types of the custom elements need no Svelte, and know their properties', async () => {
    const elements = entries.map(({ specifier }) => specifier).filter((entry) => entry.endsWith('/elements'));
    const program = `${importing(elements)}
      import type { CardTableElement, PlayingCardElement } from '@cards/layout/elements';
      declare const card: PlayingCardElement, table: CardTableElement;
      card.back = 'red';
      table.moves = [{ from: 'stock' }];
      // @ts-expect-error
      card.back = 'plaid';
      // @ts-expect-error
      table.moves = [{ to: 'stock' }];`;
    writeFiles(project, { 'page.mts': program });
    expect(existsSync(join(project, 'node_modules/.pnpm/node_modules/svelte'))).toBe(false);
    await expect(typeCheck(project, '--noEmit', 'page.mts')).resolves.toBe('');
  });
});

test.each([
  ['@words/twist', /codemirror|lezer/],
  ['@cards/spoke', /codemirror|lezer|poker/],
])(
  'the tarball of %s alone brings what it stands on, and nothing like %s',
  { tags: 'install' },
  async (name, unwanted) => {
    const project = writeFiles(temporaryFolder());
    await npmInstall(project, ...(await tarballs(name)));
    const installed = await namesIn(project, '*');
    expect(installed).toEqual(
      expect.arrayContaining(withDependencies(packageNamed(name)).map((one) => one.name)),
    );
    expect(installed.filter((one) => unwanted.test(one))).toEqual([]);
    await run(project, 'node', '-e', `require('${name}')`);
  },
);

test('of all that Parlour installs, only Colyseus declares a Node later than 20.19', async () => {
  const shared = join(await packedProject(), '..');
  const ours = packages.map(({ name }) => `[name="${name}"] *`).join();
  const later = ':attr(engines, [node]):not(:semver(20.19.0, :attr(engines, [node])))';
  const [used, refusing] = [await namesIn(shared, ours), await namesIn(shared, later)];
  expect(refusing.filter((name) => used.includes(name)).sort()).toEqual([
    '@colyseus/core',
    '@colyseus/shared-types',
  ]);
});
