import { shuffle, type Card } from '@cards/deck';
import type { Choice } from '@parlour/core';
import { distinct } from '../distinct.js';
import type { Draft } from '../draft.js';
import { range } from '../pile-mover.js';
import type { Answer, FlowMove, Reply, Viewers } from '../state.js';
import { valueOf, type Draw, type PutInOrder, type TakeCards } from '../steps.js';
import { MOST_LISTED, type FollowUp, type Verdict } from './offer.js';
import { isTexts, NOT_YOURS, Taking } from './taking.js';

const copiesIn = (cards: readonly Card[], card: Card): number => cards.filter((one) => one === card).length;
const isAmong = (some: readonly Card[], all: readonly Card[]): boolean =>
  some.every((card) => copiesIn(some, card) <= copiesIn(all, card));

/** The first few different lists of so many of the cards, whose copies must lie together. */
function listsOf(cards: readonly Card[], count: number, isOrdered: boolean): Card[][] {
  const found: Card[][] = [];
  (function extend(left: readonly Card[], taken: Card[]): void {
    if (taken.length === count) return void found.push(taken);
    const end = isOrdered ? left.length : left.length - (count - taken.length) + 1;
    for (let at = 0; at < end && found.length < MOST_LISTED; at++)
      if (left[at] !== left[at - 1])
        extend(isOrdered ? left.toSpliced(at, 1) : left.slice(at + 1), [...taken, left[at]!]);
  })(cards, []);
  return found;
}

const grouped = (cards: readonly Card[]): Card[] =>
  distinct(cards).flatMap((card) => cards.filter((one) => one === card));

/** The cards that some names stand for, each as the pile calls it; or the first name that it does not hold. */
function held(table: Draft, id: number, names: readonly string[]): Card[] | string {
  const positions: number[] = [];
  for (const name of names) {
    const at = table.find(id, name, positions);
    if (at < 0) return table.find(id, name) < 0 ? NOT_YOURS : 'A card can be taken only once';
    positions.push(at);
  }
  return positions.map((at) => table.lists[id]![at]!);
}

export class CardsOffer extends Taking<TakeCards<Draft, string>> {
  readonly shape = 'list';

  sources(table: Draft): readonly [number] {
    return [table.idOf(valueOf(this.spec.cards, table))];
  }

  protected get appearance(): readonly unknown[] {
    return [this.spec.cards, this.spec.count, this.spec.downTo];
  }

  answers(table: Draft): readonly Answer[] {
    const { sets, likely } = this.spec;
    if (sets) return sets.among(table);
    const [words, [id]] = [this.#words(table), this.sources(table)];
    const { min, max } = this.#count(table, words.length);
    if (words.length < min || max < min) return [];
    if (likely) return likely(table);
    const isLottery = !this.seesAll(table, id) && !this.keepsOrder(table, id);
    return range(min, Math.min(max, words.length) - min + 1).flatMap((count) =>
      isLottery ? [words.slice(0, count)] : listsOf(grouped(words), count, false),
    );
  }

  override hasAnswer(table: Draft): boolean {
    if (this.spec.sets) return super.hasAnswer(table);
    const length =
      this.rules.length > 0 ? this.#words(table).length : table.lists[this.sources(table)[0]]!.length;
    const { min, max } = this.#count(table, length);
    return length >= min && max >= min;
  }

  judge(table: Draft, given: unknown): Verdict {
    if (!isTexts(given)) return undefined;
    const [{ sets }, [id]] = [this.spec, this.sources(table)];
    const { min, max } = this.#count(table, Infinity);
    if (min === max && given.length !== min) return `Choose ${min} of the cards`;
    if (given.length < min) return `Choose at least ${min} of the cards`;
    if (given.length > max) return `Choose at most ${max} of the cards`;
    if (!this.seesAll(table, id)) return isAmong(given, this.#words(table)) ? { answer: given } : NOT_YOURS;
    const cards = held(table, id, given);
    const named = typeof cards === 'string' ? given : cards;
    if (sets && !sets.among(table).some((set) => set.length === named.length && isAmong(named, set)))
      return sets.because;
    if (typeof cards === 'string') return cards;
    const allowed = this.#words(table);
    const wrong = cards.find((card) => !allowed.includes(card));
    return wrong === undefined ? { answer: cards } : this.refusalOf(table, id, wrong);
  }

  describe(table: Draft): Choice<FlowMove> {
    const [refused, [id]] = [{}, this.sources(table)];
    const cards = this.#words(table, refused);
    const [from, to] = [id, this.to && table.idOf(valueOf(this.to, table))].map(
      (one) => table.places[one as number]?.name,
    );
    const [count, sets] = [this.#count(table, cards.length), this.spec.sets?.among(table)];
    return {
      kind: 'cards',
      from: from!,
      to,
      cards,
      refused,
      label: this.labelAt(table),
      name: this.name,
      count,
      sets,
    };
  }

  take(table: Draft, answer: Answer, choice: number, _: Viewers, isChoiceSecret: boolean): Reply {
    const [words, [id]] = [answer as readonly string[], this.sources(table)];
    if (this.seesAll(table, id))
      return this.carry(
        table,
        { id, positions: table.positionsOf(id, words), isByName: true, isBlind: false },
        choice,
        isChoiceSecret,
      );
    const isByName = !this.keepsOrder(table, id);
    const positions = isByName
      ? shuffle(this.#open(table, id), table.random).slice(0, words.length)
      : words.map((word) => Number(word.slice(word.lastIndexOf('@') + 1)));
    return this.carry(table, { id, positions, isByName, isBlind: true }, choice, isChoiceSecret);
  }

  #open(table: Draft, id: number): number[] {
    const allowed = this.allowed(table, table.cardsAt(id));
    return range(0, table.lists[id]!.length).filter((at) => allowed.includes(table.lists[id]![at]!));
  }

  /** What a move may call the cards that can be taken. */
  #words(table: Draft, refused?: Record<Card, string>): readonly string[] {
    const [id] = this.sources(table);
    if (this.seesAll(table, id)) return this.allowed(table, this.cardsOf(table, id), refused);
    const keepsOrder = this.keepsOrder(table, id);
    return this.#open(table, id).map((at, turn) => `${table.places[id]!.name}@${keepsOrder ? at : turn}`);
  }

  #count(table: Draft, most: number): { min: number; max: number } {
    const { count, downTo } = this.spec;
    if (downTo !== undefined) {
      const over = table.lists[this.sources(table)[0]]!.length - valueOf(downTo, table);
      return { min: Math.max(1, over), max: over };
    }
    const given = valueOf(count, table) ?? { min: 1, max: most };
    return typeof given === 'number' ? { min: given, max: given } : given;
  }
}

export class OrderOffer extends Taking<PutInOrder<Draft, string>> {
  readonly shape = 'list';
  override readonly to = this.spec.to ?? this.spec.order;
  override readonly isSearch = true;

