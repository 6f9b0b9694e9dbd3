import { describeRules, patience, type Patience, type PatienceRules } from '@cards/patience';
import { createRandom, type GameEntry, type Plugin } from '@parlour/core';
import { automaticMoves, CONTROLS, ONE_TAP } from './entry.js';

const withSortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** An author edits a game and keeps its id. Its saves then must not be replayed as if nothing had changed. */
function tiedToItsRules(game: Patience): Patience {
  const text = JSON.stringify({ ...game.rules, title: undefined }, withSortedKeys);
  const checksum = createRandom(text).uint32().toString(36);
  return {
    ...game,
    options: { ...game.options, rules: { kind: 'text', default: checksum, hidden: true, once: true } },
    setup(options, seats, random) {
      if (((options as { rules?: string }).rules ?? checksum) !== checksum)
        throw new RangeError(`the rules of '${game.id}' have changed since`);
      return game.setup(options, seats, random);
    },
  };
}

/** A plugin for one patience. `listing` adds what the gallery says of it, or anything else of its entry. */
export function patiencePlugin(
  rules: PatienceRules,
  listing: Partial<Omit<GameEntry, 'logic'>> = {},
): Plugin {
  const game = tiedToItsRules(patience(rules));
  const entry: GameEntry = {
    id: rules.id,
    title: rules.title ?? rules.id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
    summary: '',
    rules: [...describeRules(rules), rules.foundations?.build === 'up-or-down' ? ONE_TAP : CONTROLS],
    board: () => import('./PatienceBoard.svelte'),
    ...automaticMoves,
    ...listing,
    logic: async () => game,
  };
  return { id: entry.id, title: entry.title, games: [entry] };
}
