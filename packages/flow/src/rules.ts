import type { Card, CardSet } from '@cards/deck';
import type { Layout } from '@cards/layout';
import type { GameEvent, MatchRecord, Phrases, Seat, Words } from '@parlour/core';
import type { OptionValues } from './options.js';
import type { Auction } from './state.js';
import type { Effects, Given, Step, Trigger } from './steps.js';
import type { SetDeal, Table } from './table.js';

/**
 * What a pile is for, which says who has one, who sees it and how it is drawn.
 * Each seat has its own `hand`, `secret` (a closed stack that its owner may look at), `deck` (face down),
 * `discard` (face up), `played` (in the middle), `spread` (a face-up row), `field` (a row of cards that have
 * state) and `won` (known to all, but drawn closed).
 * All share a `face-down` stack, a `face-up` stack, a `row`, a `market` (a stack for each different card)
 * or a `box` (known to all, and not drawn).
 */
// prettier-ignore
export type PileKind =
  | 'hand' | 'secret' | 'deck' | 'discard' | 'played' | 'spread' | 'field' | 'won'
  | 'face-down' | 'face-up' | 'row' | 'market' | 'box';

export type PileVisibility = 'faceUp' | 'faceDown' | 'faceUpIfOwned' | 'faceUpToTeam' | 'faceUpToOthers';

export interface PileSpec {
  readonly kind: PileKind;
  /** In place of the kind's own. */
  readonly per?: 'seat' | 'team' | 'table';
  readonly visibility?: PileVisibility;
  /** Whether its cards have state, as those of a `field` do. */
  readonly keepsState?: boolean;
  /** For a screen reader, and written on the felt under a shared pile. May hold `{player}`. */
  readonly label?: string;
  /** How many of each card it starts with, or all that the other piles leave. Everybody knows which they are. */
  readonly start?: Readonly<Record<Card, number>> | 'rest';
  /** The pile that is shuffled to make it anew when it runs out, less the top cards to `keep`. */
  readonly refill?: string | { readonly from: string; readonly keep?: number };
}

/** A variable that only its seat knows, or that nobody does if it is the table's. */
export type SecretSpec<Value = unknown> = { readonly per?: 'seat' | 'table' } & (
  | {
      /** Shuffled and dealt out, one each, as roles are. */
      readonly deal: readonly Value[] | ((seats: number) => readonly Value[]);
    }
  | {
      /** The values that it can have. It starts as one of them at random, unless `start` is given. */
      readonly oneOf: readonly Value[];
      readonly start?: Value;
    }
);

/** The options that every flow game has. */
export interface DealOptions {
  /** Plays just this many deals. */
  readonly deals?: number;
  readonly deal?: SetDeal;
}

export interface Scoring<Options = object, T = never> {
  /** What a score is called. Default `Points`. */
  readonly unit?: Words;
  /** Default `high`. */
  readonly best?: 'high' | 'low';
  /** The total that ends the game, at the end of a deal. */
  readonly target?: Given<Options, number | undefined>;
  /** Works out what `table.seat` scores in this deal, in place of calls to `table.score`. */
  readonly of?: (table: T) => number;
  /** Shows what `of` gives during play, though it reads hidden cards. Default: only once the deal is over. */
  readonly isPublic?: boolean;
}

/** A small sign on a card in play. */
export interface Counter {
  readonly text?: Words;
  /** One of the set's icons. */
  readonly icon?: string;
  readonly colour?: string;
  /** For a screen reader. Default: its text. */
  readonly label?: Words;
}

