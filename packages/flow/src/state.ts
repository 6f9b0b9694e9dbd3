import type { Card, Pile, Piles, PilesView, Visibility } from '@cards/deck';
import type { GameEvent, Seat, Words } from '@parlour/core';

/** A card, some cards, a word or a number, perhaps under its choice's name. */
export type FlowMove = Answer | { readonly [name: string]: Answer };
export type Answer = string | number | readonly string[];

/** An event of the latest move, before it is told to any one viewer. */
export interface News {
  readonly event: GameEvent;
  /** The cards that it is about, with who may know them. */
  readonly about?: Pile;
  /** The table, for an event that leaves it on show. */
  readonly scene?: { readonly piles: Piles; readonly totals: readonly number[] };
}

/** A round of turns that is under way. */
export interface Round {
  readonly seat: Seat;
  readonly turns: number;
  /** Who goes next, if not the next seat. */
  readonly next: Seat | null;
}

/** An answer that waits for the other seats'. */
export interface Sealed {
  /** Its place among the question's choices. */
  readonly choice: number;
  readonly answer: Answer | null;
}

/** What everybody knows. */
export interface Progress<Vars = object, Options = object> {
  readonly seats: number;
  readonly options: Options;
  readonly vars: Vars;
  readonly dealer: Seat;
  /** How many deals are finished, and how many are to be if that is set. */
  readonly deals: number;
  readonly lastDeal: number | null;
  readonly direction: 1 | -1;
  readonly totals: readonly number[];
  /** What each side scored in each finished deal. */
  readonly scores: readonly (readonly number[])[];
  /** The step that is waiting, and the rounds that it is in, from the outermost. */
  readonly step: number;
  readonly rounds: readonly Round[];
  readonly asked: readonly Seat[];
  /** For each pile, the cards that its holder has shown it lacks, as bits by their places in the deck. */
  readonly lacks: Readonly<Record<string, readonly number[]>>;
  readonly ending: { readonly winners: readonly Seat[] | null; readonly summary: string | null } | null;
}

export interface FlowState<Vars = object, Options = object> extends Progress<Vars, Options> {
  readonly piles: Piles;
  readonly sealed: readonly (Sealed | null)[];
  /** Cards out of sight whose pile some viewers remember: a bit for each seat, and the next for spectators. */
  readonly known: readonly { readonly card: Card; readonly by: number }[];
  readonly news: readonly News[];
  /** True for a state that `guess` made. It ends with its deal, so that a search stops there. */
  readonly isGuess: boolean;
}

export interface FlowView<Vars = object, Options = object> extends Progress<Vars, Options> {
  readonly seat: Seat | null;
  readonly piles: PilesView;
  /** Cards in sight that lie the other way from the rest of their pile. */
  readonly turned: Readonly<Record<Card, Visibility>>;
  /** Other seats' answers are null, and so is their choice unless it moved cards. */
  readonly sealed: readonly (Sealed | null)[];
  /** The cards out of sight that this viewer knows each pile to hold. */
  readonly known: Readonly<Record<string, readonly Card[]>>;
  readonly status: Words | null;
  readonly notes: readonly (Words | null)[];
  /** The viewer's hand in the game's own order, if it has one. */
  readonly sorted: readonly Card[] | null;
}
