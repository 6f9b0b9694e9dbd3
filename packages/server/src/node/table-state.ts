import type { Seat } from '@parlour/core';
import type { StateMessage, Occupant } from '@parlour/client/internal';
import { proposalFor } from './ballot.js';
import type { Motion, Person } from './log.js';
import { inside } from './json-parts.js';
import type { Scenery } from './scenery.js';
import type { Table } from './table.js';

/** What a connection has had, so that it is sent no event and no line of chat twice. */
export interface Heard {
  /** Names the run of moves, and its viewer, that `position` counts in. */
  readonly line: string;
  readonly position: number;
  readonly linesSaid: number;
}

export interface Circumstances extends Pick<
  StateMessage,
  'timeLeft' | 'isPaused' | 'isStalled' | 'fault' | 'teams'
> {
  readonly isAway: (seat: Seat) => boolean;
  readonly isAwaited: (seat: Seat) => boolean;
  readonly timedOut: ReadonlySet<Seat>;
  readonly isGone: (seat: Seat) => boolean;
  readonly mayBeAsked: (seat: Seat) => boolean;
  readonly isHost: (key: string) => boolean;
  readonly motion: Motion | undefined;
  /** Who has yet to ask for the next match. */
  readonly unready: readonly Person[];
}

const fields: (some: Partial<StateMessage>) => string = inside;

/** Writes each guest's `StateMessage` as JSON. The game's part comes as text, and is never parsed on this thread. */
export function stateWriter(
  table: Table,
  position: number,
  scenery: Scenery,
  {
    isAway,
    isAwaited,
    isGone,
    mayBeAsked,
    isHost,
    timedOut,
    motion,
    unready,
    ...circumstances
  }: Circumstances,
): (key: string, heard: Heard | undefined) => { text: string; heard: Heard } {
  const { game, deal, status, round, takeBacks, linesSaid, settings, pausedBy, tally, ready } = table;
  const occupants = table.sitters.map((sitter, seat): Occupant => {
    if (!sitter) return { kind: 'empty', name: '', isAway: false };
    if (sitter.kind === 'bot')
      return {
        kind: 'bot',
        name: `Bot ${seat + 1}`,
        isAway: false,
        level: sitter.level,
        keptFor: table.ownerOf(seat)?.name,
      };
    return {
      kind: 'player',
      name: sitter.name,
      isAway: isAway(seat),
      isTimedOut: timedOut.has(seat) || undefined,
      isAwaited: isAwaited(seat) || undefined,
      isGone: isGone(seat) || undefined,
      mayBeAsked: mayBeAsked(seat) || undefined,
    };
  });
  const shared = fields({
    game,
    options: deal.options,
    status,
    occupants,
    round,
    position,
    takeBacks,
    ...settings,
    ...circumstances,
    pausedBy,
    tally: tally.length > 0 ? tally : undefined,
    record: status === 'over' ? table.record : undefined,
  });

  return (key, heard) => {
    const seat = table.viewerOf(key);
    const own = fields({
      seat,
      mayArrange: table.mayArrange(key),
      turn: table.turnOf(seat),
      keptSeat: table.keptSeatOf(key),
      isHost: isHost(key),
      proposal: motion && proposalFor(key, motion),
      rematch:
        ready.size > 0 ? { waitingFor: unready.map(({ name }) => name), isReady: ready.has(key) } : undefined,
      said: heard?.linesSaid === linesSaid ? undefined : table.chatSince(heard?.linesSaid ?? 0),
    });
    const line = `${round} ${takeBacks} ${seat}`;
    const since = heard?.line === line ? heard.position : 0;
    // Nobody sees a card before the match begins, or they could look at each seat's in turn.
    const match =
      status === 'waiting'
        ? fields({ moves: [], actors: [] })
        : `${scenery.seenBy(seat)},"news":{"since":${since},"events":[${scenery.toldTo(seat, position - since)}]}`;
    return { text: `{${shared},${own},${match}}`, heard: { line, position, linesSaid } };
  };
}
