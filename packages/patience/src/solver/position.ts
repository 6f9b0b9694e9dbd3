import type { Card } from '@cards/deck';
import { isPlainBuilding } from '../automatic.js';
import { baseRank } from '../building.js';
import type { PatienceState } from '../state.js';
import type { Plan } from '../plan.js';
import {
  AS_DEALT,
  AT_HOME,
  BUILDS,
  CELL,
  FACE_DOWN,
  HOME,
  IN_CELL,
  IN_SUIT,
  NEXT_PASS,
  NONE,
  PAIR,
  PLACE,
  RESERVE,
  STOCK,
  TABLE,
  WASTE,
  packingOf,
  type Packing,
} from './packing.js';

/** A move as one number. `extra` is the cards left in the waste, or for a run, 1 to send home the card that it frees. */
export const packMove = (card: number, from: number, to: number, extra: number): number =>
  card | (from << 8) | (to << 16) | (extra << 24);

/**
 * One position in a few dozen bytes, which are changed in place: the search makes millions a second, so
 * nothing here allocates. The cards' bytes and four counters tell positions apart, and the rest follows.
 */
export class Position {
  readonly plan: Plan;
  readonly packing: Packing;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  // Where the parts of `bytes` start.
  readonly turnedAt: number;
  readonly redealsAt: number;
  readonly reserveAt: number;
  readonly leftAt: number;
  readonly topsAt: number;
  readonly cellsAt: number;
  readonly homesAt: number;

  readonly columnCount: number;
  readonly cellCount: number;
  /** The waste from the bottom, and then the stock from the top. */
  readonly talon: readonly number[];
  readonly reserve: readonly number[];
  readonly places: readonly number[];
  /** For each place, the cards that cover it. */
  readonly covers: readonly (readonly number[])[];
  /**
   * Where runs move freely, it is all one which of two like cards a run lies on: it can cross over as soon
   * as either is free. Such positions count as the same, and a run crosses only to let a card go home.
   */
  readonly hasTwins: boolean;
  /** A bit for each column that has changed. */
  touched = 0;
  /** While set, each step that a player would have to make is added. */
  steps: { card: number; from: number; to: number; count: number }[] | undefined = undefined;

  readonly #ranks: Uint8Array;
  readonly #suits: Uint8Array;
  readonly #copies: number;
  readonly #bySuit: boolean;
  readonly #byWholeSuits: boolean;
  readonly #dealsToColumns: boolean;
  readonly #fillsSpaces: boolean;
  readonly #trustsOtherColour: boolean;
  readonly #hasOpenTalon: boolean;

