import { paceOf, type GameEntry, type Seat } from '@parlour/core';
import type { Table } from './table.js';
import type { Venue } from './venue.js';

interface Wait {
  readonly about: string;
  readonly timer: NodeJS.Timeout;
}

/** The clocks of one table. When a seat's runs out, a bot chooses its move: soon for a bot's seat, late for a player's. */
export class StandIns {
  /** Players who ran out of time, and for whom a bot plays until they come back. */
  readonly timedOut = new Set<Seat>();
  readonly #waits = new Map<Seat, Wait>();

  constructor(
    private readonly venue: Venue,
    private readonly entry: GameEntry,
    private readonly table: Table,
    /** Plays a chosen move in the room's own time, if it is still wanted by then. */
    private readonly submit: (seat: Seat, move: unknown, isWanted: () => boolean) => void,
  ) {}

  /** Starts and stops clocks to match the table. One that is running for the same decision runs on. */
  update(isConnected: (seat: Seat) => boolean): void {
    const { table, venue } = this;
    const actors = table.status === 'playing' ? table.match.actors : [];
    table.sitters.forEach((sitter, seat) => {
      const isBot = sitter?.kind === 'bot' || this.timedOut.has(seat);
      const seconds = isConnected(seat) ? venue.limits.turnSeconds : venue.limits.awaySeconds;
      // Alone at a table, a player keeps nobody waiting.
      const isTimed = actors.includes(seat) && (isBot || table.sitters.length > 1);
      const delay =
        isTimed && isBot ? (venue.pace ?? paceOf(this.entry, table.match.moves(seat))) : 1000 * seconds;
      const about = isTimed ? `${table.decisionOf(seat)} ${delay}` : undefined;
      if (this.#waits.get(seat)?.about === about) return;
      clearTimeout(this.#waits.get(seat)?.timer);
      this.#waits.delete(seat);
      if (about) this.#waits.set(seat, { about, timer: setTimeout(() => this.#choose(seat), delay) });
    });
  }

  stop(): void {
    for (const { timer } of this.#waits.values()) clearTimeout(timer);
    this.#waits.clear();
  }

  async #choose(seat: Seat): Promise<void> {
    const { table, venue, entry } = this;
    const wait = this.#waits.get(seat);
    const isWanted = (): boolean => this.#waits.get(seat) === wait;
    let move: unknown;
    try {
      const moves = table.match.moves(seat);
      move = moves[0];
      if (moves.length > 1)
        move = await venue.think({ game: entry.id, view: table.match.view(seat), seat, moves });
    } catch (err) {
      if (isWanted()) venue.log.error({ err, game: entry.id }, 'a bot failed, so its first move is played');
    }
    this.submit(seat, move, isWanted);
  }
}
