import { CardError, pile, shuffle, turnCards, type Card, type Pile } from '@cards/deck';
import type { GameEvent, Random, Seat, Values } from '@parlour/core';
import { remember, watchersOf } from './memory.js';
import { layPiles } from './piles.js';
import type { Plan } from './plan.js';
import type { FlowState, News, Round } from './state.js';
import type { PileRef, SetDeal, Table } from './table.js';

const [LOOKING_TIME, SCORING_TIME] = [900, 2600];
const NO_CARDS: readonly Card[] = [];
const SEAT_LISTS = /* @__PURE__ */ Array.from({ length: 11 }, (_, count) => [...Array(count).keys()]);

/** `structuredClone` takes ten times as long over the few small values that a game keeps. */
function copy<Value>(value: Value): Value {
  if (!Array.isArray(value)) return withOwnParts({ ...value });
  const list = value.slice();
  for (let at = 0; at < list.length; at++) if (isNested(list[at])) list[at] = copy(list[at]);
  return list as Value;
}

/** Makes a shallow copy a deep one. Callers spread for themselves, since a spread is fast only while it sees one shape. */
function withOwnParts<Value>(object: Value): Value {
  for (const key in object) {
    const part = object[key];
    if (isNested(part)) object[key] = copy(part);
  }
  return object;
}

const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** A copy of a list with its last item replaced. */
function withLast<Item>(list: readonly Item[], item: Item): Item[] {
  const result = list.slice();
  result[result.length - 1] = item;
  return result;
}

function without(cards: readonly Card[], taken: readonly Card[], name: string): Card[] {
  const rest = Array<Card>(cards.length - taken.length);
  let count = 0;
  for (const card of cards)
    if (card !== taken[0] && (taken.length === 1 || !taken.includes(card))) rest[count++] = card;
  if (count + taken.length !== cards.length)
    throw new CardError(`'${name}' does not hold ${taken.join(' ')}`);
  return rest;
}

function joined(below: readonly Card[], above: readonly Card[]): Card[] {
  const cards = Array<Card>(below.length + above.length);
  for (let at = 0; at < cards.length; at++)
    cards[at] = at < below.length ? below[at]! : above[at - below.length]!;
  return cards;
}

function withCards({ visibility, owner, turned }: Pile, cards: readonly Card[]): Pile {
  const plain = pile(cards, visibility, owner);
  const marks = turned && Object.entries(turned).filter(([card]) => cards.includes(card));
  return marks?.length ? { ...plain, turned: Object.fromEntries(marks) } : plain;
}

export const freshVars = ({ rules: { vars = {} } }: Plan, seats: number): object =>
  typeof vars === 'function' ? vars(SEAT_LISTS[seats]!) : copy(vars);

/** What each side has scored since these deals. */
export const scoresSince = (deals: FlowState['scores'], totals: readonly number[]): number[] =>
  totals.map((total, side) => deals.reduce((rest, deal) => rest - deal[side]!, total));

/** The table as rules see it: a working copy of a state, which `freeze` makes a state again. */
export class Draft implements Table {
  readonly plan: Plan;
  readonly seats: readonly Seat[];
  readonly options: object;
  readonly lastDeal: number | null;
  readonly isGuess: boolean;
  seat: Seat;
  vars: object;
  dealer: Seat;
  deals: number;
  direction: 1 | -1;
  totals: readonly number[];
  scores: FlowState['scores'];
  step: number;
  rounds: readonly Round[];
  asked: readonly Seat[];
  lacks: FlowState['lacks'];
  ending: FlowState['ending'];
  piles: Record<string, Pile>;
  sealed: FlowState['sealed'];
  known: FlowState['known'];
  setDeal: SetDeal | undefined = undefined;
  isDealOver = false;
  /** Set when a pile that is not face up is read. */
  hasPeeked = false;
  /** Undefined where nobody is listening, as in a bot's imagined games; nothing is remembered then either. */
  readonly news: News[] | undefined;
  readonly #random: Random | undefined;

