import {
  createRandom,
  findGame,
  type Bot,
  type BotRequest,
  type GameEntry,
  type Plugin,
} from '@parlour/core';
import { loadBot } from '@parlour/core/internal';
import { serveTask } from '@parlour/core/worker';

const bots = /* @__PURE__ */ new WeakMap<GameEntry, Bot>();

/** The move of a game's bot, worked out on this thread. */
export async function thinkFor(entry: GameEntry, { seed, ...situation }: BotRequest): Promise<unknown> {
  if (!bots.has(entry)) bots.set(entry, await loadBot(entry));
  return bots.get(entry)!({ ...situation, random: createRandom(seed) });
}

/** Call this in a worker, and give that worker to the frame as `botWorker`: bots then think off the page's thread. */
export function serveBots(plugins: readonly Plugin[]): void {
  serveTask({
    think(id: string, request: BotRequest) {
      const entry = findGame(plugins, id);
      if (!entry) throw new Error(`The bots' worker has no game '${id}'`);
      return thinkFor(entry, request);
    },
  });
}
