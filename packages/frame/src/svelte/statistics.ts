import type { LiveSnapshot, Shelf } from '@parlour/core';

/** One player's results in one game. */
export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly longest: number;
  readonly best?: number;
  /** The latest deals that were counted, so that an undo or a second tab counts none twice. One that is `left` can still be won. */
  readonly counted: Readonly<Record<string, 'left' | 'ended'>>;
  /** The streak that the latest loss broke. It goes on if that deal is won after all. */
  readonly broken?: { readonly deal: string; readonly streak: number } | undefined;
}

const KEY = 'statistics';
const DEALS_REMEMBERED = 200;
const NONE: Statistics = { played: 0, won: 0, streak: 0, longest: 0, counted: {} };

export function readStatistics(shelf: Shelf): Statistics {
  try {
    return { ...NONE, ...JSON.parse(shelf.get(KEY) ?? '{}') };
  } catch {
    return NONE;
  }
}

/** The viewer's score, with whether low is good. In a game of one, only a win has a score to be proud of. */
function scoreOf({
  seat,
  standings,
  outcome,
  players,
}: LiveSnapshot): [score: number | undefined, isLow: boolean] {
  if (seat === 'spectator' || !outcome) return [undefined, false];
  if (!standings) return [outcome.scores?.[seat], false];
  const isLow = standings.best === 'low';
  if (isLow && players.length === 1 && outcome.winners.length === 0) return [undefined, true];
  return [standings.totals[standings.teams?.findIndex((team) => team.includes(seat)) ?? seat], isLow];
}

/** Counts a match that has ended, or that the player has left for another, if it is one person's own work. */
export function count(shelf: Shelf, seed: string, snapshot: LiveSnapshot): void {
  const { seat, outcome, players, noRecord, canUndo } = snapshot;
  const isAlone = players.filter(({ kind }) => kind === 'person').length === 1;
  if (noRecord || !isAlone || !(canUndo || outcome) || seat === 'spectator') return;
  const old = readStatistics(shelf);
  const deal = `#${seed.slice(0, 24)}`;
  const before = old.counted[deal];
  if (before === 'ended' || (before && !outcome)) return;

  const hasWon = outcome?.winners.includes(seat) ?? false;
  const mended = old.broken?.deal === deal ? old.broken.streak : 0;
  const streak = hasWon ? mended + old.streak + 1 : before ? old.streak : 0;
  const [score, isLow] = scoreOf(snapshot);
  const scores = [old.best, score].filter((one) => one !== undefined);
  const counted = Object.entries({ ...old.counted, [deal]: hasWon ? 'ended' : 'left' } as const);
  const statistics: Statistics = {
    played: old.played + (before ? 0 : 1),
    won: old.won + (hasWon ? 1 : 0),
    streak,
    broken: hasWon || before ? old.broken : { deal, streak: old.streak },
    longest: Math.max(old.longest, streak),
    best: scores.length > 0 ? (isLow ? Math.min : Math.max)(...scores) : undefined,
    counted: Object.fromEntries(counted.slice(-DEALS_REMEMBERED)),
  };
  shelf.set(KEY, JSON.stringify(statistics));
}
