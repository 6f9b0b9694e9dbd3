/** @module-tag install */
import { asserting, examplesIn } from '@parlour/tooling/manual';
import { entriesOf, packages, root, shortName } from '@parlour/tooling/packages';
import { npmInstall, packedProject, writeFiles } from '@parlour/tooling/packed';
import { cleanUp, run, start, temporaryFolder } from '@parlour/tooling/processes';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { FIRST_DEAL, playingFreeCell, typeCheck } from './programs.js';

const isCheckout = existsSync(join(root, '.git'));
if (!isCheckout) console.warn('Skipping the installs from git and the release: this is not a git checkout.');

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const origin = temporaryFolder();
afterAll(cleanUp);

// A repository of the working tree as it stands, so that what is not yet committed is tested too.
beforeAll(async () => {
  if (!isCheckout) return;
  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((path) => path && existsSync(join(root, path))))
    cpSync(join(root, file), join(origin, file));
  await run(origin, 'git', 'init', '--initial-branch=main');
  await run(origin, 'git', 'add', '.');
  await run(
    origin,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'All',
  );
  // The second clone need not build what the first did.
  vi.stubEnv('TURBO_CACHE_DIR', temporaryFolder());
});

describe.skipIf(!isCheckout)('installed from a git URL by one command', () => {
  const project = temporaryFolder();
  const entries = packages.flatMap((one) =>
    entriesOf(one).map((entry) => ({
      ...entry,
      subpath: entry.specifier.replace(one.name, `parlour/${shortName(one)}`),
    })),
  );
  beforeAll(() => npmInstall(writeFiles(project), `git+${pathToFileURL(origin)}`));

  test('a game is played by import and by require, with types for both', async () => {
    const program = playingFreeCell('parlour/core', 'parlour/classics');
    writeFiles(project, { 'use.mts': program, 'use.cts': program });
    await typeCheck(project, '--skipLibCheck', 'use.mts', 'use.cts');
    for (const file of ['use.mjs', 'use.cjs']) expect(await run(project, 'node', file)).toBe(FIRST_DEAL);
  });

  test('every logic entry is there, with the names that its own package gives', async () => {
    const logic = entries.filter((entry) => entry.require);
    const namesBy = (load, folder, key) =>
      run(
        folder,
        'node',
        '-e',
        `(async () => { for (const entry of ${JSON.stringify(logic.map((entry) => entry[key]))}) console.log(Object.keys(await ${load}(entry)).sort().join()); })()`,
      );
    const expected = await namesBy('import', await packedProject(), 'specifier');
    for (const load of ['import', 'require']) expect(await namesBy(load, project, 'subpath')).toBe(expected);
  });

  test('the commands and the worker threads run', async () => {
    for (const { bin = {}, version } of packages)
      for (const command of Object.keys(bin))
        expect(await run(project, `node_modules/.bin/${command}`, '--version')).toContain(version);
    const program = `require('parlour/poker/node').equityAsync(['QQ+', 'AKs,JJ'], { workers: 2 }).then((result) =>
      assert.deepEqual(result, require('parlour/poker').equity(['QQ+', 'AKs,JJ'])))`;
    await run(project, 'node', '-e', program);
  });

  test('the manual is there, and its examples run as they are written', async () => {
    const page = readFileSync(join(project, 'node_modules/parlour/manual/docs/flow.md'), 'utf8');
    const [{ code }] = examplesIn({ path: 'flow.md', text: page });
    expect(code).toContain("from 'parlour/flow'");
    writeFiles(project, { 'example.mjs': asserting(code.replaceAll(')!', ')')) });
    await run(project, 'node', 'example.mjs');
  });

  test('a file with the names of the separate packages is told the right ones', async () => {
    writeFiles(project, { 'scoped.mjs': "export { hearts as default } from '@cards/tricks';" });
    for (const command of [['playtest'], ['parlour', 'serve', '--no-watch']])
      await expect(run(project, 'npx', ...command, 'scoped.mjs')).rejects.toThrow(
        "import 'parlour/tricks' in place of '@cards/tricks'",
      );
  });

  test('the starter writes a project on the same commit, which can be served', async () => {
    await run(project, 'npm', 'create', 'parlour', 'snap');
    const starter = join(project, 'snap');
    const commit = (await run(origin, 'git', 'rev-parse', 'HEAD')).trim();
    expect(manifestIn(starter).dependencies).toEqual({ parlour: `git+${pathToFileURL(origin)}#${commit}` });
    // It finds that commit in the folder above, which saves a second build.
    const serve = ['../node_modules/.bin/parlour', 'serve', '--port', '0'];
    const server = await start(process.execPath, serve, /"listening"/, starter);
    expect(JSON.parse(server.lines.at(-1)).games).toEqual(['snap']);
    await server.stop('SIGTERM');
  });

  test('Vite builds every entry for the browser, and a Spoke file', async () => {
    const screens = entries.filter((entry) => entry.default).map(({ subpath }) => `import('${subpath}')`);
    cpSync(join(root, 'packages/spoke/games/sevens.spoke'), join(project, 'game.spoke'));
    writeFiles(project, {
      'index.html': `<script type="module">window.all = [import('./game.spoke'), ${screens}];</script>`,
      'vite.config.js': `import { svelte } from '@sveltejs/vite-plugin-svelte';
        import { parlour } from 'parlour/frame/vite';
        import { spoke } from 'parlour/spoke/vite';
        export default { plugins: [spoke(), svelte(), parlour()] };`,
    });
    expect(await run(project, 'node', 'node_modules/vite/bin/vite.js', 'build')).toMatch(/Patience.*\.js/);
  });
});

describe.skipIf(!isCheckout)('a fresh clone', () => {
  const project = temporaryFolder();
  const clone = join(project, 'vendor/parlour');

  beforeAll(async () => {
    const [, recipe] = /```sh\n(git clone "\$PARLOUR_URL"[^`]*)```/.exec(
      readFileSync(join(root, 'README.md'), 'utf8'),
    );
    const settings = [
      `PARLOUR_URL=${pathToFileURL(origin)}`,
      'npm_config_prefer_offline=true',
      'npm_config_audit=false',
    ];
    await run(writeFiles(project), 'env', ...settings, 'sh', '-ec', recipe);
  });

  test('is installed into another project by the README’s recipe', async () => {
    const program =
      "console.log(require('@cards/poker').evaluate(require('@cards/deck').parseCards('Ks Kd Kh 4c 4d')).description)";
    expect(await run(project, 'node', '-e', program)).toBe('Full house, kings full of fours\n');
  });

  test('takes a new version from a changeset, and passes a dry run of publishing', async () => {
    writeFileSync(join(clone, '.changeset/trial.md'), "---\n'@cards/deck': minor\n---\n\nA trial.\n");
    await run(clone, 'npx', 'changeset', 'version');
    const versions = packages.map((one) => manifestIn(join(clone, 'packages', shortName(one))).version);
    const [version, ...others] = new Set(versions);
    expect([version === packages[0].version, others]).toEqual([false, []]);

    // With --force, npm asks the registry nothing.
    const output = await run(clone, 'npx', 'tsx', 'tooling/src/pack/publish.ts', '--dry-run', '--force');
    for (const { name } of packages) expect(output).toContain(`+ ${name}@${version}`);
  });
});
