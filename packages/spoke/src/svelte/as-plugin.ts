import { spokeGame, spokeSearchBot, type SpokeGame } from '@cards/spoke';
import { Match, type GameEntry, type Plugin } from '@parlour/core';

const CARDS =
  '<g fill="#fffdf8" stroke="#0004"><rect x="35" y="17" width="32" height="46" rx="4" transform="rotate(-12 51 40)"/><rect x="53" y="17" width="32" height="46" rx="4" transform="rotate(8 69 40)"/></g><text x="69" y="48" font-size="24" text-anchor="middle" fill="#c22">♥</text>';

/**
 * Turns a program, or a game made from one, into a plugin with a board, a bot and its table.
 * `listing` overrules what the program says of itself, and may add `art` or a `pace`.
 */
export function spokePlugin(
  program: SpokeGame | Parameters<typeof spokeGame>[0],
  listing: Partial<Pick<GameEntry, 'title' | 'summary' | 'rules' | 'art' | 'pace' | 'translations'>> = {},
): Plugin {
  const game = typeof program === 'object' && 'setup' in program ? program : spokeGame(program);
  const { id, title, summary, rules, seats } = game.about;
  const entry: GameEntry = {
    id,
    title,
    summary,
    rules: rules.length > 0 ? rules : [summary],
    seats,
    art: CARDS,
    ...listing,
    logic: async () => game,
    bot: async () => spokeSearchBot(game),
    nextOptions: () => ({}),
    board: () => import('./Board.svelte'),
  };
  const load = async (): Promise<unknown> =>
    new Match(game, { seats: seats.default, seed: id }).view(0).layout;
  const named = { id, title: entry.title };
  const { cards } = game.program;
  const cardSets = cards ? [{ ...named, load: async () => cards }] : [];
  return { ...named, games: [entry], layouts: [{ ...named, load }], cardSets };
}
