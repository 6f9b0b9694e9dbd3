import type { Card } from '@cards/deck';
import type { Random } from '@parlour/core';
import type { Draft } from '../draft.js';
import { distinct } from '../distinct.js';
import { range } from '../pile-mover.js';
import { EVERYBODY, type Answer, type Reply, type Target, type Viewers } from '../state.js';
import { valueOf, type CardRule, type Given } from '../steps.js';
import type { PileRef } from '../table.js';
import { PileName } from './pile-name.js';
import { Offer, type OfferSpec } from './offer.js';

export interface TakingSpec extends OfferSpec {
  readonly to?: Given<Draft, PileRef>;
  readonly rules?: readonly CardRule<Draft>[];
  readonly search?: boolean;
  readonly reveal?: boolean;
}

/** A rule of either kind, in one shape. */
interface Rule {
  readonly if: ((table: Draft) => boolean) | undefined;
  readonly test: (table: Draft, card: Card) => boolean;
  readonly isStrict: boolean;
  readonly because: Given<Draft, string>;
}

/** Cards that an answer takes from one pile. */
export interface Pick {
  readonly id: number;
  readonly positions: readonly number[];
  readonly isByName: boolean;
  readonly isBlind: boolean;
}

export const NOT_YOURS = 'That card is not yours to play';

export const isTexts = (value: unknown): value is readonly string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** The different cards that somebody can't see. Everybody can work out which they are. */
const hiddenFaces = (table: Draft): readonly Card[] =>
  distinct(
    table.lists.flatMap((cards, id) =>
      table.viewersOfAll(id) === EVERYBODY
        ? []
        : cards
            .filter((card) => table.viewersOf(id, card) !== EVERYBODY)
            .map((card) => table.pack.plain(card)),
    ),
  );

/** A choice that takes cards from a pile. */
export abstract class Taking<Spec extends TakingSpec> extends Offer<Spec> {
  readonly movesCards = true;
  readonly to: Given<Draft, PileRef> | undefined = this.spec.to;
  readonly isSearch: boolean = this.spec.search ?? false;
  protected readonly rules: readonly Rule[] = (this.spec.rules ?? []).map((rule) => ({
    if: rule.if,
    test: (rule.only ?? rule.must)!,
    isStrict: rule.only !== undefined,
    because: rule.because,
  }));

  #to: PileName | undefined;

  /** The piles that it takes from. */
  abstract sources(table: Draft): readonly number[];
  /** All that the others can tell about it when it is taken face down. */
  protected abstract get appearance(): readonly unknown[];

  override looksLike(other: Offer): boolean {
    const own = [...this.appearance, this.to, this.spec.says, this.spec.reveal];
    if (!(other instanceof Taking) || other.constructor !== this.constructor) return false;
    const theirs = [...other.appearance, other.to, other.spec.says, other.spec.reveal];
    return own.every((part, at) => part === theirs[at]);
  }

  override showsCards(table: Draft): boolean {
    const arrival = this.to === undefined ? 0 : table.places[table.idOf(valueOf(this.to, table))]!.seenBy;
    const others = (this.spec.reveal ? EVERYBODY : arrival) & ~(1 << table.seat);
    return this.sources(table).some((id) => others & ~table.places[id]!.seenBy);
  }

  override mightBeOpen(table: Draft): boolean {
    if (!super.mightBeOpen(table)) return false;
    // Nobody wonders whether a hand holds a card that none of the hidden ones is.
    const { value, seenBy } = table.watch(
      () => this.isAllowed(table) && this.#strictlyAllowed(table, hiddenFaces(table)).length > 0,
    );
    return value || seenBy !== EVERYBODY;
  }

  override prepare(table: Draft): void {
    for (const id of this.isSearch ? this.sources(table) : [])
      table.witnesses!.look(id, range(0, table.lists[id]!.length), 1 << table.seat, true);
  }

  invent(table: Draft, { pile, count }: Reply, random: Random): Answer {
    const cards = table.lists[pile ?? random.pick(this.sources(table))]!;
    const taken =
      cards.length >= count ? cards.slice(cards.length - count) : hiddenFaces(table).slice(0, count);
    return this.shape === 'list' ? taken : taken[0]!;
  }

  /** The cards that the rules let through. `refused` is filled with the reason for each of the others. */
  protected allowed(table: Draft, all: readonly Card[], refused?: Record<Card, string>): readonly Card[] {
    let cards = all;
    for (let place = 0; place < this.rules.length; place++) {
      const rule = this.rules[place]!;
      if (rule.if !== undefined && !rule.if(table)) continue;
      const passing: Card[] = [];
      for (let at = 0; at < cards.length; at++) if (rule.test(table, cards[at]!)) passing.push(cards[at]!);
      if (!rule.isStrict && passing.length === 0) continue;
      if (refused)
        for (const card of cards) if (!passing.includes(card)) refused[card] = valueOf(rule.because, table);
      cards = passing;
    }
    return cards;
  }

