import { CardError, shuffle, type Card } from '@cards/deck';
import type { Random, Seat } from '@parlour/core';
import { suggestion } from '@parlour/core/internal';
import { copy, withOwnParts } from './json.js';
import { range } from './pile-mover.js';
import type { Plan } from './plan.js';
import { followSecretCards } from './program/replies.js';
import { Stack, type Running } from './program/stack.js';
import { derivedTotals } from './scores.js';
import { Showing } from './showing.js';
import type { FlowState, Reply, Target } from './state.js';
import type { PileRef, SetDeal, Table, TableEvent } from './table.js';
import type { Passage } from './witnesses.js';

const SEAT_LISTS = /* @__PURE__ */ range(0, 11).map((count) => range(0, count));
const NOTHING: readonly never[] = [];

/** The table as rules see it: a working copy of a state, which `freeze` makes a state again. */
export class Draft extends Showing implements Table {
  readonly seats: readonly Seat[];
  readonly revision: number;
  readonly options: object;
  readonly lastDeal: number | null;
  readonly isGuess: boolean;
  readonly stack: Stack;
  vars: object;
  dealer: Seat;
  deals: number;
  direction: 1 | -1;
  /** The totals that everybody is shown. */
  tally: readonly number[];
  scores: FlowState['scores'];
  asked: readonly Seat[];
  sealed: readonly Reply[];
  out: readonly Seat[];
  ending: FlowState['ending'];
  setDeal: SetDeal | undefined = undefined;
  /** The card whose trigger or lasting effect is being consulted. */
  source: { readonly card: Card; readonly owner: Seat } | undefined = undefined;

  /** With no generator it is only for reading, and shares the state's own objects. */
  constructor(plan: Plan, state: FlowState, random?: Random, isWatched = random !== undefined) {
    super(plan, state, random, isWatched);
    this.seats = SEAT_LISTS[state.seats]!;
    this.revision = state.revision;
    this.options = state.options;
    this.lastDeal = state.lastDeal;
    this.isGuess = state.isGuess;
    this.stack = new Stack(plan, state.stack);
    this.vars = random ? withOwnParts({ ...state.vars }) : state.vars;
    this.dealer = state.dealer;
    this.deals = state.deals;
    this.direction = state.direction;
    this.tally = state.totals;
    this.scores = state.scores;
    this.asked = state.asked;
    this.sealed = state.sealed;
    this.out = state.out;
    this.ending = state.ending;
  }

  freeze(): FlowState {
    const { revision, options, vars, dealer, deals, lastDeal, direction, tally, scores, asked, sealed } =
      this;
    const { out, serial, stalls, secrets, ending, marks, witnesses, news = NOTHING, isGuess } = this;
    // prettier-ignore
    return {
      seats: this.seats.length, revision, options, vars, dealer, deals, lastDeal, direction, totals: tally, scores,
      stack: this.stack.freeze(), asked, sealed, out, serial, stalls, secrets, ending, piles: this.frozenPiles(), marks,
      knowledge: witnesses?.knowledge ?? Array<null>(this.seats.length + 1).fill(null), news,
      shown: witnesses?.shown ?? NOTHING, isGuess,
    };
  }

  get totals(): readonly number[] {
    return this.plan.rules.scoring?.of ? derivedTotals(this) : this.tally;
  }

  get active(): readonly Seat[] {
    return this.out.length === 0 ? this.seats : this.seats.filter((seat) => !this.out.includes(seat));
  }

  get others(): readonly Seat[] {
    const round = range(1, this.seats.length - 1).map((places) => this.nextTo(this.seat, places));
    return round.filter((seat) => !this.out.includes(seat));
  }

  get inTurn(): Seat {
    return this.stack.innermost('turns')?.seat ?? this.dealer;
  }

  get card(): Card {
    return this.#playing().card;
  }

  get owner(): Seat {
    return this.#playing().owner;
  }

  get target(): Target | undefined {
    return this.stack.playing()?.target ?? undefined;
  }