  constructor(plan: Plan, { piles, redeals = 0 }: PatienceState) {
    const { column, foundation, stock } = plan;
    const packing = packingOf(plan, baseRank(plan, { foundation0: piles.foundation0!.cards }));
    const numbersIn = (name: string): number[] =>
      (piles[name]?.cards ?? []).map((card) => packing.numbers.get(card)!);
    this.plan = plan;
    this.packing = packing;
    this.#ranks = packing.ranks;
    this.#suits = packing.suits;
    this.#copies = plan.copies;
    this.#bySuit = foundation.build === 'suit';
    this.#byWholeSuits = foundation.build === 'whole-suits';
    this.#dealsToColumns = stock?.to === 'columns';
    this.#fillsSpaces = plan.rules.reserve?.fillsSpaces ?? false;
    this.#trustsOtherColour =
      isPlainBuilding(plan) && column.build === 'alternate-colours' && !foundation.giveBack;
    this.#hasOpenTalon = stock?.to === 'waste' && stock.draw === 1 && stock.passes === 0;
    this.columnCount = plan.columns.length;
    this.cellCount = plan.cells.length;
    this.talon = [...numbersIn('waste'), ...numbersIn('stock').reverse()];
    this.reserve = numbersIn('reserve');
    this.places = plan.places.map(({ name }) => numbersIn(name)[0] ?? NONE);
    this.covers = plan.places.map(({ coveredBy }) => coveredBy.flatMap(numbersIn));

    this.turnedAt = plan.pack.length;
    this.redealsAt = this.turnedAt + 1;
    this.reserveAt = this.turnedAt + 2;
    // One pile that goes up or down has its top rank here, and foundations by suit have their heights.
    this.homesAt = this.turnedAt + 3;
    this.leftAt = this.homesAt + plan.foundations.length;
    this.topsAt = this.leftAt + 1;
    this.cellsAt = this.topsAt + this.columnCount;
    this.words = new Int32Array(Math.ceil((this.cellsAt + this.cellCount) / 4));
    const bytes = (this.bytes = new Uint8Array(this.words.buffer));

    bytes.fill(AT_HOME, 0, this.turnedAt).fill(NONE, this.topsAt);
    for (const card of [...this.talon, ...this.reserve, ...this.places])
      if (card !== NONE) bytes[card] = AS_DEALT;
    bytes[this.turnedAt] = piles.waste?.cards.length ?? 0;
    bytes[this.redealsAt] = redeals;
    bytes[this.reserveAt] = this.reserve.length;
    const inPlay = plan.tableau.reduce((sum, name) => sum + piles[name]!.cards.length, 0);
    bytes[this.leftAt] = inPlay + (plan.isClearing ? 0 : this.talon.length);
    plan.cells.forEach((name, cell) => numbersIn(name).forEach((card) => this.#put(card, card, CELL + cell)));

    let isAllRuns = true;
    plan.columns.forEach((name, index) => {
      const { cards, turned } = piles[name]!;
      numbersIn(name).forEach((card, at) => {
        const under = bytes[this.topsAt + index]!;
        this.#put(card, card, index);
        if (turned?.[cards[at - 1] as Card]) bytes[card]! |= FACE_DOWN;
        else if (at > 0 && !(packing.links[128 * card + under]! & BUILDS)) isAllRuns = false;
      });
    });
    const isKlondikeLike = column.move === 'run' && column.build === 'alternate-colours' && plan.copies === 1;
    this.hasTwins = isKlondikeLike && isAllRuns && this.#bySuit && !this.#dealsToColumns;

    if (plan.isClearing) {
      const top = numbersIn('foundation0').at(-1);
      bytes[this.homesAt] = top === undefined || foundation.build === 'pairs' ? NONE : this.#ranks[top]!;
    } else if (this.#bySuit) {
      for (const name of plan.foundations)
        for (const card of numbersIn(name)) bytes[this.#homeAt(card, this.#ranks[card]!)]!++;
    }
  }

  get isWon(): boolean {
    return this.bytes[this.leftAt] === 0;
  }

  /** The byte of a foundation of this card's suit that has so many cards, or 0. */
  #homeAt(card: number, height: number): number {
    if (this.#copies === 1) {
      const only = this.homesAt + this.#suits[card]!;
      return this.bytes[only] === height ? only : 0;
    }
    const first = this.homesAt + this.#suits[card]! * this.#copies;
    for (let at = first; at < first + this.#copies; at++) if (this.bytes[at] === height) return at;
    return 0;
  }

  goesHome(card: number): boolean {
    const rank = this.#ranks[card]!;
    if (this.#bySuit) return this.#homeAt(card, rank) !== 0;
    const { build, wrap, sum } = this.plan.foundation;
    if (build !== 'up-or-down') return build === 'pairs' && rank + 1 === sum;
    const top = this.bytes[this.homesAt]!;
    const gap = Math.abs(rank - top);
    return gap === 1 || top === NONE || (wrap && gap === 12);
  }

  /** Whether no win is lost by having this card at home. */
  isSafe(card: number): boolean {
    const { bytes, homesAt } = this;
    const { lags, suitCount } = this.packing;
    const rank = this.#ranks[card]!;
    const suit = this.#suits[card]!;
    if (this.#dealsToColumns && bytes[this.turnedAt]! < this.talon.length) return false;
    if (
      this.#trustsOtherColour &&
      bytes[homesAt + (suit ^ 2)]! >= rank &&
      bytes[homesAt + (suit ^ 3)]! >= rank
    )
      return true;
    for (let other = 0, at = homesAt; other < suitCount; other++)
      for (let copy = 0; copy < this.#copies; copy++)
        if (bytes[at++]! + lags[4 * suit + other]! < rank) return false;
    return true;
  }

  /** The free card of a column, a cell, the reserve or a place, or `NONE`. */
  topOf(pile: number): number {
    const { bytes } = this;
    if (pile < CELL) return bytes[this.topsAt + pile]!;
    if (pile < WASTE) return bytes[this.cellsAt + pile - CELL]!;
    if (pile === RESERVE) return bytes[this.reserveAt] ? this.reserve[bytes[this.reserveAt]! - 1]! : NONE;
    const card = this.places[pile - PLACE]!;
    if (card === NONE || bytes[card] !== AS_DEALT) return NONE;
    for (const cover of this.covers[pile - PLACE]!) if (bytes[cover] === AS_DEALT) return NONE;
    return card;
  }

  /** Makes a legal move, and all that follows from it. */
  play(move: number): void {
    const card = move & 255;
    const from = (move >> 8) & 255;
    const to = (move >> 16) & 255;
    const extra = move >> 24;
    if (from === STOCK) this.#deal();
    else if (to < PAIR) this.#carry(card, from, to);
    else {
      const partner = this.topOf(to - PAIR);
      this.#carry(card, from, to);
      this.#lift(partner, to - PAIR);
      this.#sendHome(partner, to - PAIR);
    }
    if (from === WASTE || from === NEXT_PASS) {
      const { draw, passes } = this.plan.stock!;
      // With no limit on passes, a waste of whole draws leads to the same cards as an empty one.
      this.bytes[this.turnedAt] = passes === 0 && extra % draw === 0 ? 0 : extra;
      if (from === NEXT_PASS && passes > 0) this.bytes[this.redealsAt]!++;
    } else if (extra === 1) this.#carry(this.topOf(from), from, HOME);
    // Most moves send nothing home, and free one card that can't go either.
    const isQuiet = from < WASTE && to < WASTE && extra === 0 && this.#bySuit && !this.#fillsSpaces;
    if (!isQuiet || (this.topOf(from) !== NONE && this.goesHome(this.topOf(from)))) this.settle();
  }

  /** Makes the moves that the rules force, and those that can do no harm. */
  settle(): void {
    this.#tidy();
    if (!this.#bySuit) return;
    const { bytes, topsAt, homesAt, columnCount } = this;
    const ranks = this.#ranks;
    const suits = this.#suits;
    const hasCopies = this.#copies > 1;
    const piles = columnCount + this.cellCount;
    for (let before = -1; before !== bytes[this.leftAt];) {
      before = bytes[this.leftAt]!;
      for (let pile = 0; pile < piles; pile++) {
        const card = bytes[topsAt + pile]!;
        if (card !== NONE && (hasCopies || bytes[homesAt + suits[card]!] === ranks[card]))
          this.#sendIfSafe(card, pile < columnCount ? pile : CELL + pile - columnCount);
      }
      if (bytes[this.reserveAt]) this.#sendIfSafe(this.topOf(RESERVE), RESERVE);
      if (this.#hasOpenTalon)
        for (const card of this.talon) if (bytes[card] === AS_DEALT) this.#sendIfSafe(card, WASTE);
    }
  }

  #sendIfSafe(card: number, from: number): void {
    if (card === NONE || this.#homeAt(card, this.#ranks[card]!) === 0 || !this.isSafe(card)) return;
    this.#carry(card, from, HOME);
    this.#tidy();
  }

  #tidy(): void {
    if (!this.#byWholeSuits && !this.#fillsSpaces) return;
    const { bytes, topsAt } = this;
    for (let before = -1; before !== bytes[this.leftAt];) {
      before = bytes[this.leftAt]!;
      for (let column = 0; column < this.columnCount; column++) {
        if (this.#byWholeSuits) this.#takeWholeSuit(column);
        if (this.#fillsSpaces && bytes[topsAt + column] === NONE && bytes[this.reserveAt]) {
          const card = this.topOf(RESERVE);
          this.#put(card, this.#lift(card, RESERVE), column);
        }
      }
    }
  }

  #takeWholeSuit(column: number): void {
    const { bytes } = this;
    let card = bytes[this.topsAt + column]!;
    if (card === NONE || this.#ranks[card] !== 0) return;
    while (bytes[card]! < TABLE && this.packing.links[128 * card + bytes[card]!]! & IN_SUIT)
      card = bytes[card]!;
    if (this.#ranks[card] !== 12) return;
    for (let count = 0; count < 13; count++) bytes[this.#lift(this.topOf(column), column)] = AT_HOME;
    bytes[this.leftAt]! -= 13;
  }

  #deal(): void {
    const { bytes, talon, turnedAt } = this;
    this.steps?.push({ card: NONE, from: STOCK, to: STOCK, count: 0 });
    if (!this.#dealsToColumns) {
      bytes[this.homesAt] = this.#ranks[talon[bytes[turnedAt]!++]!]!;
      return;
    }
    for (let column = 0; column < this.columnCount && bytes[turnedAt]! < talon.length; column++) {
      const card = talon[bytes[turnedAt]!++]!;
      this.#put(card, card, column);
      if (this.plan.isClearing) bytes[this.leftAt]!++;
    }
  }

  #carry(card: number, from: number, to: number): void {
    const top = this.#lift(card, from);
    if (this.steps) {
      let count = 1;
      for (let above = top; above !== card; above = this.bytes[above]!) count++;
      this.steps.push({ card, from, to, count });
    }
    if (to >= HOME) return this.#sendHome(card, from);
    this.#put(card, top, to);
    if ((from === WASTE || from === NEXT_PASS) && this.plan.isClearing) this.bytes[this.leftAt]!++;
  }

  /** Takes a card from a pile, and gives the top one of those that come with it. */
  #lift(card: number, from: number): number {
    const { bytes } = this;
    if (from < CELL) {
      const top = bytes[this.topsAt + from]!;
      const under = bytes[card]! & ~FACE_DOWN;
      bytes[this.topsAt + from] = under < TABLE ? under : NONE;
      this.touched |= 1 << from;
      return top;
    }
    if (from < WASTE) bytes[this.cellsAt + from - CELL] = NONE;
    else if (from === RESERVE) bytes[this.reserveAt]!--;
    else if (from === HOME) {
      bytes[this.#homeAt(card, this.#ranks[card]! + 1)]!--;
      bytes[this.leftAt]!++;
      this.touched = -1;
    }
    return card;
  }

  #put(card: number, top: number, to: number): void {
    const { bytes } = this;
    if (to >= CELL) {
      bytes[this.cellsAt + to - CELL] = card;
      bytes[card] = IN_CELL;
      return;
    }
    const under = bytes[this.topsAt + to]!;
    // Which column is which matters only if cards are dealt to them.
    bytes[card] = under !== NONE ? under : this.#dealsToColumns ? TABLE + to : TABLE;
    bytes[this.topsAt + to] = top;
    this.touched |= 1 << to;
  }

  #sendHome(card: number, from: number): void {
    const { bytes } = this;
    bytes[card] = AT_HOME;
    this.touched = -1;
    if (this.#bySuit) bytes[this.#homeAt(card, this.#ranks[card]!)]!++;
    else if (this.plan.foundation.build === 'up-or-down') bytes[this.homesAt] = this.#ranks[card]!;
    if (this.#bySuit || this.#byWholeSuits || (from !== WASTE && from !== NEXT_PASS)) bytes[this.leftAt]!--;
  }
}