  /** With no generator it is only for reading, and shares the state's own objects. */
  constructor(plan: Plan, state: FlowState, random?: Random, isHeard = random !== undefined) {
    this.plan = plan;
    this.seats = SEAT_LISTS[state.seats]!;
    this.options = state.options;
    this.lastDeal = state.lastDeal;
    this.isGuess = state.isGuess;
    this.seat = state.asked[0] ?? state.dealer;
    this.vars = random ? withOwnParts({ ...state.vars }) : state.vars;
    this.dealer = state.dealer;
    this.deals = state.deals;
    this.direction = state.direction;
    this.totals = state.totals;
    this.scores = state.scores;
    this.step = state.step;
    this.rounds = state.rounds;
    this.asked = state.asked;
    this.lacks = state.lacks;
    this.ending = state.ending;
    this.piles = random ? { ...state.piles } : state.piles;
    this.sealed = state.sealed;
    this.known = state.known;
    this.news = isHeard ? [] : undefined;
    this.#random = random;
  }

  freeze(): FlowState {
    const { options, vars, dealer, deals, lastDeal, direction, totals, scores, step, rounds, asked } = this;
    const { lacks, ending, piles, sealed, known, news = [], isGuess } = this;
    // prettier-ignore
    return {
      seats: this.seats.length, options, vars, dealer, deals, lastDeal, direction, totals, scores, step, rounds,
      asked, lacks, ending, piles, sealed, known, news, isGuess,
    };
  }

  nameOf(ref: PileRef, seat = this.seat): string {
    if (typeof ref !== 'string') return this.nameOf(ref[0], ref[1]);
    const name = seat < this.seats.length ? this.plan.names[ref]?.[seat] : undefined;
    if (name !== undefined) return name;
    const names = Object.keys(this.plan.names);
    throw new CardError(
      names.includes(ref)
        ? `There is no seat ${seat}`
        : `There is no pile '${ref}'; there are ${names.join(', ')}`,
    );
  }

  cards(ref: PileRef, seat?: Seat): readonly Card[] {
    const { cards, visibility } = this.piles[this.nameOf(ref, seat)]!;
    if (visibility !== 'faceUp') this.hasPeeked = true;
    return cards;
  }

  get hand(): readonly Card[] {
    return this.cards('hand');
  }

  top(ref: string, seat?: Seat): Card | undefined {
    const cards = this.cards(ref, seat);
    return cards[cards.length - 1];
  }

  after(seat: Seat, places = 1): Seat {
    const { length } = this.seats;
    return (((seat + places * this.direction) % length) + length) % length;
  }

  sideOf(seat: Seat): number {
    return seat % this.totals.length;
  }

  move(fromRef: PileRef, toRef: PileRef, which: readonly Card[] | number | 'all' = 1): void {
    const fromName = this.nameOf(fromRef);
    const toName = this.nameOf(toRef);
    const from = this.piles[fromName]!;
    const count = typeof which === 'object' ? which.length : which === 'all' ? from.cards.length : which;
    const left = from.cards.length - count;
    if (!(count >= 0 && left >= 0)) {
      throw new CardError(`Can't take ${count} cards from '${fromName}', which holds ${from.cards.length}`);
    }
    if (count === 0) return;
    const cards = typeof which === 'object' ? which : left === 0 ? from.cards : from.cards.slice(left);
    this.piles[fromName] = withCards(
      from,
      typeof which === 'object'
        ? without(from.cards, which, fromName)
        : left === 0
          ? NO_CARDS
          : from.cards.slice(0, left),
    );
    const to = this.piles[toName]!;
    this.piles[toName] = withCards(to, joined(to.cards, cards));
    if (this.news) this.known = remember(this.known, cards, from, to);
    if (to.visibility !== 'faceUp' && this.lacks[toName])
      this.lacks = Object.fromEntries(Object.entries(this.lacks).filter(([name]) => name !== toName));
  }

  deal(ref: string, count?: number): void {
    const set =
      ref === 'hand' && this.deals === 0 ? (this.setDeal?.hands as readonly Card[][] | undefined) : undefined;
    if (set) {
      this.setDeal = { ...this.setDeal, hands: undefined };
      return set.forEach((cards, seat) => this.move('stock', [ref, seat], cards));
    }
    const { length } = this.seats;
    const stock = this.cards('stock');
    const total = count === undefined ? stock.length : count * length;
    if (total > stock.length)
      throw new CardError(`Can't deal ${count} cards each from a stock of ${stock.length}`);
    const hands = this.seats.map((): Card[] => []);
    for (let dealt = 0; dealt < total; dealt++) hands[dealt % length]!.push(stock[stock.length - 1 - dealt]!);
    hands.forEach((cards, place) => this.move('stock', [ref, this.after(this.dealer, place + 1)], cards));
  }

