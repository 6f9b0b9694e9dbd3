import { isRed, suitOf, type Card } from '@cards/deck';
import { isPlainBuilding } from '../automatic.js';
import { buildsDown, followsInSuit, heightOf } from '../building.js';
import type { Plan } from '../plan.js';

// A position has a byte for each card, which says what the card lies on: another card, or one of these.
// So positions that differ only in the order of the columns or the cells have the same bytes.
export const TABLE = 104;
export const IN_CELL = 124;
/** In the stock, the waste, the reserve or the rows, whose order never changes. */
export const AS_DEALT = 126;
/** Added to a card's number when that card is face down. */
export const FACE_DOWN = 128;
export const AT_HOME = 254;
export const NONE = 255;

// Where a move starts or ends. Columns count from 0.
export const CELL = 32;
export const WASTE = 64;
/** The waste, once it has been turned over. */
export const NEXT_PASS = 65;
export const RESERVE = 66;
export const HOME = 67;
export const STOCK = 68;
export const PLACE = 72;
/** Added to the pile of a card's partner. */
export const PAIR = 128;

export const BUILDS = 1;
export const HOLDS_TOGETHER = 2;
export const IN_SUIT = 4;

/** A game's rules as tables. Cards are numbered by rank, and those of one colour differ in the last bit. */
export interface Packing {
  readonly cards: readonly Card[];
  readonly numbers: ReadonlyMap<Card, number>;
  /** From 0, for the rank that foundations start with. */
  readonly ranks: Uint8Array;
  readonly suits: Uint8Array;
  /** At `128 * card + under`: `BUILDS`, `HOLDS_TOGETHER` and `IN_SUIT`. */
  readonly links: Uint8Array;
  /** At `4 * suit + other`: how far the other suit's foundations may lag, for a card to be safe to send home. */
  readonly lags: Uint8Array;
  readonly suitCount: number;
}

function lagOf(plan: Plan, card: Card, other: Card): number {
  const { build } = plan.column;
  if (suitOf(card) === suitOf(other)) return 0;
  if (build === 'same-suit' || build === 'none') return 13;
  // A card that could be built on this one can go home instead, if it is next there and needs to hold nothing.
  const slack = isPlainBuilding(plan) ? 1 : 0;
  return slack + (build === 'alternate-colours' && isRed(card) === isRed(other) ? 1 : 0);
}

function pack(plan: Plan, base: number): Packing {
  const order = [...'csdh'].filter((suit) => plan.pack.includes(`A${suit}`));
  const suitNumber = (card: Card): number => order.indexOf(suitOf(card));
  const cards = plan.pack.toSorted(
    (a, b) => heightOf(a, base) - heightOf(b, base) || suitNumber(a) - suitNumber(b),
  );
  const { move } = plan.column;
  const [links, lags] = [new Uint8Array(128 * 128), new Uint8Array(16)];
  cards.forEach((card, number) =>
    cards.forEach((under, other) => {
      const builds = buildsDown(plan, card, under, base);
      const isRun = builds && move !== 'one' && (move !== 'suit-run' || suitOf(card) === suitOf(under));
      links[128 * number + other] =
        (builds ? BUILDS : 0) |
        (isRun || move === 'any' ? HOLDS_TOGETHER : 0) |
        (followsInSuit(card, under) ? IN_SUIT : 0);
      lags[4 * suitNumber(card) + suitNumber(under)] = lagOf(plan, card, under);
    }),
  );
  return {
    cards,
    numbers: new Map(cards.map((card, number) => [card, number])),
    ranks: Uint8Array.from(cards, (card) => heightOf(card, base) - 1),
    suits: Uint8Array.from(cards, suitNumber),
    links,
    lags,
    suitCount: order.length,
  };
}

const packings = /* @__PURE__ */ new WeakMap<Plan, Packing[]>();

export function packingOf(plan: Plan, base: number): Packing {
  if (!packings.has(plan)) packings.set(plan, []);
  return (packings.get(plan)![base] ??= pack(plan, base));
}
