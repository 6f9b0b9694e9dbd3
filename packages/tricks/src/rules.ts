import type { Card, CardSet } from '@cards/deck';
import type { Look } from '@cards/flow';
import type { MatchRecord } from '@parlour/core';
import type { Scorer } from './scoring.js';

export type PassWay = 'left' | 'right' | 'across' | 'none';

/** Which card beats which. */
export interface Ranking {
  /** From low to high. Default: two to ace. */
  readonly ranks?: readonly string[];
  /** The jack of trumps is the highest, and the other jack of its colour is the next trump. */
  readonly bowers?: boolean;
  /** Cards that are trumps whatever their suit, from low to high. They beat the rest of the trump suit. */
  readonly topTrumps?: readonly Card[];
}

/** What a house rule may change. */
export interface PlayRules extends Ranking {
  /** Cards to a hand, which may differ from deal to deal (counted from 0). Default: as many as go round. */
  readonly hand?: number | ((deal: number, seats: number) => number);
  /** The ranking under certain trumps, which may be any word: `{ misere: { topTrumps: [] } }`. */
  readonly rankings?: Readonly<Record<string, Ranking>>;
  /**
   * A suit; that of the dealer's `last-card`; that of an `upcard` turned from the stock; one `called` by the
   * players, first the upcard's and then any other; or each suit in `rotation`. Default: none.
   */
  readonly trump?: 'last-card' | 'upcard' | 'called' | 'rotation' | (string & {}) | null;
  /** Where trumps are called: the dealer must call if nobody else has, and the maker may play alone. */
  readonly stickTheDealer?: boolean;
  readonly goingAlone?: boolean;
  /** Cards passed before play, each way in turn. */
  readonly pass?: { readonly cards: number; readonly ways: readonly PassWay[] } | null;
  /** Each player bids a number of tricks. A bid of none is `zero`, or `nil`, or is not allowed. */
  readonly bidding?: {
    readonly none: 'zero' | 'nil' | false;
    /** The dealer may not make the bids add up to the tricks. */
    readonly hook?: boolean;
  } | null;
  /** The tricks of a failed nil help to make the partner's contract. Default: they are only bags. */
  readonly nilTricksCount?: boolean;
  /** A player whose side is 100 behind may bid nil before the deal, for double, and swap two cards with their partner. */
  readonly blindNil?: boolean;
  /** Who leads first: the maker, or the seat on the left of the maker or of the dealer. Default `dealers-left`. */
  readonly leader?: 'maker' | 'makers-left' | 'dealers-left';
  /** After the first lead, the maker's partner lays their hand open, and the maker plays it. */
  readonly dummy?: boolean;
  /** Card points for taking the last trick. */
  readonly lastTrick?: number;
  /** The card that opens the first trick. Default: the dealer's left leads. */
  readonly firstLead?: Card | null;
  /** A suit that can't be led until one of it, or a card of `alsoBrokenBy`, has been played. */
  readonly mustBreak?: string | null;
  readonly alsoBrokenBy?: readonly Card[];
  /** No card with penalty points may go on the first trick, if that can be helped. */
  readonly cleanFirstTrick?: boolean;
  /** Whoever can't follow suit must trump, and whoever can win the trick must. */
  readonly mustTrump?: boolean;
  readonly mustWin?: boolean;
  /** What cards are worth to whoever takes them, by card, rank or suit: `{ h: 1, Qs: 13 }`. */
  readonly points?: Readonly<Record<string, number>>;
  /** What a side scores for a deal. Default: its card points if there are any, and else its tricks. */
  readonly score?: Scorer;
  /** How many deals there are, for a game with no target. Default 1. */
  readonly length?: number | ((seats: number) => number);
}

/** The rules that the parts of one game share. */
export interface TableRules<House extends string = string> extends PlayRules {
  /** Default: the standard 52. */
  readonly deck?: readonly Card[] | CardSet;
  /** Default `high`. */
  readonly best?: 'high' | 'low';
  /** Each is an option, off by default, that changes these rules. `label` and `help` word it for the dialog. */
  readonly houseRules?: Readonly<
    Record<House, PlayRules & { readonly label?: string; readonly help?: string }>
  >;
}

/** A trick-taking game, as data. */
export interface TrickRules<House extends string = string> extends TableRules<House> {
  readonly id: string;
  /** The version of its saves, and how to rewrite those of an earlier one. Default 1. */
  readonly version?: number;
  readonly migrate?: (record: MatchRecord) => MatchRecord;
  readonly seats: number | { readonly min: number; readonly max: number };
  /** How many partnerships there are. Partners sit opposite. */
  readonly teams?: number;
  /** The score that ends the game. It is the default of the option `target`. */
  readonly to?: number;
  /** Default: a round table. Its piles are `hand{seat}`, `trick{seat}`, `won{seat}` and `upcard`. */
  readonly layout?: Look['layout'];
}

export type TrickOptions<House extends string = string> = {
  readonly target: number;
  readonly claims: boolean;
} & Readonly<Record<House, boolean>>;
