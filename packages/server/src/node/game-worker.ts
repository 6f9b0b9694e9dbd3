import { findGame } from '@parlour/core';
import { loadBot } from '@parlour/core/internal';
import { parentPort, workerData } from 'node:worker_threads';
import { gameTasks, type LoadedGame } from './game-tasks.js';
import { importPlugins } from './plugins.js';
import type { ThreadMessage } from './thread-pool.js';
import { ownSystemId } from './thread-priority.js';

const tell = (message: ThreadMessage): void => parentPort!.postMessage(message);
const games = new Map<string, LoadedGame>();
const { plugins, hasBots } = workerData as { plugins: string; hasBots: boolean };

tell({ kind: 'started', systemId: ownSystemId() });

void importPlugins(plugins).then((list) => {
  async function load(id: string): Promise<LoadedGame> {
    tell({ kind: 'loading' });
    const entry = findGame(list, id)!;
    games.set(id, { entry, game: await entry.logic(), bot: hasBots ? await loadBot(entry) : undefined });
    tell({ kind: 'loaded' });
    return games.get(id)!;
  }

  async function run([name, id, input]: [keyof typeof gameTasks, string, never]): Promise<void> {
    try {
      tell({ kind: 'done', result: await gameTasks[name](games.get(id) ?? (await load(id)), input) });
    } catch (thrown) {
      const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
      tell({ kind: 'failed', error: { name, message, stack } });
    }
  }

  // Answers go in the order of their tasks, even while a game is loading.
  let work = Promise.resolve();
  parentPort!.on('message', (task) => (work = work.then(() => run(task))));
  tell({ kind: 'ready' });
});
