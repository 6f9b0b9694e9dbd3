import type { Seat, Standings } from '@parlour/core';

export interface Side {
  readonly seats: readonly Seat[];
  readonly names: readonly string[];
  readonly total: number;
}

/** The teams, or the players one by one, with their totals. */
export function sidesOf({ teams, totals }: Standings, players: readonly string[]): Side[] {
  return totals.map((total, side) => {
    const seats = teams?.[side] ?? [side];
    return { seats, names: seats.map((seat) => players[seat] ?? ''), total };
  });
}
