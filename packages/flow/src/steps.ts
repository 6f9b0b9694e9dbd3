import type { Card } from '@cards/deck';
import type { Seat, Words } from '@parlour/core';
import type { FlowMove } from './state.js';
import type { PileRef } from './table.js';

/** A value, or a function from the table to one. */
export type Given<T, Value> = Value | ((table: T) => Value);

export const valueOf = <T, Value>(given: Given<T, Value>, table: T): Value =>
  typeof given === 'function' ? (given as (table: T) => Value)(table) : given;

/** One of some shapes. Marking the others' keys as absent lets TypeScript type the callbacks of each. */
type OneOf<Shape, Keys extends string> = Shape extends unknown
  ? Shape & { readonly [Key in Exclude<Keys, keyof Shape>]?: undefined }
  : never;

/** What holds a card back, and the reason that the player is given. */
export type CardRule<T> = { readonly if?: (table: T) => boolean; readonly because: Given<T, string> } & OneOf<
  /** No other card may be taken. */
  | { readonly only: (table: T, card: Card) => boolean }
  /** Such a card must be taken if there is one. Whoever takes another has shown that they have none. */
  | { readonly must: (table: T, card: Card) => boolean },
  'only' | 'must'
>;

interface Offered<T> {
  readonly if?: (table: T) => boolean;
  /** The words on its button. */
  readonly label?: Given<T, Words>;
  /** Tells its moves from those of the question's other choices: `{ knock: 'Qs' }` in place of `'Qs'`. */
  readonly name?: string;
  /** The kind of its event, in place of the usual one. */
  readonly says?: string;
}

interface FromPile<T, Pile extends string> extends Offered<T> {
  readonly to?: PileRef<Pile>;
  readonly rules?: readonly CardRule<T>[];
}

/** Take one card of a pile. The move is the card. */
export interface TakeCard<T, Pile extends string> extends FromPile<T, Pile> {
  readonly card: PileRef<Pile>;
  readonly do?: (table: T, card: Card) => void;
}

/** Take several cards of a pile. The move is a list. */
export interface TakeCards<T, Pile extends string> extends FromPile<T, Pile> {
  readonly cards: PileRef<Pile>;
  /** Default: one or more. */
  readonly count?: Given<T, number | { readonly min: number; readonly max: number }>;
  /** The only sets that may be taken, such as melds, with the reason for any other. */
  readonly sets?: { readonly among: (table: T) => readonly (readonly Card[])[]; readonly because: string };
  /** The sets that bots should weigh, where there are too many to list. */
  readonly likely?: (table: T) => readonly (readonly Card[])[];
  readonly do?: (table: T, cards: readonly Card[]) => void;
}

/** Take the top card of a pile. The move is its `name`, by default `'draw'`. */
export interface Draw<T, Pile extends string> extends Offered<T> {
  readonly draw: PileRef<Pile>;
  /** Default: the hand. */
  readonly to?: PileRef<Pile>;
  readonly do?: (table: T, card: Card) => void;
}

/** Say one of some words. The move is the word. */
export interface Pick<T> extends Omit<Offered<T>, 'label'> {
  readonly pick: Given<T, readonly string[]>;
  /** Default: the word, with a capital. */
  readonly label?: (table: T, word: string) => Words;
  /** The reason for any other word. */
  readonly because?: string;
  readonly do?: (table: T, word: string) => void;
}

/** Give a whole number. The move is the number. */
export interface GiveNumber<T> extends Offered<T> {
  readonly number: Given<T, { readonly min: number; readonly max: number }>;
  readonly do?: (table: T, number: number) => void;
}

export type Action<T, Pile extends string = string> = OneOf<
  TakeCard<T, Pile> | TakeCards<T, Pile> | Draw<T, Pile> | Pick<T> | GiveNumber<T>,
  'card' | 'cards' | 'draw' | 'pick' | 'number'
>;

/** Waits for a seat to take one of the choices. If none is open to it, play goes on without. */
export interface Question<T, Pile extends string = string> {
  /** The prompt. */
  readonly ask: Given<T, Words>;
  /** Default: the seat in turn. */
  readonly seat?: (table: T) => Seat;
  readonly choices: readonly Action<T, Pile>[];
  /** A rule of thumb, from what this seat can see. Bots start from it, and expect it of the others. */
  readonly advice?: (table: T, moves: readonly FlowMove[]) => FlowMove | undefined;
}

/** One part of a game: something to do, some steps in order, or one of the shapes below. */
export type Step<T, Pile extends string = string> =
  | ((table: T) => void)
  | readonly Step<T, Pile>[]
  | OneOf<
      | Question<T, Pile>
      /** Every seat answers, in any order. Nothing is done with the answers until all are in. */
      | { readonly allAtOnce: Question<T, Pile> }
      /** Once round the table, by default from the dealer's left; or round and round `until` it holds before a turn. */
      | {
          readonly inTurn: Step<T, Pile>;
          readonly from?: (table: T) => Seat;
          readonly until?: (table: T) => boolean;
        }
      /** Again and again, unless `until` holds. */
      | { readonly repeat: Step<T, Pile>; readonly until: (table: T) => boolean }
      | { readonly if: (table: T) => boolean; readonly do: Step<T, Pile>; readonly else?: Step<T, Pile> }
      /** Each deal starts with all the cards shuffled into the stock, fresh `vars`, and the next dealer. */
      | {
          readonly eachDeal: Step<T, Pile>;
          /** Tested after each deal. Default: a score has reached the target; with none, one deal is played. */
          readonly until?: (table: T) => boolean;
          /** In place of the next seat round. */
          readonly dealer?: (table: T) => Seat;
        },
      'ask' | 'allAtOnce' | 'inTurn' | 'repeat' | 'do' | 'eachDeal'
    >;
