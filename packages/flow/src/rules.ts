import type { Card, CardSet, Visibility } from '@cards/deck';
import type { Layout } from '@cards/layout';
import type { Phrases, Seat, Words } from '@parlour/core';
import type { OptionValues } from './options.js';
import type { Given, Step } from './steps.js';
import type { SetDeal, Table } from './table.js';

/**
 * What a pile is for, which says who has one, who sees it and how it is drawn.
 * Each seat has its own `hand`, `secret` (a closed stack that its owner may look at), `played` (in the middle),
 * `spread` (a face-up row in the middle) and `won` (known to all, but drawn closed).
 * All share a `face-down` stack, a `face-up` stack or a `row`.
 */
export type PileKind = 'hand' | 'secret' | 'played' | 'spread' | 'won' | 'face-down' | 'face-up' | 'row';

export interface PileSpec {
  readonly kind: PileKind;
  /** In place of the kind's own. */
  readonly per?: 'seat' | 'team' | 'table';
  readonly visibility?: Visibility;
  /** For a screen reader, and written on the felt under a shared pile. May hold `{player}`. */
  readonly label?: string;
}

/** The options that every flow game has. */
export interface DealOptions {
  /** Plays just this many deals. */
  readonly deals?: number;
  readonly deal?: SetDeal;
}

export interface Scoring<Options = object> {
  /** What a score is called. Default `Points`. */
  readonly unit?: Words;
  /** Default `high`. */
  readonly best?: 'high' | 'low';
  /** The total that ends the game, at the end of a deal. */
  readonly target?: Given<Options, number | undefined>;
}

/** How a game's table is drawn. */
export interface Look<T = never> {
  /** Default: a round table made from the piles. */
  readonly layout?: Layout | ((seats: number, aspect: number) => Layout);
  /** A public line over the table, such as the trumps. */
  readonly status?: (table: T) => Words | undefined;
  /** A public line under each seat's name, such as its bid. */
  readonly note?: (table: T) => Words | undefined;
  /** The seat's hand in the order that suits the game. Default: by suit, or in the set's order. */
  readonly sort?: (table: T) => readonly Card[];
  /** Plain paragraphs, for the frame's Rules button. */
  readonly howToPlay?: readonly string[];
  /** Shows the scores on a peg board. */
  readonly pegs?: boolean;
}

/** A card game, declared. */
export interface CardRules<Pile extends string = string, Vars = object, Options = object> {
  readonly id: string;
  /** Default 1. */
  readonly version?: number;
  readonly seats: number | { readonly min: number; readonly max: number };
  /** How many teams there are. Partners sit apart: seat 0 is in the first team, seat 1 in the next. */
  readonly teams?: number;
  /** Default: the standard 52. */
  readonly deck?: readonly Card[] | CardSet;
  /** Each option with its default, or spelt out as an `Option` of the core. */
  readonly options?: Options;
  /** The pack starts in `stock`, which is out of sight unless it is listed here. */
  readonly piles: Readonly<Record<Pile, PileKind | PileSpec>>;
  /** The counters as each deal starts. */
  readonly vars?: Vars | ((seats: readonly Seat[]) => Vars);
  /** Those of them that last from deal to deal. */
  readonly keep?: readonly NoInfer<keyof Vars>[];
  readonly scoring?: Scoring<NoInfer<OptionValues<Options>>>;
  readonly steps: NoInfer<Step<Table<Pile, Vars, OptionValues<Options>>, Pile>>;
  readonly look?: NoInfer<Look<Table<Pile, Vars, OptionValues<Options>>>>;
  /** The English for the kinds of its events. */
  readonly phrases?: Phrases;
}
