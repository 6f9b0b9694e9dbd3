import type { Viewer } from '@parlour/core';
import type { Told } from './game-tasks.js';

export const MOVES_TOLD = 300;

/** The texts that show a position, and the events of the moves that led to it. */
export interface Sight {
  readonly seen: readonly string[];
  readonly told: readonly Told[];
}

/**
 * What each viewer of a table is shown. The views are kept in a buffer that each move writes over. As strings they
 * would last just long enough to reach the old generation, and clearing that holds up every table.
 */
export class Scenery {
  #views = Buffer.alloc(0);
  #ends: number[] = [];
  #told: Told[] = [];

  /** Unless the position `follows` the last, earlier events are forgotten. */
  show({ seen, told }: Sight, follows: boolean): void {
    const size = seen.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
    if (size > this.#views.length) this.#views = Buffer.alloc(Math.ceil(1.25 * size));
    let end = 0;
    this.#ends = seen.map((text) => (end += this.#views.write(text, end)));
    if (!follows) this.#told = [];
    this.#told.push(...told);
    while (this.#told.length > MOVES_TOLD) this.#told.shift();
  }

  /** Fields of a `TableState`, as JSON with no braces. */
  seenBy(viewer: Viewer): string {
    const place = this.#placeOf(viewer);
    return this.#views.toString('utf8', this.#ends[place - 1] ?? 0, this.#ends[place]);
  }

  /** The events of so many of the latest moves, as JSON with no brackets. */
  toldTo(viewer: Viewer, moves: number): string {
    return this.#told
      .slice(Math.max(0, this.#told.length - moves))
      .map((texts) => (typeof texts === 'string' ? texts : texts[this.#placeOf(viewer)]))
      .filter(Boolean)
      .join();
  }

  #placeOf(viewer: Viewer): number {
    return viewer === 'spectator' ? this.#ends.length - 1 : viewer;
  }
}
