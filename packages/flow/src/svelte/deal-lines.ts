import { narrate, type GameEvent, type LoggedEvent, type Say } from '@parlour/core';
import type { Line } from './scenes.svelte.js';

const MOST_SENTENCES = 6;

/** The lines of a deal's sheet: the game's explanations, or else what its last move said beside the play. */
export function linesOfDeal(
  log: readonly LoggedEvent[],
  scored: GameEvent,
  say: Say,
): { lines: Line[]; isExplained: boolean; ofDeal: GameEvent[] } {
  const end = log.findLastIndex(({ event }) => event.kind === scored.kind && event.number === scored.number);
  const start = log.findLastIndex(({ event }, at) => event.kind === scored.kind && at < end);
  const deal = log.slice(start + 1, Math.max(0, end));
  const ofDeal = deal.map(({ event }) => event);
  const explained = deal
    .filter(({ event }) => event.isExplanation)
    .map(({ event }) => ({ ...event, phrase: event.kind }));
  if (explained.length > 0) return { lines: explained, isExplained: true, ofDeal };
  const lines = deal
    .filter(
      ({ position, event }) =>
        position === log[end]!.position && event.kind !== 'played' && narrate(event, say),
    )
    .map(({ event }) => ({ phrase: 'board.side', names: [narrate(event, say)] }));
  return { lines: lines.slice(-MOST_SENTENCES), isExplained: false, ofDeal };
}
