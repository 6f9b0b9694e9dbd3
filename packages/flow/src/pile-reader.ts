import { CardError, type Card, type Pile, type Piles } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { suggestion } from '@parlour/core/internal';
import { distinct } from './distinct.js';
import { copy } from './json.js';
import type { Pack } from './pack.js';
import type { Place, Places } from './piles.js';
import type { Plan } from './plan.js';
import { EVERYBODY, type FlowState, type Guarded, type Mark, type Viewers } from './state.js';
import type { PileRef } from './table.js';

export const NO_CARDS: readonly Card[] = [];

/** As `{ ...empty, cards }`, which is several times slower once it has seen piles of several shapes. */
export function pileLike({ visibility, owner, sharedWith }: Pile, cards: readonly Card[]): Pile {
  if (owner === undefined) return { cards, visibility };
  return sharedWith ? { cards, visibility, owner, sharedWith } : { cards, visibility, owner };
}

/** The part of the table that reads piles, and can tell who is able to see all that a rule has read. */
export class PileReader {
  readonly plan: Plan;
  readonly pack: Pack;
  readonly places: readonly Place[];
  readonly inPlay: readonly number[];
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
  readonly #hands: readonly number[] | undefined;
  readonly #before: Piles;
  #watchers: Viewers | undefined = undefined;

  constructor(plan: Plan, state: FlowState, isChanging: boolean) {
    const { list, bySeat, inPlay } = plan.placesAt(state.seats);
    this.plan = plan;
    this.pack = plan.packAt(state.revision);
    this.places = list;
    this.inPlay = inPlay;
    this.#hands = bySeat.get('hand');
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
      else if (cards !== piles[name]!.cards || piles[name]!.turned) piles[name] = pileLike(empty, cards);
    });
    return piles;
  }

  idOf(ref: PileRef, seat: Seat = this.seat): number {
    const id =
      typeof ref === 'string'
        ? this.#bySeat.get(ref)?.[seat]
        : this.#bySeat.get(ref?.[0])?.[ref[1] ?? this.seat];
    return (
      id ?? (typeof ref === 'string' ? this.#refuse(ref, seat) : this.#refuse(String(ref?.[0]), ref?.[1]))
    );
  }

  /** The place that each seat means by a name. */
  idsOf(name: string): readonly number[] {
    return this.#bySeat.get(name) ?? this.#refuse(name, this.seat);
  }

  #refuse(ref: string, seat: Seat): never {
    if (this.#bySeat.has(ref)) throw new CardError(`There is no seat ${seat}`);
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
    return this.cardsAt(this.#hands?.[this.seat] ?? this.idOf('hand'));
  }

  top(ref: PileRef, seat?: Seat): Card | undefined {
    const cards = this.cards(ref, seat);
    return cards[cards.length - 1];
  }

  /** The place of a card that is marked or in play; -1 if it is neither. */
  placeOf(card: Card): number {
    let found = -1;
    for (let id = 0; id < this.places.length; id++) {
      const { plan, owner } = this.places[id]!;
      if (!(plan.isInPlay || plan.keepsState) || !this.lists[id]!.includes(card)) continue;
      // Copies with no marks may be in play for several seats, and then the seat's own is meant.
      if (owner === this.seat) return id;
      if (found < 0) found = id;
    }
    return found;
  }

  pileOf(card: Card): readonly [string, Seat] | undefined {
    const id = this.placeOf(card);
    return id < 0 ? undefined : this.refOf(id);
  }

  soldOut(ref: PileRef): readonly Card[] {
    const id = this.idOf(ref);
    const left = distinct(this.lists[id]!);
    return (this.stalls[this.places[id]!.name] ?? NO_CARDS).filter((card) => !left.includes(card));
  }

  stateOf(card: Card): object {
    return this.marks[card]?.state ?? copy(this.plan.rules.cardState ?? {});
  }

  attachedTo(card: Card): readonly Card[] {
    const serial = this.marks[card]?.serial;
    const { marks } = this;
    let attached = NO_CARDS;
    // What is attached lies in the same pile.
    for (const other of serial === undefined ? NO_CARDS : (this.lists[this.placeOf(card)] ?? NO_CARDS))
      if (marks[other]?.on === serial) attached = [...attached, other];
    return attached.length < 2 ? attached : attached.toSorted((a, b) => marks[a]!.serial - marks[b]!.serial);
  }

  hostOf(card: Card): Card | undefined {
    const on = this.marks[card]?.on;
    return on === undefined
      ? undefined
      : Object.keys(this.marks).find((other) => this.marks[other]!.serial === on);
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
