import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sources } from '@cards/spoke/games';
import { openPage } from '@parlour/tooling/browser';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

// A project outside the repository, which uses the built package.
const repository = fileURLToPath(new URL('../../../', import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'spoke-project-'));
const FILES = {
  'package.json': '{ "type": "module" }',
  'vite.config.js': `import { spoke } from '@cards/spoke/vite';
    export default { plugins: [spoke()], optimizeDeps: { entries: 'index.html' }, server: { fs: { strict: false } } };`,
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      target: 'es2023',
      module: 'preserve',
      types: ['@cards/spoke/client'],
    },
    files: ['main.ts'],
  }),
  'index.html': `<meta http-equiv="Content-Security-Policy" content="script-src 'self'"><link rel="icon" href="data:,">
    <script type="module" src="./main.ts"></script>`,
  'my sevens.spoke': `\uFEFF${sources.sevens.replaceAll('\n', '\r\n')}`,
  'main.ts': `import { simulate } from '@cards/spoke';
    import game from './my sevens.spoke';
    new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) => {
      document.title = game.about.title + ' ' + simulate(game.program, { games: 2 }).finished + ' ' + data;
    };`,
  'worker.js': `import('./my sevens.spoke').then((module) => postMessage(module.default.id));`,
  'game.test.js': `import { expect, test } from 'vitest';
    import game, { source } from './my sevens.spoke';
    test('loads', () => expect([game.seats.max, source.slice(0, 4)]).toEqual([6, 'enum']));`,
  'bad/index.html': '<script type="module">import "./bad.spoke";</script>',
  'bad/bad.spoke': 'class Main\n\tdef ()\n\t\tprint(oops)',
};

const env = { PATH: process.env.PATH, NO_COLOR: '1' };

function tool(script: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(repository, 'node_modules', script), ...args],
    { cwd: root, env },
  );
  return { status, output: `${stdout}${stderr}` };
}

beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  mkdirSync(join(root, 'node_modules/@cards'), { recursive: true });
  symlinkSync(join(repository, 'packages/spoke'), join(root, 'node_modules/@cards/spoke'), 'junction');
  symlinkSync(join(repository, 'node_modules/vitest'), join(root, 'node_modules/vitest'), 'junction');
});
afterAll(() => rmSync(root, { recursive: true }));

test('a built page and its worker import a game, and run it under a strict content security policy', async () => {
  expect(tool('vite/bin/vite.js', 'build')).toMatchObject({ status: 0 });
  const server = await preview({ root, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const page = await openPage(server.resolvedUrls!.local[0]!);
  await expect.poll(() => page.title()).toBe('Sevens 2 sevens');
});

test('so do they from the development server', async () => {
  const command = [join(repository, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, command, { cwd: root, env });
  onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
  let output = '';
  server.stdout.on('data', (text) => (output += text));
  await expect.poll(() => output).toMatch(/http:\S+\s/);
  const page = await openPage(/http:\S+/.exec(output)![0]);
  await expect.poll(() => page.title()).toBe('Sevens 2 sevens');
  await page.close();
});

test('vitest imports a game, and TypeScript knows its type', () => {
  expect(tool('vitest/vitest.mjs', 'run')).toMatchObject({
    status: 0,
    output: expect.stringContaining('1 passed'),
  });
  expect(tool('typescript/bin/tsc')).toEqual({ status: 0, output: '' });
});

test('a program with an error fails the build, and names the place', () => {
  const { status, output } = tool('vite/bin/vite.js', 'build', 'bad', '--config', 'vite.config.js');
  expect([status, output]).toEqual([
    1,
    expect.stringContaining("bad/bad.spoke:3:9: there is no 'oops' here"),
  ]);
});
