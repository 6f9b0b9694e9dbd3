import type { Card, Piles, PilesView } from '@cards/deck';
import type { GameEvent, Seat, Words } from '@parlour/core';
import type { Knowledge } from './knowledge/memory.js';

/** What a card is played at: a card in sight, or a seat. */
export type Target = Card | Seat;
export type Answer = string | number | readonly string[] | { readonly card: Card; readonly target: Target };
/** A card, some cards, a word or a number, perhaps under its choice's name. */
export type FlowMove = Answer | { readonly [name: string]: Answer };

/** Some viewers, as bits: one for each seat, and the next for spectators. */
export type Viewers = number;
export const EVERYBODY: Viewers = -1;

/** A value, with the viewers who may know it. */
export interface Guarded<Value = unknown> {
  readonly value: Value;
  readonly seenBy: Viewers;
}

/** What sets one card apart from its copies. */
export interface Mark {
  readonly serial: number;
  readonly state?: Record<string, unknown>;
  /** The serial of the card that it is attached to. */
  readonly on?: number;
  readonly turned?: 'faceUp' | 'faceDown';
}
export type Marks = Readonly<Record<Card, Mark>>;

/** A seat's answer. In a view, the parts that are secret are null. */
export interface Reply {
  readonly seat: Seat;
  /** Its place among the question's choices. */
  readonly choice: number | null;
  readonly answer: Answer | null;
  readonly target: Target | null;
  readonly seenBy: Viewers;
  readonly isChoiceSecret: boolean;
  /** The pile that its cards went to, and how many they were. */
  readonly pile: number | null;
  readonly count: number;
}

/** A step that has begun and not ended, such as a round of turns or a card's effect. */
export interface Frame {
  /** The instruction of the frame below that began it, and the next of its own. */
  readonly from: number;
  at: number;
  /** Null stands for the dealer. */
  seat: Seat | null;
  /** How many passes it has finished. */
  count: number;
  /** What it works on, such as the list of a `forEach`. Null in the view of whoever may not know it. */
  value: unknown;
  seenBy: Viewers;
  replies: readonly Reply[] | null;
}

export interface Auction {
  readonly calls: readonly { readonly seat: Seat; readonly label: Words; readonly help?: Words }[];
  readonly isOver: boolean;
}

/** What is written round the table. */
export interface Captions {
  readonly auction?: Auction | null;
  readonly status: Words | null;
  readonly notes: readonly (Words | null)[];
  readonly resources: readonly (Readonly<Record<string, number>> | null)[];
  /** The cards of a pile that belong together, such as melds. */
  readonly groups: Readonly<Record<string, readonly (readonly Card[])[]>>;
  /** The fields of cards in sight that a lasting effect has changed. */
  readonly changed: Readonly<Record<Card, Readonly<Record<string, number>>>>;
}

/** The table as one viewer sees it. */
export interface TableView extends Captions {
  readonly piles: PilesView;
  /** For each pile that holds a marked card, the mark of each of its cards. */
  readonly marks: Readonly<Record<string, readonly (Mark | null)[]>>;
  readonly totals: readonly number[];
  readonly dealer: Seat;
  readonly out: readonly Seat[];
}

/** An event of the latest move, before it is told to any one viewer. */
export interface News {
  readonly event: GameEvent;
  /** Further fields, for those who may know them. */
  readonly secret?: Guarded<Readonly<Record<string, unknown>>>;
  /** The table, for an event that leaves it on show. */
  readonly scene?: FlowState;
}

/** What everybody knows. */
export interface Progress<Vars = object, Options = object> {
  readonly seats: number;
  readonly revision: number;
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
  /** From the outermost step. */
  readonly stack: readonly Frame[];
  readonly asked: readonly Seat[];
  /** Answers that wait for the other seats'. */
  readonly sealed: readonly Reply[];
  /** The seats that are knocked out. */
  readonly out: readonly Seat[];
  /** How many cards have been marked. */
  readonly serial: number;
  /** The cards that each market has held. */
  readonly stalls: Readonly<Record<string, readonly Card[]>>;
  /** Each secret variable, by seat. In a view, a value that the viewer may not know is null. */
  readonly secrets: Readonly<Record<string, readonly Guarded[]>>;
  readonly ending: { readonly winners: readonly Seat[] | null; readonly summary: string | null } | null;
}

export interface FlowState<Vars = object, Options = object> extends Progress<Vars, Options> {
  readonly piles: Piles;
  readonly marks: Marks;
  /** For each seat, and then for spectators. Null stands for knowing only what is in sight. */
  readonly knowledge: readonly (Knowledge | null)[];
  readonly news: readonly News[];
  /** All that the latest move meant to show, beside the table that it left. */
  readonly shown: readonly Guarded[];
  /** True for a state that `guess` made. It ends with its deal, so that a search stops there. */
  readonly isGuess: boolean;
}

export interface FlowView<Vars = object, Options = object> extends Progress<Vars, Options>, TableView {
  readonly seat: Seat | null;
  /** The cards out of sight that this viewer knows each pile to hold. */
  readonly known: Readonly<Record<string, readonly Card[]>>;
  /** All that this viewer knows of the hidden cards, for `guess`. */
  readonly knowledge: unknown;
  /** The card whose effect is asking. */
  readonly asking: Card | null;
  /** The viewer's hand in the game's own order, if it has one. */
  readonly sorted: readonly Card[] | null;
}
