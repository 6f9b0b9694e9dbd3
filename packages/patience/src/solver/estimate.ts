import type { Plan } from '../plan.js';
import { AS_DEALT, BUILDS, FACE_DOWN, IN_SUIT, NONE, TABLE } from './packing.js';
import type { Position } from './position.js';

/** What each flaw of a position costs. These steer the search, and have no say in its verdict. */
interface Weights {
  /** A card that is not home. */
  left: number;
  /** A card above a lower one, and above a lower one of its suit. */
  blocking: number;
  blockingSuit: number;
  /** A card that is not built on the one below, and one that doesn't follow it in suit. */
  unbuilt: number;
  offSuit: number;
  faceDown: number;
  /** A card above one that could go home. */
  burying: number;
  cell: number;
  column: number;
  /** A card in the stock, the waste or the reserve. */
  waiting: number;
  /** A card in the waste, and a pass through the stock, where passes are limited. */
  wasted: number;
  pass: number;
  /** A move that has been made. */
  move: number;
}

const NOTHING: Weights = {
  left: 0,
  blocking: 0,
  blockingSuit: 0,
  unbuilt: 0,
  offSuit: 0,
  faceDown: 0,
  burying: 0,
  cell: 0,
  column: 0,
  waiting: 0,
  wasted: 0,
  pass: 0,
  move: 0,
};

// Found by hill climbing on the positions searched.
const WEIGHTS = {
  open: { left: 4, blocking: 3, unbuilt: 4, burying: 2, cell: 8, column: 8, move: 2, waiting: 4 },
  inSuit: {
    left: 8,
    blocking: 2,
    blockingSuit: 8,
    unbuilt: 4,
    burying: 4,
    cell: 18,
    column: 4,
    move: 1,
    faceDown: 8,
    waiting: 4,
  },
  hidden: {
    left: 2,
    blocking: 14,
    unbuilt: 2,
    faceDown: 8,
    burying: 1,
    cell: 4,
    column: 1,
    waiting: 6,
    move: 1,
  },
  wholeSuits: { left: 2, unbuilt: 6, offSuit: 3, faceDown: 6, cell: 4, column: 7, waiting: 9, move: 6 },
  onePass: {
    left: 6,
    blocking: 1,
    blockingSuit: 1,
    unbuilt: 3,
    burying: 1,
    cell: 8,
    column: 12,
    waiting: 3,
    wasted: 9,
    pass: 40,
  },
  clearing: { left: 12, waiting: 3, wasted: 1, pass: 24, cell: 2, column: 2 },
};

function weightsFor({ isClearing, foundation, column, stock }: Plan): Partial<Weights> {
  if (isClearing) return WEIGHTS.clearing;
  if (foundation.build === 'whole-suits') return WEIGHTS.wholeSuits;
  if (stock?.to === 'waste' && stock.passes > 0 && column.faceDown === 'none') return WEIGHTS.onePass;
  if (column.build === 'same-suit') return WEIGHTS.inSuit;
  return stock || column.faceDown !== 'none' ? WEIGHTS.hidden : WEIGHTS.open;
}

/** Guesses the work that is left in a position. A column is looked at again only if a move has touched it. */
export class Estimate {
  readonly weights: Weights;
  readonly #position: Position;
  readonly #costs = new Int32Array(32);
  readonly #column = new Uint8Array(104);
  readonly #lowestOfSuit = new Uint8Array(4);

  constructor(position: Position) {
    this.#position = position;
    this.weights = { ...NOTHING, ...weightsFor(position.plan) };
  }

  /** Takes note of the position that moves are about to be made from. */
  prepare(): void {
    for (let column = 0; column < this.#position.columnCount; column++)
      this.#costs[column] = this.#costOf(column);
  }

  cost(moves: number): number {
    const position = this.#position;
    const { bytes, touched, talon, plan } = position;
    const { weights } = this;
    let cost = weights.left * bytes[position.leftAt]! + weights.move * moves;
    for (let column = 0; column < position.columnCount; column++)
      cost += touched & (1 << column) ? this.#costOf(column) : this.#costs[column]!;
    for (let cell = 0; cell < position.cellCount; cell++)
      if (bytes[position.cellsAt + cell] !== NONE) cost += weights.cell;
    if (!plan.stock && !plan.rules.reserve) return cost;

    const turned = bytes[position.turnedAt]!;
    let waiting = bytes[position.reserveAt]!;
    if (plan.stock?.to !== 'waste') waiting += talon.length - turned;
    else {
      for (const card of talon) if (bytes[card] === AS_DEALT) waiting++;
      if (plan.stock.passes > 0) cost += weights.wasted * turned + weights.pass * bytes[position.redealsAt]!;
    }
    // Where the stock need not be cleared, it is the cards that are used up that cost.
    return cost + weights.waiting * (plan.isClearing ? talon.length - waiting : waiting);
  }

  #costOf(index: number): number {
    const position = this.#position;
    const { bytes, homesAt } = position;
    const { ranks, suits, links } = position.packing;
    const { column, blocking, blockingSuit, burying, faceDown, unbuilt, offSuit } = this.weights;
    const cards = this.#column;
    let count = 0;
    for (let card = bytes[position.topsAt + index]!; card < TABLE; card = bytes[card]! & ~FACE_DOWN)
      cards[count++] = card;
    if (count === 0) return 0;
    // Short columns leave more cards to choose from.
    if (position.plan.isClearing) return (column * count * count) >> 2;

    const lowestOfSuit = this.#lowestOfSuit;
    const { copies } = position.plan;
    lowestOfSuit[0] = lowestOfSuit[1] = lowestOfSuit[2] = lowestOfSuit[3] = 13;
    let cost = column;
    let lowest = 13;
    while (count-- > 0) {
      const card = cards[count]!;
      const rank = ranks[card]!;
      const suit = suits[card]!;
      const under = bytes[card]!;
      if (rank > lowest) cost += blocking;
      else lowest = rank;
      if (rank > lowestOfSuit[suit]!) cost += blockingSuit;
      else lowestOfSuit[suit] = rank;
      if (bytes[homesAt + suit * copies] === rank) cost += burying * count;
      if (under >= FACE_DOWN) cost += faceDown + unbuilt + offSuit;
      else if (under < TABLE) {
        const link = links[128 * card + under]!;
        if (!(link & BUILDS)) cost += unbuilt;
        if (!(link & IN_SUIT)) cost += offSuit;
      }
    }
    return cost;
  }
}
