import type { BotRequest, GameEntry } from '@parlour/core';
import { WorkerTask } from '@parlour/core/worker';
import { judgeFor, thinkFor, type Verdict } from '@parlour/frame';

interface BotService {
  think(id: string, request: BotRequest): unknown;
  judge(id: string, request: BotRequest, move: unknown): Verdict | undefined;
}

export interface Bots {
  readonly think: (request: BotRequest) => Promise<unknown>;
  readonly judge: (request: BotRequest, move: unknown) => Promise<Verdict | undefined>;
  readonly stop: () => void;
}

/** The bots of one game. Their worker, if they have one, starts when one first has a choice to make. */
export function botsOf(entry: GameEntry, startWorker: (() => Worker) | undefined): Bots {
  const worker = startWorker && new WorkerTask<BotService>(startWorker);
  return {
    async think(request) {
      if (request.moves.length === 1 && !entry.bot) return request.moves[0];
      return worker ? worker.call('think', entry.id, request) : thinkFor(entry, request);
    },
    judge: (request, move) =>
      worker ? worker.call('judge', entry.id, request, move) : judgeFor(entry, request, move),
    stop: () => worker?.stop(),
  };
}
