import { createRandom, findGame } from '@parlour/core';
import type { AsyncBot, BotRequest, GameEntry, Plugin, Regret } from '@parlour/core';
import { loadBot, sameJson } from '@parlour/core/internal';
import { serveTask } from '@parlour/core/worker';

/** A bot that can't say what a move cost gives only the one that it would have made. */
export type Verdict = Pick<Regret, 'better'> & Partial<Regret>;

const bots = /* @__PURE__ */ new WeakMap<GameEntry, AsyncBot>();

async function botOf(entry: GameEntry): Promise<AsyncBot> {
  if (!bots.has(entry)) bots.set(entry, await loadBot(entry));
  return bots.get(entry)!;
}

/** The move of a game's bot, worked out on this thread. */
export async function thinkFor(entry: GameEntry, { seed, ...situation }: BotRequest): Promise<unknown> {
  return (await botOf(entry))({ ...situation, random: createRandom(seed) });
}

/** What a game's bot thinks of a move that was made: undefined if it finds none better. */
export async function judgeFor(
  entry: GameEntry,
  { seed, ...request }: BotRequest,
  move: unknown,
): Promise<Verdict | undefined> {
  const [bot, situation] = [await botOf(entry), { ...request, random: createRandom(seed) }];
  if (bot.regret) return bot.regret(situation, move);
  const better = await bot(situation);
  return sameJson(better, move) ? undefined : { better };
}

/** Call this in a worker, and give that worker to the frame as `botWorker`: bots then think off the page's thread. */
export function serveBots(plugins: readonly Plugin[]): void {
  function entryOf(id: string): GameEntry {
    const entry = findGame(plugins, id);
    if (!entry) throw new Error(`The bots' worker has no game '${id}'`);
    return entry;
  }
  const tools = plugins.flatMap((plugin) => plugin.tools ?? []);
  serveTask({
    work: (id: string, job: unknown, report: (progress: unknown) => void) =>
      tools.find((tool) => tool.id === id)!.work!(plugins, job, report),
    think: (id: string, request: BotRequest) => thinkFor(entryOf(id), request),
    judge: (id: string, request: BotRequest, move: unknown) => judgeFor(entryOf(id), request, move),
  });
}
