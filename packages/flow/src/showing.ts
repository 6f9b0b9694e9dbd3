import type { Card } from '@cards/deck';
import type { GameEvent, Random, Seat, Values } from '@parlour/core';
import { sameJson, suggestion } from '@parlour/core/internal';
import { copy, withOwnParts } from './json.js';
import { PileMover, range } from './pile-mover.js';
import type { Plan } from './plan.js';
import { keepersOf, valuesOf } from './secrets.js';
import { EVERYBODY, type FlowState, type Guarded, type News, type Viewers } from './state.js';
import type { PileRef } from './table.js';

export const LOOKING_TIME = 900;
const PEEKING_TIME = 2200;

/** The part of the table that shows things: to everybody, or to those who may know them. */
export abstract class Showing extends PileMover {
  secrets: FlowState['secrets'];
  readonly news: News[] | undefined;
  abstract readonly seats: readonly Seat[];

  constructor(plan: Plan, state: FlowState, random: Random | undefined, isWatched: boolean) {
    super(plan, state, random, isWatched);
    this.secrets = state.secrets;
    this.news = isWatched ? [] : undefined;
  }

  get isWatched(): boolean {
    return this.news !== undefined;
  }

  /** The table as it is now, for a board to show. */
  protected abstract snapshot(): FlowState;

  say(kind: string, values?: Values): void {
    this.news?.push({ event: withOwnParts({ kind, seat: this.seat, ...values }) });
  }

  /** An event with further fields for some viewers. */
  whisper(event: GameEvent, value: Values, seenBy: Viewers): void {
    this.news?.push({ event, secret: { value, seenBy } });
    this.witnesses?.show(value, seenBy);
  }

  show(kind: string, values?: Values, pause = LOOKING_TIME): void {
    this.news?.push({
      event: withOwnParts({ kind, seat: this.seat, pause, ...values }),
      scene: this.snapshot(),
    });
  }

  explain(kind: string, values?: Values): void {
    if (this.news) this.say(kind, { ...values, isExplanation: true });
  }

  disclose<Fact>(fact: Fact): Fact {
    this.witnesses?.show(copy(fact) ?? null, EVERYBODY);
    return fact;
  }

  tell(seat: Seat, kind: string, cards: readonly Card[]): void {
    if (!this.witnesses) return;
    this.whisper({ kind, seat, count: cards.length }, { cards: [...cards] }, 1 << seat);
    // The rule does not say where the cards lie, but it has most likely just read that pile.
    let left = [...cards];
    for (const id of [this.lastRead, ...this.lists.keys()]) {
      const positions: number[] = [];
      left = left.filter((card) => {
        const at = this.find(id, card, positions);
        return at < 0 || !positions.push(at);
      });
      const { length } = this.lists[id]!;
      const isTop = this.places[id]!.seenBy === 0 && positions.every((at) => at >= length - positions.length);
      if (positions.length > 0) this.witnesses.look(id, positions, 1 << seat, !isTop);
    }
  }

  peek(seat: Seat, ref: PileRef, count = Infinity): readonly Card[] {
    const id = this.idOf(ref);
    const start = Math.max(0, this.lists[id]!.length - count);
    const cards = this.lists[id]!.slice(start);
    this.witnesses?.look(id, range(start, cards.length), 1 << seat, false);
    if (cards.length > 0) this.#announceLook('peeked', seat, id, cards, 1 << seat);
    return cards;
  }

  reveal(ref: PileRef, which?: readonly Card[]): void {
    const id = this.disclose(this.idOf(ref));
    const cards = which ?? this.lists[id]!;
    const positions = which ? this.positionsOf(id, which) : range(0, cards.length);
    this.witnesses?.look(id, positions, EVERYBODY, which !== undefined && !this.places[id]!.plan.keepsState);
    if (cards.length > 0)
      this.#announceLook('revealed', this.places[id]!.owner ?? this.seat, id, cards, EVERYBODY);
  }

  hint(ref: PileRef, test: (card: Card) => boolean): readonly Card[] {
    const id = this.idOf(ref);
    const passing = this.lists[id]!.filter((card) => test(this.pack.plain(card)));
    if (!this.witnesses) return passing;
    this.disclose(this.lists[id]!.map((card) => passing.includes(card)));
    // A test that itself reads a hidden card means nothing to those who can't see that card.
    const { value: faces, seenBy } = this.watch(() => [...this.pack.faces].filter((card) => test(card)));
    this.witnesses.sort(id, new Set(faces), seenBy);
    return passing;
  }

  secret(name: string, seat = this.seat): unknown {
    const { value, seenBy } = this.#secretsOf(name)[this.#holderOf(name, seat)]!;
    this.noteRead(seenBy);
    return value;
  }

  setSecret(name: string, value: unknown, seat = this.seat): void {
    this.#secretsOf(name);
    const spec = this.plan.rules.secrets![name]!;
    if (!valuesOf(spec, this.seats.length).some((one) => sameJson(one, value)))
      throw new RangeError(
        `The secret '${name}' can't be ${JSON.stringify(value)}, which is not among its values`,
      );
    this.#keep(name, seat, { value: copy(value), seenBy: keepersOf(spec, seat) });
  }

  revealSecret(name: string, seat = this.seat, to?: Seat): void {
    const { value, seenBy } = this.#secretsOf(name)[this.#holderOf(name, seat)]!;
    const viewers = to === undefined ? EVERYBODY : 1 << to;
    this.#keep(name, seat, { value, seenBy: seenBy | viewers });
    const isTables = this.plan.rules.secrets![name]!.per === 'table';
    this.whisper({ kind: 'secret-shown', name, ...(!isTables && { seat }) }, { value }, seenBy | viewers);
  }

  #announceLook(kind: string, seat: Seat, id: number, cards: readonly Card[], seenBy: Viewers): void {
    const event = { kind, seat, pile: this.places[id]!.name, count: cards.length, pause: PEEKING_TIME };
    this.whisper(event, { cards: [...cards] }, seenBy);
  }

  #secretsOf(name: string): readonly Guarded[] {
    if (Object.hasOwn(this.secrets, name)) return this.secrets[name]!;
    throw new RangeError(`There is no secret '${name}'${suggestion(name, Object.keys(this.secrets))}`);
  }

  #holderOf(name: string, seat: Seat): number {
    return this.plan.rules.secrets![name]!.per === 'table' ? 0 : seat;
  }

  #keep(name: string, seat: Seat, secret: Guarded): void {
    this.secrets = { ...this.secrets, [name]: this.secrets[name]!.with(this.#holderOf(name, seat), secret) };
  }
}