  /** Whether `allowed` would give any. Only a strict rule can leave none, unless a `must` has narrowed them first. */
  protected anyAllowed(table: Draft, cards: readonly Card[]): boolean {
    const { rules } = this;
    if (!rules.every(({ isStrict }) => isStrict)) return this.allowed(table, cards).length > 0;
    return cards.some((card) =>
      rules.every((rule) => (rule.if && !rule.if(table)) || rule.test(table, card)),
    );
  }

  protected refusalOf(table: Draft, id: number, card: Card): string {
    const refused: Record<Card, string> = Object.create(null);
    this.allowed(table, table.cardsAt(id), refused);
    return refused[card] ?? NOT_YOURS;
  }

  /** Whether the seat can name every card of the pile. Matches that began before blind picks name any card. */
  protected seesAll(table: Draft, id: number): boolean {
    return (table.viewersOfAll(id) & (1 << table.seat)) !== 0 || this.isSearch || table.revision === 0;
  }

  protected sees(table: Draft, id: number, card: Card): boolean {
    return (table.viewersOf(id, card) & (1 << table.seat)) !== 0 || this.isSearch || table.revision === 0;
  }

  /** A pile's cards. Those of a hidden pile that is searched are sorted, since its order is not shown. */
  protected cardsOf(table: Draft, id: number): readonly Card[] {
    const cards = table.cardsAt(id);
    return this.isSearch && !(table.viewersOfAll(id) & (1 << table.seat)) ? cards.toSorted() : cards;
  }

  /** Whether a blind pick takes the card that was pointed at. Another's hand or a stack is shuffled for it. */
  protected keepsOrder(table: Draft, id: number): boolean {
    const { plan, owner } = table.places[id]!;
    return (
      plan.keepsState ||
      plan.kind === 'row' ||
      plan.kind === 'spread' ||
      (plan.kind === 'hand' && owner === table.seat)
    );
  }

  /** Everybody learns that the pile holds no card that keeps to these rules. */
  protected noteLack(table: Draft, id: number, rulesAt: () => readonly Rule[]): void {
    if (table.places[id]!.plan.keepsState || table.viewersOfAll(id) === EVERYBODY) return;
    const { value, seenBy } = table.watch(() => {
      const rules = rulesAt().toReversed();
      return hiddenFaces(table).filter((card) => rules.every((rule) => rule.test(table, card)));
    });
    table.witnesses!.sort(id, new Set(value), seenBy);
  }

  protected inForce(table: Draft): Rule[] {
    return this.rules.filter((rule) => rule.if?.(table) ?? true);
  }

  /** Moves the cards, and tells of them whoever can see them at either end. */
  protected carry(
    table: Draft,
    pick: Pick,
    choice: number,
    isChoiceSecret: boolean,
    target: Target | null = null,
  ): Reply {
    const { id, positions, isByName } = pick;
    const { seat } = table;
    const to = this.to === undefined ? undefined : (this.#to ??= new PileName(this.to)).idAt(table);
    const seenBy = table.witnesses ? this.#tell(table, pick, to, target) : EVERYBODY;
    const source = table.lists[id]!;
    const cards =
      to === undefined ? positions.map((at) => source[at]!) : table.transfer(id, to, positions, isByName);
    if (this.isSearch && to !== undefined)
      table.witnesses?.look(
        to,
        range(table.lists[to]!.length - cards.length, cards.length),
        1 << seat,
        false,
      );
    const answer = this.shape === 'list' ? cards : cards[0]!;
    return { seat, choice, answer, target, seenBy, isChoiceSecret, pile: to ?? null, count: cards.length };
  }

  protected kindOfEvent(table: Draft, from: number, to: number | undefined): string {
    if (to === undefined) return this.spec.reveal ? 'revealed' : 'chose';
    const [there, here] = [table.places[from]!.plan.kind, table.places[to]!.plan.kind];
    return there === 'market'
      ? 'gained'
      : here === 'hand'
        ? 'drew'
        : here === 'discard'
          ? 'discarded'
          : 'played';
  }

  #tell(
    table: Draft,
    { id, positions, isByName, isBlind }: Pick,
    to: number | undefined,
    target: Target | null,
  ): Viewers {
    const cards = positions.map((at) => table.lists[id]![at]!);
    const here = to === undefined ? 0 : table.places[to]!.seenBy;
    let seenBy = cards.reduce((all, card) => all & table.viewersOf(id, card), EVERYBODY) | here;
    if (!isBlind) seenBy |= 1 << table.seat;
    if (this.spec.reveal && seenBy !== EVERYBODY)
      table.witnesses!.look(id, positions, (seenBy = EVERYBODY), isByName);
    const kind = this.spec.says ?? this.kindOfEvent(table, id, to);
    table.whisper(
      { kind, seat: table.seat, count: cards.length },
      { cards, ...(target !== null && { target }) },
      seenBy,
    );
    return seenBy;
  }

  #strictlyAllowed(table: Draft, cards: readonly Card[]): readonly Card[] {
    const rules = this.inForce(table).filter(({ isStrict }) => isStrict);
    return cards.filter((card) => rules.every((rule) => rule.test(table, card)));
  }
}
