import type { Seat, Viewer } from './game.js';
import type { LiveSetup } from './live-options.js';
import type { Match } from './match.js';
import { sameJson } from './plain-json.js';
import type { Player } from './snapshot.js';

const KINDS: readonly unknown[] = ['person', 'bot', 'remote'];

/** A player for each seat. Those left out are bots, but for seat 0. */
export function seatPlayers(seats: number, given: LiveSetup['players'] = []): Player[] {
  return Array.from({ length: seats }, (_, seat) => {
    const one = given[seat] ?? (seat === 0 ? 'person' : 'bot');
    const player = typeof one === 'string' ? { kind: one } : one;
    if (!KINDS.includes(player.kind)) {
      throw new RangeError(`Seat ${seat} must hold a person, a bot or a remote player, not '${player.kind}'`);
    }
    return player;
  });
}

export const peopleAmong = (players: readonly Player[]): Seat[] =>
  players.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));

/** Whose view the screen shows, given who last held it, and who must take it next. */
export function passScreen(
  match: Match,
  people: readonly Seat[],
  holder: Seat | undefined,
): { seat: Viewer; handOver?: Seat } {
  if (people.length < 2) return { seat: people[0] ?? 'spectator' };
  const waiting = match.actors.filter((seat) => people.includes(seat));
  if (match.outcome) return { seat: 'spectator' };
  const next = waiting[0];
  if (next === undefined || waiting.includes(holder!)) return { seat: holder ?? 'spectator' };
  const hasNothingToHide = sameJson(match.view(next), match.view('spectator'));
  return hasNothingToHide ? { seat: next } : { seat: 'spectator', handOver: next };
}
