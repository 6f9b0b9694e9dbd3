import {
  AS_DEALT,
  AT_HOME,
  BUILDS,
  CELL,
  HOLDS_TOGETHER,
  HOME,
  NEXT_PASS,
  NONE,
  PAIR,
  PLACE,
  RESERVE,
  STOCK,
  TABLE,
  WASTE,
} from './packing.js';
import { packMove, type Position } from './position.js';

/** Lists the moves that are worth trying in a position. One is left out only if a listed one does as well. */
export class MoveList {
  readonly moves = new Int32Array(8192);
  readonly #position: Position;
  readonly #links: Uint8Array;
  /** The piles other than columns that hold a free card. */
  readonly #singles: readonly number[];
  readonly #tableau: readonly number[];
  /** For each rank, a bit for each column whose top card has it. */
  readonly #columnsByRank = new Int32Array(14);
  readonly #talon = new Uint8Array(104);
  readonly #isByCells: boolean;
  readonly #isPairs: boolean;
  readonly #fillers: 'any' | 'king' | 'waste' | 'none';
  /**
   * With building in suit, one card at a time and nowhere to park it, a card that is in its place can only
   * go home. Its follower must go there first anyway, so putting that on it is the one move to try.
   */
  readonly #hasFixedRuns: boolean;
  #bestMove = -1;
  #count = 0;
  #spaces = 0;
  #spaceCount = 0;
  #freeCell = 0;
  #freeCellCount = 0;
  #mayDeal = false;