  sources(table: Draft): readonly [number] {
    return [table.idOf(valueOf(this.spec.order, table))];
  }

  protected get appearance(): readonly unknown[] {
    return [this.spec.order];
  }

  answers(table: Draft): readonly Answer[] {
    const cards = this.cardsOf(table, this.sources(table)[0]);
    return cards.length === 0 ? [] : listsOf(grouped(cards), cards.length, true);
  }

  judge(table: Draft, given: unknown): Verdict {
    if (!isTexts(given)) return undefined;
    const [id] = this.sources(table);
    const cards = held(table, id, given);
    if (typeof cards === 'string') return cards;
    return cards.length === table.lists[id]!.length ? { answer: cards } : 'Put all of the cards in order';
  }

  describe(table: Draft): Choice<FlowMove> {
    const [id] = this.sources(table);
    const [cards, from] = [this.cardsOf(table, id), table.places[id]!.name];
    const count = { min: cards.length, max: cards.length };
    return {
      kind: 'cards',
      from,
      cards,
      count,
      isOrdered: true,
      label: this.labelAt(table),
      name: this.name,
    };
  }

  take(table: Draft, answer: Answer, choice: number, _: Viewers, isChoiceSecret: boolean): Reply {
    const [[id], own] = [this.sources(table), 1 << table.seat];
    const to = table.idOf(valueOf(this.to, table));
    const cards = table.transfer(id, to, table.positionsOf(id, answer as Card[]).reverse(), true);
    const seenBy = own | table.places[to]!.seenBy;
    table.witnesses?.mix(to, ~own, cards.length);
    table.witnesses?.look(to, range(table.lists[to]!.length - cards.length, cards.length), own, false);
    const event = { kind: this.spec.says ?? 'ordered', seat: table.seat, count: cards.length };
    table.whisper(event, { cards: cards.toReversed() }, seenBy);
    // prettier-ignore
    return { seat: table.seat, choice, answer: cards.toReversed(), target: null, seenBy, isChoiceSecret, pile: to, count: cards.length };
  }
}

export class DrawOffer extends Taking<Draw<Draft, string>> {
  readonly shape = 'text';
  override readonly to = this.spec.to ?? 'hand';
  readonly #move = this.spec.name ?? 'draw';

  /** Its `name` is its whole move. */
  constructor(spec: Draw<Draft, string>, then: FollowUp | undefined, place: string) {
    super(spec, then, place, '');
  }

  sources(table: Draft): readonly [number] {
    return [table.idOf(valueOf(this.spec.draw, table))];
  }

  protected get appearance(): readonly unknown[] {
    return [this.spec.draw];
  }

  answers(table: Draft): readonly string[] {
    return table.supplyAt(this.sources(table)[0]) > 0 ? [this.#move] : [];
  }

  judge(table: Draft, given: unknown): Verdict {
    if (given !== this.#move) return undefined;
    return this.hasAnswer(table) ? { answer: this.#move } : 'There is no card to take';
  }

  describe(table: Draft): Choice<FlowMove> {
    const [from, to] = [this.sources(table)[0], table.idOf(valueOf(this.to, table))].map(
      (id) => table.places[id]!.name,
    );
    return { kind: 'pile', from: from!, to: to!, label: this.labelAt(table), move: this.#move };
  }

  take(table: Draft, _answer: Answer, choice: number, _: Viewers, isChoiceSecret: boolean): Reply {
    const [id] = this.sources(table);
    table.refill(id);
    const positions = [table.lists[id]!.length - 1];
    return this.carry(table, { id, positions, isByName: false, isBlind: true }, choice, isChoiceSecret);
  }

  protected override kindOfEvent(): string {
    return 'drew';
  }
}
