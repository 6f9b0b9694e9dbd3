// Runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
/** @param {string} path */
const read = (path) => (existsSync(new URL(path, root)) ? readFileSync(new URL(path, root), 'utf8') : '');

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Parlour needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

// pnpm keeps a copy of the lockfile that it last installed.
if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  const command = `npx --yes ${packageManager} install --frozen-lockfile`;
  process.exit(spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status ?? 1);
}