  constructor(position: Position) {
    const { plan } = position;
    this.#position = position;
    this.#links = position.packing.links;
    this.#singles = [
      ...plan.cells.map((_, cell) => CELL + cell),
      ...(plan.rules.reserve ? [RESERVE] : []),
      ...plan.places.map((_, place) => PLACE + place),
    ];
    this.#tableau = [...plan.columns.keys(), ...this.#singles];
    this.#isByCells = plan.column.move === 'by-cells';
    this.#isPairs = plan.foundation.build === 'pairs';
    this.#fillers = plan.column.spaces;
    const { build, move, spaces } = plan.column;
    const cannotPark = plan.cells.length === 0 && spaces !== 'any' && (move === 'one' || move === 'by-cells');
    const isPlain = plan.copies === 1 && plan.foundation.build === 'suit' && plan.stock?.to !== 'columns';
    this.#hasFixedRuns = build === 'same-suit' && cannotPark && isPlain;
  }

  /** Fills `moves`, and gives their number. */
  list(): number {
    const position = this.#position;
    const { bytes, plan } = position;
    this.#survey();
    if (plan.foundation.giveBack) this.#listTakingBack();
    if (plan.stock?.to === 'waste') this.#listTalon(plan.stock.draw, plan.stock.passes);
    else if (bytes[position.turnedAt]! < position.talon.length) {
      if (!this.#mayDeal || plan.stock!.overSpaces || this.#spaces === 0) this.#add(0, STOCK, 0, 0);
    }
    for (let column = 0; column < position.columnCount; column++) this.#listColumn(column);
    for (const pile of this.#singles) {
      const card = position.topOf(pile);
      if (card !== NONE) this.#listCard(card, pile, 0);
    }
    if (this.#bestMove < 0) return this.#count;
    this.moves[0] = this.#bestMove;
    return 1;
  }

  #survey(): void {
    const { bytes, topsAt, cellsAt, turnedAt, columnCount, cellCount, packing, plan, talon } = this.#position;
    this.#bestMove = -1;
    this.#count = this.#spaces = this.#spaceCount = this.#freeCellCount = 0;
    this.#mayDeal = plan.stock?.to === 'columns' && bytes[turnedAt]! < talon.length;
    for (let rank = 0; rank < 14; rank++) this.#columnsByRank[rank] = 0;
    for (let column = 0; column < columnCount; column++) {
      const top = bytes[topsAt + column]!;
      if (top !== NONE) this.#columnsByRank[packing.ranks[top]!]! |= 1 << column;
      // One space is as good as another, unless cards will be dealt to them.
      else if (this.#spaceCount++ === 0 || this.#mayDeal) this.#spaces |= 1 << column;
    }
    for (let cell = cellCount - 1; cell >= 0; cell--) {
      if (bytes[cellsAt + cell] !== NONE) continue;
      this.#freeCell = CELL + cell;
      this.#freeCellCount++;
    }
  }

  #add(card: number, from: number, to: number, extra: number): void {
    this.moves[this.#count++] = packMove(card, from, to, extra);
  }

  /** Every move of one free card. */
  #listCard(card: number, from: number, extra: number): void {
    const position = this.#position;
    if (this.#freeCellCount > 0 && (from < CELL || from >= WASTE))
      this.#add(card, from, this.#freeCell, extra);
    this.#listSpaces(card, from, extra);
    if (!position.hasTwins || from >= CELL || position.bytes[card]! >= TABLE)
      this.#listBuilding(card, from, extra);
    if (position.goesHome(card)) this.#add(card, from, HOME, extra);
    if (!this.#isPairs) return;
    const { ranks } = position.packing;
    const wanted = position.plan.foundation.sum - 2 - ranks[card]!;
    for (const pile of this.#tableau) {
      if (pile <= from && from !== WASTE && from !== NEXT_PASS) continue;
      const partner = position.topOf(pile);
      if (partner !== NONE && ranks[partner] === wanted) this.#add(card, from, PAIR + pile, extra);
    }
  }

  #listBuilding(card: number, from: number, extra: number): void {
    const { bytes, topsAt, packing, hasTwins } = this.#position;
    for (
      let columns = this.#columnsByRank[packing.ranks[card]! + 1]!;
      columns !== 0;
      columns &= columns - 1
    ) {
      const to = 31 - Math.clz32(columns & -columns);
      if (to === from || !(this.#links[128 * card + bytes[topsAt + to]!]! & BUILDS)) continue;
      this.#add(card, from, to, extra);
      if (hasTwins) return;
      if (this.#hasFixedRuns && from < CELL && this.#isInPlace(bytes[topsAt + to]!))
        this.#bestMove = packMove(card, from, to, extra);
    }
  }

  #listSpaces(card: number, from: number, extra: number): void {
    if (this.#spaces === 0 || this.#fillers === 'none') return;
    const { bytes, packing } = this.#position;
    if (this.#fillers === 'king' && packing.ranks[card] !== 12) return;
    if (this.#fillers === 'waste' && from !== WASTE && from !== NEXT_PASS) return;
    const isWholeColumn = bytes[card]! >= TABLE && bytes[card]! < TABLE + 20;
    if (isWholeColumn && !this.#mayDeal) return;
    for (let spaces = this.#spaces; spaces !== 0; spaces &= spaces - 1)
      this.#add(card, from, 31 - Math.clz32(spaces & -spaces), extra);
  }

  #listColumn(column: number): void {
    const position = this.#position;
    const { bytes, hasTwins } = position;
    let card = bytes[position.topsAt + column]!;
    if (card === NONE) return;
    this.#listCard(card, column, 0);
    const doublings = this.#fillers === 'any' ? this.#spaceCount : 0;
    const room = this.#isByCells ? (this.#freeCellCount + 1) << doublings : 255;
    const roomToSpace = this.#isByCells && doublings > 0 ? room >> 1 : room;
    for (let count = 2; count <= room && this.#holdsOn(card); count++) {
      const under = bytes[card]!;
      if (hasTwins && position.goesHome(under)) this.#listBuilding(card, column, 1);
      card = under;
      const isWholeRun = !this.#holdsOn(card);
      // By cells, a part of a run can get there card by card.
      if (count <= roomToSpace && (isWholeRun || !this.#isByCells)) this.#listSpaces(card, column, 0);
      if (isWholeRun || !hasTwins) this.#listBuilding(card, column, 0);
    }
  }

  #isInPlace(card: number): boolean {
    const { bytes, packing } = this.#position;
    const under = bytes[card]!;
    return under < TABLE
      ? (this.#links[128 * card + under]! & BUILDS) !== 0
      : under === TABLE && packing.ranks[card] === 12;
  }

  #holdsOn(card: number): boolean {
    const under = this.#position.bytes[card]!;
    return under < TABLE && (this.#links[128 * card + under]! & HOLDS_TOGETHER) !== 0;
  }

  /** Turning the stock is no move of its own: each card that can come up is played from where it lies. */
  #listTalon(draw: number, passes: number): void {
    const { bytes, talon, turnedAt, redealsAt } = this.#position;
    let size = 0;
    for (const card of talon) if (bytes[card] === AS_DEALT) this.#talon[size++] = card;
    const turned = bytes[turnedAt]!;
    const mayRedeal = passes !== bytes[redealsAt]! + 1;
    for (let count = size; count > 0; count--) {
      const card = this.#talon[count - 1]!;
      if (count === size || (count >= turned && (count - turned) % draw === 0))
        this.#listCard(card, WASTE, count - 1);
      else if (mayRedeal && count % draw === 0) this.#listCard(card, NEXT_PASS, count - 1);
    }
  }

  #listTakingBack(): void {
    const position = this.#position;
    const { bytes, homesAt, packing, plan } = position;
    for (let home = 0; home < plan.foundations.length; home++) {
      const height = bytes[homesAt + home]!;
      if (height === 0) continue;
      let card = (height - 1) * plan.foundations.length + home - (home % plan.copies);
      while (card < packing.cards.length - 1 && bytes[card] !== AT_HOME) card++;
      if (position.isSafe(card)) continue;
      this.#listSpaces(card, HOME, 0);
      this.#listBuilding(card, HOME, 0);
    }
  }
}
