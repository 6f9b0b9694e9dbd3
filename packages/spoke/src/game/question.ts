import type { Card, PilesView } from '@cards/deck';
import { IllegalMove, type Choice } from '@parlour/core';
import type { Faces } from '../libraries/cards.js';
import { fieldOf } from '../machine/records.js';
import type { Heap } from '../machine/value.js';
import { allows, picksOf, placeOf, type Asking, type Offer, type Pick } from './asking.js';
import { namesOf, viewOfPiles } from './piles.js';
import type { Table } from './table.js';

/** The number of an answer, or what a choice gives: a card, some cards or a number, for one of the question's offers. */
export type SpokeMove = number | { readonly offer: number; readonly pick: Card | readonly Card[] | number };

/** One of the answers to a question. */
export interface Answer {
  readonly text: string;
  /** The move that gives it. Its number in the list does too. */
  readonly move: SpokeMove;
  /** The pile that is touched to give it. */
  readonly pile?: string;
  /** The card of that pile, if the answer stands for one. */
  readonly card?: Card;
  /** Its cards, if several were asked for. */
  readonly cards?: readonly Card[];
}

type Place = Omit<Answer, 'text' | 'move'>;

interface Spot {
  readonly pile: string;
  readonly card: Card;
}

const NOT_OFFERED = 'That is not one of the answers';
const textOf = ({ record }: Offer, name: 'label' | 'because'): string =>
  (record && fieldOf<string | null>(record, name)) ?? '';
const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** A question as its seat sees it: numbered answers, and the contract's choices. */
export class SeenQuestion {
  readonly picks: readonly Pick[];
  readonly answers: readonly Answer[];
  readonly advice: number;
  readonly #table: Table;
  readonly #piles: PilesView;
  readonly #spots = new Map<Heap, Spot>();

