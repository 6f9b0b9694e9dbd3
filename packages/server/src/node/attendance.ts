import type { Seat } from '@parlour/core';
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

  #goesAt(key: string): number {
    return (this.#leftAt.get(key) ?? this.#openedAt) + this.#grace;
  }
}
