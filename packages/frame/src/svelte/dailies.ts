// The deals of the day are kept apart from a game's other matches, which can't push them out.
import type { LiveSnapshot, Shelf } from '@parlour/core';

export type DailyStage = 'begun' | 'ended' | 'won';

const MOST_KEPT = 5;

/** The `dailySeed` that a seed starts with, if it does. */
export const dayOf = (seed: string | number | undefined): string | undefined =>
  /^daily-\d{4}-\d\d-\d\d/.exec(String(seed))?.[0];

function read<Value>(shelf: Shelf, key: string): Record<string, Value> {
  try {
    return { ...JSON.parse(shelf.get(key) ?? '{}') };
  } catch {
    return {};
  }
}

/** How far the player got on each day. */
export const readCalendar = (shelf: Shelf): Record<string, DailyStage> => read(shelf, 'calendar');

/** The save of a day's deal, if it is one of the latest that were played. */
export const savedDaily = (shelf: Shelf, day: string): string | undefined =>
  read<string>(shelf, 'dailies')[day];

export function noteDaily(
  shelf: Shelf,
  seed: string,
  { outcome, canUndo, canRedo, replayEnd }: LiveSnapshot,
): void {
  const [day, save] = [dayOf(seed), shelf.get('match')];
  if (!day || replayEnd !== undefined || !(canUndo || canRedo || outcome)) return;
  const [calendar, { [day]: old, ...others }] = [readCalendar(shelf), read<string>(shelf, 'dailies')];
  const stage = outcome ? (outcome.winners.length > 0 ? 'won' : 'ended') : 'begun';
  if (calendar[day] !== 'won' && calendar[day] !== stage)
    shelf.set('calendar', JSON.stringify({ ...calendar, [day]: stage }));
  // Another tab may have stored another match since.
  if (save === old || !save?.includes(JSON.stringify(seed))) return;
  shelf.set(
    'dailies',
    JSON.stringify(Object.fromEntries([...Object.entries(others), [day, save]].slice(-MOST_KEPT))),
  );
}
