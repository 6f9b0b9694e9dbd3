import { CardError, shuffle, type Card } from '@cards/deck';
import type { Random } from '@parlour/core';
import { copy } from './json.js';
import { NO_CARDS, PileReader } from './pile-reader.js';
import type { Plan } from './plan.js';
import { EVERYBODY, type FlowState, type Mark } from './state.js';
import type { PileRef } from './table.js';
import { Witnesses, type Passage } from './witnesses.js';

export const range = (start: number, count: number): number[] => {
  const numbers = Array<number>(count);
  for (let at = 0; at < count; at++) numbers[at] = start + at;
  return numbers;
};

function joined(below: readonly Card[], above: readonly Card[]): readonly Card[] {
  if (below.length === 0) return above;
  if (above.length === 0) return below;
  const cards = Array<Card>(below.length + above.length);
  for (let at = 0; at < below.length; at++) cards[at] = below[at]!;
  for (let at = 0; at < above.length; at++) cards[below.length + at] = above[at]!;
  return cards;
}

function without(cards: readonly Card[], positions: readonly number[]): readonly Card[] {
  if (positions.length === cards.length) return NO_CARDS;
  // The engine copies a long list faster than a loop does, but takes longer to start.
  if (positions.length === 1 && cards.length > 32) return cards.toSpliced(positions[0]!, 1);
  const rest = Array<Card>(cards.length - positions.length);
  if (positions.length === 1) {
    const gap = positions[0]!;
    for (let at = 0; at < gap; at++) rest[at] = cards[at]!;
    for (let at = gap; at < rest.length; at++) rest[at] = cards[at + 1]!;
  } else
    for (let at = 0, count = 0; at < cards.length; at++)
      if (!positions.includes(at)) rest[count++] = cards[at]!;
  return rest;
}

/** The part of the table that moves cards. Every card goes through `transfer`, which tells each viewer what it saw. */
export abstract class PileMover extends PileReader {
  serial: number;
  readonly random: Random;
  /** Undefined where nobody is watching, as in a bot's imagined games. */
  readonly witnesses: Witnesses | undefined;

  constructor(plan: Plan, state: FlowState, random: Random | undefined, isWatched: boolean) {
    super(plan, state, random !== undefined);
    this.serial = state.serial;
    this.random = random!;
    this.witnesses = isWatched ? new Witnesses(this, state.knowledge) : undefined;
  }

  /** Called before cards move, in a game that is watched. */
  protected abstract onPassage(passage: Passage): void;
  protected abstract onRefill(id: number): void;

  transfer(from: number, to: number, positions: readonly number[], isByName: boolean): readonly Card[] {
    if (positions.length === 0) return NO_CARDS;
    const { lists, witnesses } = this;
    const source = lists[from]!;
    const { plan } = this.places[to]!;
    const cards = Array<Card>(positions.length);
    for (let at = 0; at < cards.length; at++) cards[at] = source[positions[at]!]!;
    if (witnesses) {
      // A card with state is told from the others by that, even face down.
      const passage = { from, to, positions, isByName: isByName && !this.places[from]!.plan.keepsState };
      this.onPassage(passage);
      witnesses.pass(passage);
    }
    if (this.hasMarks || plan.keepsState || plan.kind === 'market')
      return this.#transferWithMarks(from, to, positions, cards);
    lists[from] = without(source, positions);
    lists[to] = joined(lists[to]!, cards);
    return cards;
  }

