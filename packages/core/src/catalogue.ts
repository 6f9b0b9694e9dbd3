import { randomBot, type AsyncBot, type Bot } from './bot.js';
import type { Game } from './game.js';
import type { GameEntry, Plugin } from './plugin.js';
import { searchBot } from './search/game-search.js';

/** The game with this id among the plugins. */
export function findGame(plugins: readonly Plugin[], id: string): GameEntry | undefined {
  return plugins.flatMap((plugin) => plugin.games ?? []).find((game) => game.id === id);
}

/** The seed of a day's deal, such as `daily-2027-01-31`. Days turn at the player's own midnight. */
export function dailySeed(date = new Date()): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return `daily-${parts.map((part) => String(part).padStart(2, '0')).join('-')}`;
}

/** The entry's own bot, or the best general one that its game allows. */
export async function loadBot(entry: GameEntry): Promise<AsyncBot> {
  return entry.bot ? entry.bot() : usualBot(await entry.logic());
}

export const usualBot = (game: Game): Bot =>
  game.guess || game.search?.imagine ? searchBot(game) : randomBot;

/** Milliseconds that a bot with these moves to choose from should seem to think. */
export function paceOf({ pace = 650 }: Pick<GameEntry, 'pace'>, moves: readonly unknown[]): number {
  return typeof pace === 'number' ? pace : pace(moves);
}
