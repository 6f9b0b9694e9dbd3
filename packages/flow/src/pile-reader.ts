import { CardError, type Card, type Pile, type Piles } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { suggestion } from '@parlour/core/internal';
import { copy } from './json.js';
import type { Pack } from './pack.js';
import type { Place, Places } from './piles.js';
import type { Plan } from './plan.js';
import { EVERYBODY, type FlowState, type Guarded, type Mark, type Viewers } from './state.js';
import type { PileRef } from './table.js';

export const NO_CARDS: readonly Card[] = [];

/** The part of the table that reads piles, and can tell who is able to see all that a rule has read. */
export class PileReader {
  readonly plan: Plan;
  readonly pack: Pack;
  readonly places: readonly Place[];
  /** Each place's cards. A list is replaced, never changed, so rules may hold on to one. */
  readonly lists: (readonly Card[])[];
  seat: Seat;
  marks: Record<Card, Mark>;
  /** False until a card is marked, which in most games none is. */
  hasMarks: boolean;
  stalls: FlowState['stalls'];
  /** The hidden pile that a rule read last. */
  lastRead = 0;
  readonly #bySeat: Places['bySeat'];
  readonly #before: Piles;
  #watchers: Viewers | undefined = undefined;

  constructor(plan: Plan, state: FlowState, isChanging: boolean) {
    const { list, bySeat } = plan.placesAt(state.seats);
    this.plan = plan;
    this.pack = plan.packAt(state.revision);
    this.places = list;
    this.lists = list.map(({ name }) => state.piles[name]!.cards);
    this.seat = state.asked[0] ?? state.dealer;
    this.hasMarks = state.serial > 0;
    this.marks = isChanging && this.hasMarks ? copy(state.marks) : state.marks;
    this.stalls = state.stalls;
    this.#bySeat = bySeat;
    this.#before = state.piles;
  }