  #transferWithMarks(
    from: number,
    to: number,
    positions: readonly number[],
    cards: readonly Card[],
  ): readonly Card[] {
    const { lists } = this;
    const { name, plan } = this.places[to]!;
    let attached = NO_CARDS;
    for (const card of cards) attached = joined(attached, this.attachedTo(card));
    lists[from] = without(lists[from]!, positions);
    const arrived = cards.map((card) => this.#arriving(card, cards, plan.keepsState));
    lists[to] = joined(lists[to]!, arrived);
    if (plan.kind === 'market')
      this.stalls = { ...this.stalls, [name]: [...new Set([...(this.stalls[name] ?? []), ...arrived])] };
    for (const card of attached) {
      if (cards.includes(card)) continue;
      const { on } = this.marks[card]!;
      const [moved] = this.transfer(from, to, [this.find(from, card)], false);
      if (plan.keepsState) this.marks[moved!] = { ...this.marks[moved!]!, on };
    }
    return arrived;
  }

  positionsOf(id: number, cards: readonly Card[]): number[] {
    const positions: number[] = [];
    for (const card of cards) {
      const at = this.find(id, card, positions.length > 0 ? positions : undefined);
      if (at < 0) throw new CardError(`'${this.places[id]!.name}' does not hold ${cards.join(' ')}`);
      positions.push(at);
    }
    return positions;
  }

  move(fromRef: PileRef, toRef: PileRef, which: readonly Card[] | number | 'all' = 1): readonly Card[] {
    const from = this.idOf(fromRef);
    const to = this.idOf(toRef);
    if (which === 'all' && this.#isPlain(to)) {
      const cards = this.lists[from]!;
      this.lists[from] = NO_CARDS;
      this.lists[to] = joined(this.lists[to]!, cards);
      return cards;
    }
    if (typeof which === 'object') return this.transfer(from, to, this.positionsOf(from, which), true);
    if (typeof which === 'string' && which !== 'all')
      throw new CardError(`To move a card by its name, give a list: ['${which}']`);
    if (which !== 'all' && which > this.lists[from]!.length && which <= this.supplyAt(from))
      return this.drawFrom(from, to, which);
    const { length } = this.lists[from]!;
    const count = which === 'all' ? length : which;
    if (!(Number.isInteger(count) && count >= 0 && count <= length))
      throw new CardError(
        `Can't take ${count} cards from '${this.places[from]!.name}', which holds ${length}`,
      );
    return this.transfer(from, to, range(length - count, count), false);
  }

  /** How many cards can be drawn from a pile, with those that would refill it. */
  supplyAt(id: number): number {
    const { plan, owner } = this.places[id]!;
    const spare = plan.refill ? this.lists[this.idOf(plan.refill.from, owner)]!.length - plan.refill.keep : 0;
    return this.lists[id]!.length + Math.max(0, spare);
  }

  drawFrom(from: number, to: number, count: number): readonly Card[] {
    let drawn = NO_CARDS;
    while (drawn.length < count && this.supplyAt(from) > 0) {
      this.refill(from);
      const { length } = this.lists[from]!;
      const taken = Math.min(length, count - drawn.length);
      drawn = joined(drawn, this.transfer(from, to, range(length - taken, taken).reverse(), false));
    }
    return drawn;
  }

  shuffle(ref: PileRef): void {
    this.shuffleAt(this.idOf(ref));
  }

  shuffleAt(id: number): void {
    this.lists[id] = shuffle(this.lists[id]!, this.random);
    this.witnesses?.mix(id, EVERYBODY);
    this.witnesses?.show(this.lists[id], this.viewersOfAll(id));
  }

  turn(ref: PileRef, face: 'faceUp' | 'faceDown' | 'back', which?: readonly Card[]): void {
    if (face !== 'faceUp' && face !== 'faceDown' && face !== 'back')
      throw new CardError(`A card is turned faceUp, faceDown or back, not '${face}'`);
    const id = this.idOf(ref);
    const { plan, seenBy } = this.places[id]!;
    const turned = face === 'back' || face === plan.visibility ? undefined : face;
    for (const at of which ? this.positionsOf(id, which) : this.lists[id]!.keys()) {
      this.witnesses?.turn(id, at, turned === undefined ? seenBy : turned === 'faceUp' ? EVERYBODY : 0);
      const card = this.lists[id]![at]!;
      const { turned: _, ...mark } = this.#unmark(card) ?? { serial: ++this.serial };
      const isPlain = turned === undefined && !plan.keepsState;
      const named = isPlain ? this.pack.plain(card) : this.mark(card, { ...mark, ...(turned && { turned }) });
      this.lists[id] = this.lists[id]!.with(at, named);
    }
  }

  attach(fromRef: PileRef, card: Card, host: Card): Card {
    const serial = this.marks[host]?.state && this.marks[host].serial;
    if (!serial)
      throw new CardError(`Nothing can be attached to ${host}, which is in no pile that keeps state`);
    const from = this.idOf(fromRef);
    const moved = this.transfer(from, this.placeOf(host), this.positionsOf(from, [card]), true)[0]!;
    this.marks[moved] = { ...this.marks[moved]!, on: serial };
    return moved;
  }

  /** Gives the card's new name. It is numbered in the order of marking, which everybody has seen. */
  mark(card: Card, mark: Mark): Card {
    const plain = this.pack.plain(card);
    const name = this.pack.copiesOf(plain).count > 1 ? `${plain}#${mark.serial}` : plain;
    if (!this.hasMarks) [this.marks, this.hasMarks] = [{}, true];
    this.marks[name] = mark;
    return name;
  }

  /** Whether cards can go to a pile with nothing to note. */
  #isPlain(to: number): boolean {
    const { keepsState, kind } = this.places[to]!.plan;
    return !this.witnesses && !this.hasMarks && !keepsState && kind !== 'market';
  }

  #unmark(card: Card): Mark | undefined {
    const mark = this.marks[card];
    if (mark) delete this.marks[card];
    return mark;
  }

  #arriving(card: Card, company: readonly Card[], keepsState: boolean): Card {
    const host = keepsState ? this.hostOf(card) : undefined;
    const old = this.#unmark(card);
    if (!keepsState) return old ? this.pack.plain(card) : card;
    return this.mark(card, {
      serial: old?.serial ?? ++this.serial,
      state: old?.state ?? copy({ ...this.plan.rules.cardState }),
      ...(host !== undefined && company.includes(host) && { on: old!.on }),
    });
  }

  /** Makes a pile anew, if it has run out. */
  refill(id: number): void {
    if (this.lists[id]!.length > 0) return;
    const { plan, owner } = this.places[id]!;
    const spare = this.idOf(plan.refill!.from, owner);
    this.transfer(spare, id, range(0, this.supplyAt(id)), false);
    this.shuffleAt(id);
    this.onRefill(id);
  }
}
