import type { Seat } from '@parlour/core';
import type { Person } from './log.js';
import type { Table } from './table.js';

/** Who is at an open table, who has stepped out, and who has gone. */
export class Attendance {
  /** Players who ran out of time, and for whom a bot plays until they come back. */
  readonly timedOut = new Set<Seat>();
  readonly #table: Table;
  readonly #grace: number;
  readonly #connections = new Map<string, number>();
  readonly #leftAt = new Map<string, number>();
  /** Whoever has not been seen counts from here, so that all have time to come back after a restart. */
  readonly #openedAt = performance.now();

  constructor(table: Table, awaySeconds: number) {
    [this.#table, this.#grace] = [table, 1000 * awaySeconds];
  }

  arrive(key: string): void {
    this.#connections.set(key, (this.#connections.get(key) ?? 0) + 1);
  }

  leave(key: string): void {
    const left = this.#connections.get(key)! - 1;
    if (left > 0) return void this.#connections.set(key, left);
    this.#connections.delete(key);
    if (this.#table.known.some((person) => person.key === key)) this.#leftAt.set(key, performance.now());
  }

  readonly isHere = (key: string): boolean => this.#connections.has(key);

  /** Whether the seat's player is not connected, or has let a bot take over. */
  readonly isAway = (seat: Seat): boolean =>
    this.timedOut.has(seat) || !this.isHere(this.#table.ownerOf(seat)?.key ?? '');

  /** Whether this person has been away for longer than a reload or a tunnel explains. */
  hasGone(key: string): boolean {
    const isTimedOut = this.timedOut.has(this.#table.viewerOf(key) as Seat);
    return !this.isHere(key) && (isTimedOut || this.#goesAt(key) <= performance.now());
  }

  /** When the next of those who have stepped out will count as gone. */
  get nextGoing(): number {
    const out = this.#table.known.filter(({ key }) => !this.isHere(key) && !this.hasGone(key));
    return Math.min(...out.map(({ key }) => this.#goesAt(key)));
  }

  /** A table that has only ever had bots is there to be watched, and at a slow one nobody is expected to stay. */
  get isPaused(): boolean {
    const table = this.#table;
    const players = this.#table.isSlow ? table.people : this.playing();
    return (
      table.status === 'playing' &&
      (table.pausedBy !== undefined || (players.length === 0 && table.known.length > 0))
    );
  }

  /** The people who are neither away nor out of time. */
  playing(): Person[] {
    return this.#table.sitters.filter(
      (sitter, seat): sitter is Person => sitter?.kind === 'player' && !this.isAway(seat),
    );
  }

  readonly isHost = (key: string): boolean =>
    key === this.#table.host ||
    (this.#table.mayArrange(key) &&
      !this.isHere(this.#table.host) &&
      !this.#table.people.some((one) => one.key === this.#table.host));

  /** At a move a day everybody is away, so a seat is in doubt only while its player holds up the table. */
  readonly mayBeAsked = (seat: Seat): boolean => {
    const sitter = this.#table.sitters[seat];
    const isExpected = this.#table.settings.clock === 'daily' && !this.timedOut.has(seat);
    return sitter?.kind === 'player' && !this.isHere(sitter.key) && !isExpected;
  };

  readonly isGone = (seat: Seat): boolean =>
    this.mayBeAsked(seat) && this.hasGone(this.#table.ownerOf(seat)!.key);

  /** Those who may still be reading the result. At a slow table, that is also whoever has yet to see it. */
  unready(): Person[] {
    const { ready, known, people } = this.#table;
    if (ready.size === 0) return [];
    const isExpected = (person: Person): boolean =>
      people.includes(person) ? this.#table.isSlow || !this.hasGone(person.key) : this.isHere(person.key);
    return known.filter((person) => !ready.has(person.key) && isExpected(person));
  }

  #goesAt(key: string): number {
    return (this.#leftAt.get(key) ?? this.#openedAt) + this.#grace;
  }
}
