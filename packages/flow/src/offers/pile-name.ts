import type { Draft } from '../draft.js';
import type { Given } from '../steps.js';
import type { PileRef } from '../table.js';

export const isOnePile = (piles: PileRef | readonly PileRef[]): piles is PileRef =>
  typeof piles === 'string' || typeof piles[1] === 'number';

/** The pile that a choice names. A plain name is looked up once for each size of table. */
export class PileName {
  readonly #given: Given<Draft, PileRef | readonly PileRef[]>;
  #places: Draft['places'] | undefined;
  #ids: readonly number[] = [];

  constructor(given: Given<Draft, PileRef | readonly PileRef[]>) {
    this.#given = given;
  }

  /** -1 if it names several. */
  idAt(table: Draft): number {
    return table.places === this.#places ? this.#ids[table.seat]! : this.#lookUp(table);
  }

  #lookUp(table: Draft): number {
    const given = this.#given;
    if (typeof given === 'string') [this.#ids, this.#places] = [table.idsOf(given), table.places];
    const piles = typeof given === 'function' ? given(table) : given;
    return isOnePile(piles) ? table.idOf(piles) : -1;
  }
}
