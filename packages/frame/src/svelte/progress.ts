import { dailySeed, type LiveSnapshot, type Shelf } from '@parlour/core';

/** How far a player is in one game, kept beside its saves so that the gallery need load no rules to tell. */
export interface Progress {
  /** The latest match, if a person has moved in it and it is not over. */
  readonly unfinished?: { readonly position: number; readonly time: number };
  readonly daily?: { readonly seed: string; readonly stage: 'begun' | 'ended' | 'won' };
}

const KEY = 'progress';

export function readProgress(shelf: Shelf): Progress {
  try {
    return { ...JSON.parse(shelf.get(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

export function noteProgress(shelf: Shelf, seed: string, snapshot: LiveSnapshot): void {
  const { outcome, position, canUndo, replayEnd } = snapshot;
  if (replayEnd !== undefined) return;
  const [old, today] = [readProgress(shelf), dailySeed()];
  const stage = outcome ? (outcome.winners.length > 0 ? 'won' : 'ended') : 'begun';
  const hasWonToday = old.daily?.seed === today && old.daily.stage === 'won';
  const isDaily = seed.startsWith(today) && (canUndo || outcome);
  const progress: Progress = {
    unfinished: canUndo && !outcome ? { position, time: Date.now() } : undefined,
    daily: isDaily && !hasWonToday ? { seed: today, stage } : old.daily,
  };
  if (progress.unfinished ?? progress.daily) shelf.set(KEY, JSON.stringify(progress));
  else shelf.remove(KEY);
}