  /** The piles as a state holds them. */
  frozenPiles(): Piles {
    const piles: Record<string, Pile> = { ...this.#before };
    this.places.forEach(({ name, empty }, id) => {
      const cards = this.lists[id]!;
      const turned = this.hasMarks ? cards.filter((card) => this.marks[card]?.turned) : NO_CARDS;
      if (turned.length > 0)
        piles[name] = {
          ...empty,
          cards,
          turned: Object.fromEntries(turned.map((card) => [card, this.marks[card]!.turned!])),
        };
      else if (cards !== piles[name]!.cards || piles[name]!.turned) piles[name] = { ...empty, cards };
    });
    return piles;
  }

  idOf(ref: PileRef, seat: Seat = this.seat): number {
    if (typeof ref !== 'string') return this.idOf(String(ref?.[0]), ref?.[1]);
    const ids = this.#bySeat.get(ref);
    const id = ids?.[seat];
    if (id !== undefined) return id;
    if (ids) throw new CardError(`There is no seat ${seat}`);
    const names = [...this.#bySeat.keys()];
    throw new CardError(
      `There is no pile '${ref}'${suggestion(ref, names) || `; there are ${names.join(', ')}`}`,
    );
  }

  hasPile(name: string): boolean {
    return this.#bySeat.has(name);
  }

  refOf(id: number): readonly [string, Seat] {
    const { plan, owner = 0 } = this.places[id]!;
    return [plan.name, owner];
  }

  viewersOf(id: number, card: Card): Viewers {
    const turned = this.hasMarks ? this.marks[card]?.turned : undefined;
    return turned === undefined ? this.places[id]!.seenBy : turned === 'faceUp' ? EVERYBODY : 0;
  }

  /** Those who see every card of a pile. */
  viewersOfAll(id: number): Viewers {
    if (!this.hasMarks) return this.places[id]!.seenBy;
    return this.lists[id]!.reduce((all, card) => all & this.viewersOf(id, card), EVERYBODY);
  }

  /** The position of this very card, or else of the top one of its copies; -1 if there is none. */
  find(id: number, card: Card, skipping?: readonly number[]): number {
    const cards = this.lists[id]!;
    let at = cards.length - 1;
    while (at >= 0 && (cards[at] !== card || skipping?.includes(at))) at--;
    if (at >= 0 || !this.pack.hasCopies || !this.pack.has(card)) return at;
    const plain = this.pack.plain(card);
    // A marked card that lies elsewhere is that card, and none of its copies.
    if (plain !== card && this.marks[card]) return -1;
    return cards.findLastIndex(
      (other, place) => this.pack.plain(other) === plain && !skipping?.includes(place),
    );
  }

  /** What a rule gives, and who sees all that it read. Anybody can count a pile. */
  watch<Value>(rule: () => Value): Guarded<Value> {
    const outer = this.#watchers;
    this.#watchers = EVERYBODY;
    try {
      const value = copy(rule());
      return { value, seenBy: this.#watchers };
    } finally {
      this.#watchers = outer === undefined ? outer : outer & this.#watchers;
    }
  }

  /** Notes that a rule has read what only these viewers see. */
  noteRead(seenBy: Viewers): void {
    if (this.#watchers !== undefined) this.#watchers &= seenBy;
  }

  cardsAt(id: number): readonly Card[] {
    const cards = this.lists[id]!;
    if (this.places[id]!.seenBy !== EVERYBODY) this.lastRead = id;
    return this.#watchers === undefined ? cards : this.#watched(id, cards);
  }

  cards(ref: PileRef, seat?: Seat): readonly Card[] {
    return this.cardsAt(this.idOf(ref, seat));
  }

  get hand(): readonly Card[] {
    return this.cards('hand');
  }

  top(ref: PileRef, seat?: Seat): Card | undefined {
    const cards = this.cards(ref, seat);
    return cards[cards.length - 1];
  }

  /** The place of a card that is marked or in play; -1 if it is neither. */
  placeOf(card: Card): number {
    const holds = ({ plan }: Place, id: number): boolean =>
      (plan.isInPlay || plan.keepsState) && this.lists[id]!.includes(card);
    // Copies with no marks may be in play for several seats, and then the seat's own is meant.
    const own = this.places.findIndex((place, id) => place.owner === this.seat && holds(place, id));
    return own >= 0 ? own : this.places.findIndex(holds);
  }

  pileOf(card: Card): readonly [string, Seat] | undefined {
    const id = this.placeOf(card);
    return id < 0 ? undefined : this.refOf(id);
  }

  soldOut(ref: PileRef): readonly Card[] {
    const id = this.idOf(ref);
    return (this.stalls[this.places[id]!.name] ?? NO_CARDS).filter((card) => !this.lists[id]!.includes(card));
  }

  stateOf(card: Card): object {
    return this.marks[card]?.state ?? copy(this.plan.rules.cardState ?? {});
  }

  attachedTo(card: Card): readonly Card[] {
    const serial = this.marks[card]?.serial;
    return serial === undefined ? NO_CARDS : this.#marked(({ on }) => on === serial);
  }

  hostOf(card: Card): Card | undefined {
    const on = this.marks[card]?.on;
    return this.#marked(({ serial }) => serial === on)[0];
  }

  #marked(test: (mark: Mark) => boolean): Card[] {
    const { marks } = this;
    return Object.keys(marks)
      .filter((card) => test(marks[card]!))
      .sort((a, b) => marks[a]!.serial - marks[b]!.serial);
  }

  #watched(id: number, cards: readonly Card[]): readonly Card[] {
    if (this.viewersOfAll(id) === EVERYBODY) return cards;
    return new Proxy(cards, {
      get: (_, key) => {
        const value: unknown = Reflect.get(cards, key);
        if (typeof value === 'string') this.noteRead(this.viewersOf(id, value));
        return value;
      },
    });
  }
}
