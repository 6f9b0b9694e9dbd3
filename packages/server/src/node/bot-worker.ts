import { createRandom, findGame, loadBot, type Bot, type Seat } from '@parlour/core';
import { importPlugins } from './plugins.js';

export interface BotTask {
  readonly plugins: string;
  readonly game: string;
  readonly view: unknown;
  readonly seat: Seat;
  readonly moves: readonly unknown[];
  readonly time?: number | undefined;
}

const bots = new Map<string, Bot>();

export default async function think({ plugins, game, ...situation }: BotTask): Promise<unknown> {
  if (!bots.has(game)) bots.set(game, await loadBot(findGame(await importPlugins(plugins), game)!));
  return bots.get(game)!({ ...situation, random: createRandom() });
}
