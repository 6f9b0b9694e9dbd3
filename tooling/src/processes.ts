import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../', import.meta.url));
const folders: string[] = [];
const children = new Set<ChildProcess>();

/** Kills what was started here, and removes the temporary folders. */
export async function cleanUp(): Promise<void> {
  await Promise.all([...children].map((child) => stop(child, 'SIGKILL')));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function temporaryFolder(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'parlour-')));
  return folders.at(-1)!;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs a command to its end, as a user's shell would: without the settings of the tools that run the tests. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const isInherited = ([name]: [string, unknown]): boolean =>
    !/^(VITEST|NODE_ENV|NODE_PATH|INIT_CWD|npm_(?!config_(registry|cache|userconfig)))/.test(name);
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(isInherited)), NO_COLOR: '1' };
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      error
        ? reject(new Error(`${command} ${args.join(' ')} failed:\n${stdout}\n${stderr || error.message}`))
        : resolve(stdout),
    );
  });
}

export const pnpm = (cwd: string, ...args: string[]): Promise<string> =>
  run(cwd, process.execPath, join(root, 'node_modules/pnpm/bin/pnpm.cjs'), ...args);

/** Runs a task of the workspace, unless its inputs are as they were last time. */
export const turbo = (...args: string[]): Promise<string> => run(root, 'npx', 'turbo', 'run', ...args);

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<number | null> {
  if (children.has(child)) {
    child.kill(signal);
    await once(child, 'close');
  }
  return child.exitCode;
}

export interface Started {
  readonly pid: number;
  /** Its output so far. */
  readonly lines: readonly string[];
  /** Gives the exit code. */
  readonly stop: (signal: NodeJS.Signals) => Promise<number | null>;
}

/** Starts a program, and waits for the line that says it is ready. */
export function start(command: string, args: readonly string[], ready: RegExp, cwd = root): Promise<Started> {
  const child = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const lines: string[] = [];
  children.add(child);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => {
      children.delete(child);
      reject(new Error(`${command} ended:\n${lines.join('\n')}`));
    });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        lines.push(line);
        if (ready.test(line)) resolve({ pid: child.pid!, lines, stop: (signal) => stop(child, signal) });
      });
    }
  });
}

/** `parlour serve` on a free port with an empty store, unless the flags say otherwise. */
export async function startServer(
  ...flags: (string | number)[]
): Promise<Started & { readonly url: string }> {
  const args = ['serve', '--port', 0, '--data', temporaryFolder(), ...flags].map(String);
  const started = await start(
    process.execPath,
    [join(root, 'packages/server/bin/parlour.js'), ...args],
    /"listening"/,
  );
  return { ...started, url: JSON.parse(started.lines.find((line) => line.includes('"listening"'))!).url };
}
