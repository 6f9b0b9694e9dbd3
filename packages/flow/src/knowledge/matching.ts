import type { Random } from '@parlour/core';
import { add, has, noBits, placesIn } from './bits.js';
import { lotsOf, mapLots, type Account, type Lot } from './lots.js';

const NOWHERE = -1;

/** Gives each lot its number of cards, from those that it may hold. */
export class Matching {
  readonly lots: readonly Lot[];
  /** The lot that holds each card of the pack. */
  readonly holders: Int32Array;
  readonly #options: readonly number[][];
  /** The lots with the least choice go first, so that few have to give a card back. */
  readonly #order: readonly number[];
  readonly #isTried: Uint8Array;

  constructor(lots: readonly Lot[], packSize: number) {
    this.lots = lots;
    this.holders = new Int32Array(packSize);
    this.#options = lots.map(({ may }) => placesIn(may));
    this.#order = [...lots.keys()].sort((a, b) => this.#options[a]!.length - this.#options[b]!.length);
    this.#isTried = new Uint8Array(lots.length);
  }

  /** False if it can't be done. With a generator, the cards are chosen at random. */
  fill(random?: Random): boolean {
    const holders = this.holders.fill(NOWHERE);
    for (const lot of this.#order) {
      const options = this.#options[lot]!;
      let wanted = this.lots[lot]!.size;
      for (let at = 0; wanted > 0 && at < options.length; at++) {
        const chosen = random ? at + random.int(options.length - at) : at;
        const place = options[chosen]!;
        options[chosen] = options[at]!;
        options[at] = place;
        if (holders[place] !== NOWHERE) continue;
        holders[place] = lot;
        wanted--;
      }
      for (; wanted > 0; wanted--) {
        this.#isTried.fill(0);
        if (!this.#findCard(lot)) return false;
      }
    }
    return true;
  }

  /** Takes a free card, or that of a lot which can find another: an augmenting path. */
  #findCard(lot: number): boolean {
    const { holders } = this;
    const options = this.#options[lot]!;
    this.#isTried[lot] = 1;
    const place =
      options.find((one) => holders[one] === NOWHERE) ??
      options.find((one) => !this.#isTried[holders[one]!] && this.#findCard(holders[one]!));
    if (place !== undefined) holders[place] = lot;
    return place !== undefined;
  }
}

export const isPossible = (account: Account, packSize: number): boolean =>
  new Matching(lotsOf(account), packSize).fill();

/** The same deals, with each card struck from the lots that it is in under none of them. */
export function tighten(account: Account, packSize: number): Account {
  const matching = new Matching(lotsOf(account), packSize);
  const { lots, holders } = matching;
  if (!matching.fill()) return account;
  // A lot can take a card from another only if a chain of lots can make up that other's loss from it.
  const takesFrom = lots.map(({ may }) => new Set(placesIn(may).map((place) => holders[place]!)));
  for (const givers of takesFrom)
    for (const giver of givers) for (const next of takesFrom[giver]!) givers.add(next);
  let at = -1;
  return mapLots(account, ({ size, may }) => {
    const possible = noBits(packSize);
    at++;
    for (let place = 0; place < packSize; place++)
      if (has(may, place) && takesFrom[holders[place]!]!.has(at)) add(possible, place);
    return { size, may: possible };
  });
}