  shuffle(ref: PileRef): void {
    const name = this.nameOf(ref);
    this.piles[name] = withCards(this.piles[name]!, shuffle(this.piles[name]!.cards, this.#random));
  }

  turn(ref: PileRef, face: 'faceUp' | 'faceDown', which?: readonly Card[]): void {
    const name = this.nameOf(ref);
    const before = this.piles[name]!;
    const cards = which ?? before.cards;
    this.piles[name] = turnCards(this.piles, name, cards, face)[name]!;
    if (face === 'faceUp') return;
    const seen = cards.map((card) => ({ card, by: watchersOf(before, card) })).filter(({ by }) => by !== 0);
    this.known = [...this.known.filter((one) => !seen.some(({ card }) => card === one.card)), ...seen];
  }

  roll(sides = 6): number {
    const number = 1 + this.#random!.int(sides);
    this.say('rolled', { number });
    return number;
  }

  score(seat: Seat, points: number): void {
    const side = this.sideOf(seat);
    this.totals = this.totals.with(side, this.totals[side]! + points);
  }

  reverse(): void {
    this.direction = this.direction === 1 ? -1 : 1;
  }

  skip(count = 1): void {
    this.passTo(this.after(this.#round.next ?? this.after(this.#round.seat), count));
  }

  passTo(seat: Seat): void {
    this.rounds = withLast(this.rounds, { ...this.#round, next: seat });
  }

  say(kind: string, values?: Values): void {
    this.news?.push({ event: withOwnParts({ kind, seat: this.seat, ...values }) });
  }

  tell(seat: Seat, kind: string, cards: readonly Card[]): void {
    this.news?.push({
      event: { kind, seat, count: cards.length },
      about: pile(cards, 'faceUpIfOwned', seat),
    });
  }

  show(kind: string, values?: Values, pause = LOOKING_TIME): void {
    if (!this.news) return;
    const event: GameEvent = withOwnParts({ kind, seat: this.seat, pause, ...values });
    this.news.push({ event, scene: { piles: { ...this.piles }, totals: this.totals } });
  }

  endDeal(): void {
    this.isDealOver = true;
  }

  end(winners?: readonly Seat[], summary?: string): void {
    this.ending ??= { winners: winners ?? null, summary: summary ?? null };
  }

  beginRound(seat: Seat): void {
    this.rounds = [...this.rounds, { seat, turns: 0, next: null }];
  }

  nextTurn(): void {
    const { seat, turns, next } = this.#round;
    this.seat = next ?? this.after(seat);
    this.rounds = withLast(this.rounds, { seat: this.seat, turns: turns + 1, next: null });
  }

  leaveRounds(depth: number): void {
    this.rounds = this.rounds.slice(0, depth);
  }

  beginDeal(dealerOf?: (table: Table) => Seat): void {
    const { plan, vars } = this;
    this.direction = 1;
    if (this.deals > 0) {
      this.dealer = dealerOf?.(this) ?? this.after(this.dealer);
      this.piles = layPiles(plan.piles, this.seats.length, shuffle(plan.deck, this.#random));
      const kept = Object.entries(vars).filter(([key]) =>
        (plan.rules.keep as string[] | undefined)?.includes(key),
      );
      this.vars = { ...freshVars(plan, this.seats.length), ...Object.fromEntries(kept) };
      [this.known, this.lacks, this.setDeal] = [[], {}, undefined];
    }
    this.say('dealt', { seat: this.dealer, number: this.deals + 1 });
  }

  finishDeal(): void {
    this.deals++;
    if (!this.plan.rules.scoring) return;
    const scores = scoresSince(this.scores, this.totals);
    this.scores = [...this.scores, scores];
    const sides = scores.map((points, side) => ({
      points,
      seats: this.seats.filter((seat) => this.sideOf(seat) === side),
    }));
    this.show('deal-scored', { number: this.deals, sides }, SCORING_TIME);
  }

  get #round(): Round {
    const round = this.rounds[this.rounds.length - 1];
    if (!round) throw new Error('Turns can be changed only inside an inTurn step');
    return round;
  }
}