  get event(): TableEvent {
    return (this.#within('event', 'There is an event only in a trigger').value as { event: TableEvent })
      .event;
  }

  /** The seat so many places on, whether or not it is still in. */
  nextTo(seat: Seat, places = 1): Seat {
    const { length } = this.seats;
    return (((seat + places * this.direction) % length) + length) % length;
  }

  after(seat: Seat, places = 1): Seat {
    if (this.out.length === 0 || this.out.length === this.seats.length) return this.nextTo(seat, places);
    for (let left = Math.abs(places); left > 0;) {
      seat = this.nextTo(seat, Math.sign(places));
      if (!this.out.includes(seat)) left--;
    }
    return seat;
  }

  sideOf(seat: Seat): number {
    return seat % this.tally.length;
  }

  value(card: Card, field: string): number {
    const { face } = this.pack.copiesOf(card);
    const printed = this.plan.set?.fields?.[face]?.[field];
    if (typeof printed === 'string')
      throw new CardError(`The ${field} of '${face}' is '${printed}', which is no number`);
    return this.plan.cards.adjust(this, field, (printed as number | undefined) ?? 0, card);
  }

  sum(ref: PileRef, field: string): number {
    let sum = 0;
    for (const card of this.cards(ref)) sum += this.value(card, field);
    return sum;
  }

  count(ref: PileRef, name: string): number {
    const { ids } = this.plan.cards;
    const face = ids.get(name);
    if (face === undefined) throw new CardError(`There is no card '${name}'${suggestion(name, ids.keys())}`);
    let count = 0;
    for (const card of this.cards(ref)) if (this.pack.copiesOf(card).face === face) count++;
    return count;
  }

  rule(name: string, usual: number): number {
    return this.plan.cards.adjust(this, name, usual, '');
  }

  draw(
    count = 1,
    from: PileRef = this.hasPile('deck') ? 'deck' : 'stock',
    to: PileRef = 'hand',
  ): readonly Card[] {
    return this.drawFrom(this.idOf(from), this.idOf(to), count);
  }

  deal(ref: string, count?: number): void {
    const set =
      ref === 'hand' && this.deals === 0 ? (this.setDeal?.hands as readonly Card[][] | undefined) : undefined;
    if (set) {
      this.setDeal = { ...this.setDeal, hands: undefined };
      return set.forEach((cards, seat) => this.move('stock', [ref, seat], cards));
    }
    const { length } = this.active;
    const stock = this.idOf('stock');
    const size = this.lists[stock]!.length;
    const total = count === undefined ? size : count * length;
    if (total > size) throw new CardError(`Can't deal ${count} cards each from a stock of ${size}`);
    // Each seat takes its whole share at once, from where a card-by-card deal would have found it.
    for (let place = 0; place < length; place++) {
      const top = this.lists[stock]!.length - 1;
      const share = range(0, Math.ceil((total - place) / length)).map(
        (round) => top - round * (length - place),
      );
      this.transfer(stock, this.idOf(ref, this.after(this.dealer, place + 1)), share, false);
    }
  }

  passAround(pile: string, places = 1): void {
    const ids = this.idsOf(pile);
    if (this.places[ids[0]!]!.plan.per !== 'seat')
      throw new CardError(`Only a pile that each seat has can be passed around, and '${pile}' is not one`);
    const { active } = this;
    const sizes = active.map((seat) => this.lists[ids[seat]!]!.length);
    // A seat's own cards lie under any that it has already been given.
    active.forEach((seat, at) => {
      const next = this.after(seat, places);
      if (next !== seat) this.transfer(ids[seat]!, ids[next]!, range(0, sizes[at]!), false);
    });
  }

  roll(sides = 6): number {
    const number = this.disclose(1 + this.random.int(sides));
    this.say('rolled', { number });
    return number;
  }

  sample<Item>(items: readonly Item[], count: number): Item[] {
    const chosen = this.disclose(shuffle(range(0, items.length), this.random).slice(0, count));
    return items.filter((_, at) => chosen.includes(at));
  }

  score(seat: Seat, points: number): void {
    this.setScore(seat, this.tally[this.sideOf(seat)]! + points);
  }

  setScore(seat: Seat, points: number): void {
    if (this.plan.rules.scoring?.of)
      throw new TypeError('Scores that `scoring.of` works out can’t also be set');
    if (!Number.isFinite(points)) throw new CardError(`Seat ${seat} can't have a score of ${points}`);
    this.tally = this.tally.with(this.sideOf(seat), points);
  }

  reverse(): void {
    this.direction = this.direction === 1 ? -1 : 1;
  }

  skip(count = 1): void {
    const { value, seat } = this.#round;
    this.passTo(this.after((value as Seat | null) ?? this.after(seat!), count));
  }

  passTo(seat: Seat): void {
    this.#round.value = seat;
  }

  knockOut(seat: Seat): void {
    if (this.out.includes(seat)) return;
    this.out = [...this.out, seat];
    this.say('knocked-out', { seat });
  }

  emit(name: string, details?: Partial<TableEvent>): void {
    if (this.plan.cards.hasTriggers(name)) this.stack.emit(copy({ seat: this.seat, ...details, name }));
  }

  cancel(): void {
    const frame = this.#within('event', 'Only a trigger can cancel');
    frame.value = { ...(frame.value as object), isCancelled: true };
  }

  stop(): void {
    this.stack.leave(['loop', 'turns']);
  }

  endDeal(): void {
    this.stack.leave(['deal']);
  }

  end(winners?: readonly Seat[], summary?: string): void {
    this.ending ??= { winners: winners ? [...winners] : null, summary: summary ?? null };
  }

  protected snapshot(): FlowState {
    const { vars, marks } = this;
    return { ...this.freeze(), vars: copy(vars), marks: copy(marks), knowledge: [], news: [], shown: [] };
  }

  protected onPassage(passage: Passage): void {
    followSecretCards(this, passage);
  }

  protected onRefill(id: number): void {
    const { name, owner } = this.places[id]!;
    this.news?.push({
      event: owner === undefined ? { kind: 'refilled', pile: name } : { kind: 'reshuffled', seat: owner },
    });
  }

  get #round(): Running {
    return this.#within('turns', 'Turns can be changed only inside an inTurn step');
  }

  #within(role: 'turns' | 'event', otherwise: string): Running {
    const frame = this.stack.innermost(role);
    if (!frame) throw new CardError(otherwise);
    return frame;
  }

  #playing(): { card: Card; owner: Seat } {
    const playing = this.source ?? this.stack.playing();
    if (!playing) throw new CardError('`card` and `owner` can be read only in what a card does');
    return playing;
  }
}