/** How a game's table is drawn. A line that reads a hidden card is shown only to those who see that card. */
export interface Look<T = never, CardState = never> {
  /** Default: a table made from the piles. */
  readonly layout?: Layout | ((seats: number, aspect: number) => Layout);
  /** A line over the table, such as the trumps. */
  readonly status?: (table: T) => Words | undefined;
  /** A line under each seat's name, such as its bid. */
  readonly note?: (table: T) => Words | undefined;
  /** Each seat's counters, by the name of an icon or by a word: `{ coin: 3, buys: 1 }`. */
  readonly resources?: (table: T) => Readonly<Record<string, number>> | undefined;
  /** For some piles, the cards that are drawn together and apart from the rest, such as melds. */
  readonly groups?: Readonly<Record<string, (table: T) => readonly (readonly Card[])[]>>;
  /** The same, for cards that are drawn as stacks. An empty stack keeps its place. */
  readonly stacks?: Look<T>['groups'];
  /** The signs on a card that has state. Default: each number, word or flag that is set. A `sideways` flag turns the card. */
  readonly counters?: (state: CardState) => readonly (Counter | false)[];
  /** The seat's hand in the order that suits the game. Default: by suit, or in the set's order. */
  readonly sort?: (table: T) => readonly Card[];
  /** At a table of four: a `spread` that takes the place of a seat's hand, as a dummy does. Its `groups` are its rows. */
  readonly openHand?: string;
  /** The calls so far, drawn as a table. It lies in the middle until it `isOver`, and is then behind a button. */
  readonly auction?: (table: T) => Auction | undefined;
  /** Further lines for the sheet that ends a deal, from its events. The board asks, so they may be slow to work out. */
  readonly afterword?: (events: readonly GameEvent[]) => Promise<readonly Exclude<Words, string>[]>;
  /** Plain paragraphs, for the frame's Rules button. */
  readonly howToPlay?: readonly string[];
  /** Shows the scores on a peg board. */
  readonly pegs?: boolean;
}

/** What a game tells the search, beside each question's `advice`. */
export interface BotHints<T = never> {
  /** From 0 to 1: how well an imagined deal fits what `table.seat` has been led to believe, as by a convention. */
  readonly likelihood?: (table: T) => number;
  /** What the table is worth to `table.seat` where an imagined game stops. Default: its lead, with 50 for a win. */
  readonly value?: (table: T) => number;
  /** The lead, in standard errors, by which another move must beat the advice. Default 0.6. */
  readonly convincing?: number;
}

/** A card game, declared. */
export interface CardRules<
  Pile extends string = string,
  Vars = object,
  Options = object,
  Fields = Record<string, number>,
  CardState = object,
  Secrets = Record<string, unknown>,
  T = Table<Pile, Vars, OptionValues<Options>, Fields, CardState, Secrets>,
> {
  readonly id: string;
  /** Default 1. */
  readonly version?: number;
  /** Rewrites a save of an earlier version for this one. */
  readonly migrate?: (record: MatchRecord) => MatchRecord;
  readonly seats: number | { readonly min: number; readonly max: number };
  /** How many teams there are. Partners sit apart: seat 0 is in the first team, seat 1 in the next. */
  readonly teams?: number;
  /** Default: the standard 52. */
  readonly deck?: readonly Card[] | CardSet<Fields>;
  /** Each option with its default, or spelt out as an `Option` of the core. */
  readonly options?: Options;
  /** The pack starts in `stock`, which is out of sight unless it is listed here. */
  readonly piles: Readonly<Record<Pile, PileKind | PileSpec>>;
  /** The counters as each deal starts. */
  readonly vars?: (Vars & { readonly call?: never }) | ((seats: readonly Seat[]) => Vars);
  /** Those of them that last from deal to deal. */
  readonly keep?: readonly NoInfer<keyof Vars>[];
  readonly secrets?: { readonly [Name in keyof Secrets]: SecretSpec<Secrets[Name]> };
  /** The state of a card as it comes into play. */
  readonly cardState?: CardState;
  readonly scoring?: NoInfer<Scoring<OptionValues<Options>, T>>;
  readonly steps: NoInfer<Step<T, Pile>>;
  /** What each card does, by its id or its name, for cards whose fields don't say. */
  readonly effects?: NoInfer<Readonly<Record<Card, Effects<T, Pile>>>>;
  /** The game's own triggers, which run before those of any card. */
  readonly triggers?: NoInfer<readonly Omit<Trigger<T, Pile>, 'to' | 'from'>[]>;
  readonly look?: NoInfer<Look<T, CardState>>;
  readonly bot?: NoInfer<BotHints<T>>;
  /** The English for the kinds of its events. */
  readonly phrases?: Phrases;
}
