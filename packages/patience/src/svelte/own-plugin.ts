import { describeRules, patience, type PatienceRules } from '@cards/patience';
import type { GameEntry, Plugin } from '@parlour/core';
import { automaticMoves, CONTROLS, ONE_TAP } from './entry.js';

/** A plugin for one patience. `listing` adds what the gallery says of it, or anything else of its entry. */
export function patiencePlugin(
  rules: PatienceRules,
  listing: Partial<Omit<GameEntry, 'logic'>> = {},
): Plugin {
  const game = patience(rules);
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
