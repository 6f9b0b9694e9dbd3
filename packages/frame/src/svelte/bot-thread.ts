import type { BotRequest, GameEntry } from '@parlour/core';
import { WorkerTask } from '@parlour/core/worker';
import { thinkFor } from '@parlour/frame';

/** The bots of one game. Their worker, if they have one, starts when one first has a choice to make. */
export function botsOf(
  entry: GameEntry,
  startWorker: (() => Worker) | undefined,
): { think: (request: BotRequest) => Promise<unknown>; stop: () => void } {
  const worker =
    startWorker && new WorkerTask<{ think(id: string, request: BotRequest): unknown }>(startWorker);
  return {
    async think(request) {
      if (request.moves.length === 1 && !entry.bot) return request.moves[0];
      return worker ? worker.call('think', entry.id, request) : thinkFor(entry, request);
    },
    stop: () => worker?.stop(),
  };
}