  constructor(
    readonly asking: Asking,
    table: Table,
    faces: Faces,
  ) {
    this.#table = table;
    this.#piles = viewOfPiles(table.lying, asking.seat);
    // What `askQuestion`'s words may stand for, with the seat's own hand first.
    const named = new Map<string, Place[]>();
    const isNamed = asking.offers[0]!.kind === 'named';
    const name = (text: string, place: Place): unknown =>
      named.get(text)?.push(place) ?? named.set(text, [place]);
    const ownFirst = table.piles.toSorted(
      (a, b) => Number(b.owner === asking.seat) - Number(a.owner === asking.seat),
    );
    for (const { name: pile, cards, record } of ownFirst) {
      const answer = isNamed && record?.[0].slots.has('answer') && fieldOf<string | null>(record, 'answer');
      if (answer) name(answer, { pile });
      this.#piles[pile]!.forEach((card, i) => {
        if (card && !this.#spots.has(cards[i]!)) this.#spots.set(cards[i]!, { pile, card });
        if (card && isNamed) name(namesOf(faces, cards[i]!)[0], { pile, card });
      });
    }
    for (const { cards, sets } of asking.offers) {
      const piles = unique([cards, ...sets].flat().map((card) => this.#spots.get(card)?.pile));
      if (piles.includes(undefined))
        throw new Error('a card that is offered must lie on the table, where that user can see it');
    }

    this.picks = picksOf(asking);
    this.advice = asking.advice ? placeOf(asking.advice, this.picks) : -1;
    const described = this.picks.map(([index, ...taken]): Omit<Answer, 'move'> => {
      const offer = asking.offers[index]!;
      const [first = 0] = taken;
      if (offer.kind === 'number') return { text: String(first) };
      if (offer.kind === 'words') return { text: offer.words[first]! };
      if (offer.kind === 'named')
        return { text: offer.words[first]!, ...named.get(offer.words[first]!)?.shift() };
      if (offer.kind === 'move') {
        const pile = this.#pileOf(offer, 'from');
        return { text: textOf(offer, 'label') || `${pile} to ${this.#pileOf(offer, 'to')}`, pile };
      }
      const cards = offer.kind === 'sets' ? offer.sets[first]! : taken.map((place) => offer.cards[place]!);
      const [label, names] = [
        textOf(offer, 'label'),
        cards.map((card) => namesOf(faces, card)[0]).join(', '),
      ];
      const text = label && names ? `${label}: ${names}` : names || label || 'No cards';
      return offer.kind === 'card'
        ? { text, ...this.#spots.get(cards[0]!) }
        : { text, cards: this.#idsOf(cards) };
    });
    this.answers = described.map((answer, number) => {
      const [offer, first] = this.picks[number]!;
      const pick = asking.offers[offer]!.kind === 'number' ? first : (answer.card ?? answer.cards);
      return { ...answer, move: pick === undefined ? number : { offer, pick } };
    });
  }

  get choices(): Choice<SpokeMove>[] {
    const { offers, text: prompt } = this.asking;
    return offers.flatMap((offer, index): Choice<SpokeMove>[] => {
      const moves = [...this.picks.keys()].filter((move) => this.picks[move]![0] === index);
      if (moves.length === 0) return [];
      const label = textOf(offer, 'label');
      const filled = { prompt, name: 'pick', fields: { offer: index }, ...(label && { label }) };
      const { kind, least: min, most: max, step } = offer;
      if (kind === 'number') return [{ kind, min, max, step, ...filled }];
      if (kind === 'move') {
        const [from, to] = [this.#pileOf(offer, 'from'), this.#pileOf(offer, 'to')];
        return [{ kind: 'pile', prompt, from, to, move: moves[0]!, ...(label && { label }) }];
      }
      const target = offer.record && fieldOf(offer.record, 'to') && { to: this.#pileOf(offer, 'to') };
      const taking = (from: string, cards: Card[]) =>
        ({
          kind: 'cards',
          from,
          cards,
          ...filled,
          ...target,
          ...this.#refusals(offer, from, cards),
        }) as const;
      if (kind === 'cards' || kind === 'sets') {
        const all = unique([offer.cards, ...offer.sets].flat());
        const sets = offer.sets.map((set) => this.#idsOf(set));
        const sizes = kind === 'sets' ? sets.map((set) => set.length) : [min, max];
        const count = { min: Math.min(...sizes), max: Math.max(...sizes) };
        const from = this.#spots.get(all[0]!)?.pile ?? `hand${this.asking.seat}`;
        return [{ ...taking(from, this.#idsOf(all)), count, ...(kind === 'sets' && { sets }) }];
      }
      const answers = moves.map((number) => this.answers[number]!);
      const worded = answers
        .filter(({ pile }) => pile === undefined)
        .map(({ text, move }) => ({ label: text, move }));
      return [
        ...unique(answers.flatMap(({ pile, card }) => (card ? pile! : []))).map((from) => {
          const here = answers.filter(({ pile, card }) => card && pile === from);
          return taking(
            from,
            here.map(({ card }) => card!),
          );
        }),
        ...answers.flatMap(({ pile, card, text, move }) =>
          pile === undefined || card
            ? []
            : ({ kind: 'pile', prompt, from: pile, to: pile, label: text, move } as const),
        ),
        ...(worded.length > 0 ? [{ kind: 'answer', prompt, answers: worded } as const] : []),
      ];
    });
  }

  /** What a move takes. Throws `IllegalMove`, with the program's reason if it gave one. */
  pickFor(move: unknown): Pick {
    if (typeof move === 'number' && this.picks[move]) return this.picks[move];
    const { offer: index, pick } = (move ?? {}) as { offer?: unknown; pick?: unknown };
    const offer = typeof index === 'number' ? this.asking.offers[index] : undefined;
    if (!offer) throw new IllegalMove(NOT_OFFERED);
    const taken = this.#taken(offer, index as number, pick);
    if (taken && allows(offer, taken)) return [index as number, ...taken];
    throw new IllegalMove(textOf(offer, 'because') || NOT_OFFERED);
  }

  #taken(offer: Offer, index: number, pick: unknown): number[] | undefined {
    if (offer.kind === 'number') return typeof pick === 'number' ? [pick] : undefined;
    if (typeof pick === 'string' && (offer.kind === 'card' || offer.kind === 'named'))
      return this.picks.find(([own], move) => own === index && this.answers[move]!.card === pick)?.slice(1);
    if (!Array.isArray(pick)) return undefined;
    if (offer.kind === 'cards') {
      const cards = this.#idsOf(offer.cards);
      return pick.map((card) => cards.indexOf(card)).sort((a, b) => a - b);
    }
    const isSame = (set: Card[]): boolean =>
      set.length === pick.length && set.every((card) => pick.includes(card));
    return [offer.sets.map((set) => this.#idsOf(set)).findIndex(isSame)];
  }

  #idsOf(cards: readonly Heap[]): Card[] {
    return cards.map((card) => this.#spots.get(card)!.card);
  }

  /** A pile that is null stands for the seat's own hand. */
  #pileOf({ record }: Offer, end: 'from' | 'to'): string {
    const pile = fieldOf(record!, end);
    const name = pile
      ? this.#table.piles.find((one) => one.record === pile)?.name
      : `hand${this.asking.seat}`;
    if (name === undefined) throw new Error("a pile that is offered must be one of the game's piles");
    return name;
  }

  #refusals(offer: Offer, from: string, cards: readonly Card[]): { refused?: Record<Card, string> } {
    const because = textOf(offer, 'because');
    const others = this.#piles[from]!.filter((card) => card && !cards.includes(card));
    return because ? { refused: Object.fromEntries(others.map((card) => [card, because])) } : {};
  }
}
