import { nodeThread } from '@parlour/core/internal/node';
import { WorkerTask } from '@parlour/core/worker';
import { availableParallelism } from 'node:os';
import type { Watching } from '../conduct.js';
import { playtestSubject, type Helper } from '../playtest.js';
import type { Report } from '../report.js';
import type { Settings } from '../settings.js';
import { loadSubject, sourceOf } from './source.js';

export interface FileOptions extends Settings, Watching {
  /** By name: `random`, `advice`, a level, or an export of the file. */
  readonly bots?: readonly string[] | undefined;
  /** Default: one for each core. */
  readonly threads?: number | undefined;
}

/** `playtest` on every core. `game` is a file that exports a game or a plugin, `FILE#ID`, or an id among the project's plugins. */
export async function playtestFile(
  game: string,
  { threads = availableParallelism(), ...options }: FileOptions = {},
): Promise<Report> {
  const source = await sourceOf(game);
  const helpers = Array.from({ length: threads }, (): Helper => {
    const task = new WorkerTask<Pick<Helper, 'run'>>(
      nodeThread(new URL('./thread.js', import.meta.url), source),
    );
    return { run: (job, onlife) => task.call('run', job, onlife), stop: () => task.stop() };
  });
  return playtestSubject(await loadSubject(source), { ...options, helpers });
}
