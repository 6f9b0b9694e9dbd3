import type { Seat } from '@parlour/core';
import type { TallyRow } from '@parlour/client/internal';
import type { Person } from './log.js';

/** By a person's key, or by a bot's seat. */
export type Tally = ReadonlyMap<string | Seat, TallyRow>;

/** The tally after one more match. `owners` has nobody for a seat that is only a bot's. */
export function withResult(
  tally: Tally,
  owners: readonly (Person | undefined)[],
  winners: readonly Seat[],
): Tally {
  const next = new Map(tally);
  for (const [seat, owner] of owners.entries()) {
    const { played = 0, won = 0 } = tally.get(owner?.key ?? seat) ?? {};
    const row = {
      name: owner?.name ?? '',
      seat,
      played: played + 1,
      won: won + Number(winners.includes(seat)),
    };
    next.set(owner?.key ?? seat, row);
  }
  return next;
}

/** A player who has a new token, and the old name, keeps their row. */
export function withNewKey(tally: Tally, old: string, key: string): Tally {
  return tally.has(key) ? tally : new Map([...tally].map(([who, row]) => [who === old ? key : who, row]));
}
