import type { Card } from '@cards/deck';
import type { Seat, Values } from '@parlour/core';

/** A pile. Of one that each seat or team has, the bare name means that of the seat in turn. */
export type PileRef<Pile extends string = string> = Pile | 'stock' | readonly [pile: Pile, seat: Seat];

/** A set first deal, as a teacher or a puzzle would give it. A game may read further fields. */
export interface SetDeal {
  /** By seat: lists of cards, or text such as `'As Kd 7h'`. */
  readonly hands?: readonly (string | readonly Card[])[];
  readonly dealer?: Seat;
  readonly [field: string]: unknown;
}

/** What a game's rules read and change. Changes go into a copy, so the state stays immutable. */
export interface Table<Pile extends string = string, Vars = object, Options = object> {
  /** The seat in turn, or that is being asked. Outside any turn, the dealer. */
  readonly seat: Seat;
  /** Every seat, from 0. */
  readonly seats: readonly Seat[];
  readonly dealer: Seat;
  /** How many deals have been finished. */
  readonly deals: number;
  readonly options: Readonly<Options>;
  /** The game's own counters and notes, as JSON. Everybody may see them. */
  readonly vars: Vars;
  /** The score of each team, or of each seat. */
  readonly totals: readonly number[];
  /** The cards of the seat in turn. */
  readonly hand: readonly Card[];
  /** The option `deal`, while the first deal is being made. */
  readonly setDeal: SetDeal | undefined;

  /** A pile's cards, from the bottom up. */
  cards(pile: Pile | 'stock', seat?: Seat): readonly Card[];
  top(pile: Pile | 'stock', seat?: Seat): Card | undefined;
  /** The seat this many places on, in the direction of play. */
  after(seat: Seat, places?: number): Seat;
  /** A seat's place in `totals`. */
  sideOf(seat: Seat): number;

  /** Moves these cards, this many from the top (by default one), or all. */
  move(from: PileRef<Pile>, to: PileRef<Pile>, cards?: readonly Card[] | number | 'all'): void;
  /** Deals from the stock to each seat's pile, a card at a time from the dealer's left. With no count, deals it out. */
  deal(pile: Pile, count?: number): void;
  shuffle(pile: PileRef<Pile>): void;
  /** Turns cards of a pile, by default all, face up for everybody or face down. */
  turn(pile: PileRef<Pile>, face: 'faceUp' | 'faceDown', cards?: readonly Card[]): void;
  /** A number from 1 to `sides`, by default 6. */
  roll(sides?: number): number;
  /** Adds to the score of a seat, or of its team. */
  score(seat: Seat, points: number): void;

  /** Play goes the other way round. */
  reverse(): void;
  /** The next seat, or this many, miss their turns. */
  skip(count?: number): void;
  /** This seat has the next turn, which may be another of the same seat's. */
  passTo(seat: Seat): void;

  /** Tells everybody. `kind` is a key of the game's phrases, or the English itself; `seat` is filled in. */
  say(kind: string, values?: Values): void;
  /** Says something about cards that only this seat may know. The others' event has no `cards`. */
  tell(seat: Seat, kind: string, cards: readonly Card[]): void;
  /** Says something, and leaves the table on show as it is now, by default for 900 ms. Cards in `highlight` glow. */
  show(kind: string, values?: Values, milliseconds?: number): void;
  /** Skips what is left of this deal. */
  endDeal(): void;
  /** Ends the game now. Left out, the winners are those with the best score. */
  end(winners?: readonly Seat[], summary?: string): void;
}
