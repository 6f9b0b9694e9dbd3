import type { Card } from '@cards/deck';
import type { Seat, Words } from '@parlour/core';
import type { FlowMove, Target } from './state.js';
import type { PileRef, TableEvent } from './table.js';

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

/** Steps, or a function that makes them from an answer. It is not given the table, so that a match can be saved in them. */
export type Then<T, Pile extends string, Answer extends readonly unknown[]> =
  Exclude<Step<T, Pile>, (table: T) => void> | ((...answer: Answer) => Step<T, Pile>);

interface Offered<T, Pile extends string, Answer extends readonly unknown[]> {
  readonly if?: (table: T) => boolean;
  /** The words on its button. */
  readonly label?: Given<T, Words>;
  /** Tells its moves from those of the question's other choices: `{ knock: 'Qs' }` in place of `'Qs'`. */
  readonly name?: string;
  /** The kind of its event, in place of the usual one. */
  readonly says?: string;
  /** Runs once the cards have moved. */
  readonly do?: (table: T, ...answer: Answer) => void;
  /** Run after `do`. They may ask further questions. */
  readonly then?: Then<T, Pile, Answer>;
}

interface FromPile<T, Pile extends string, Answer extends readonly unknown[]> extends Offered<
  T,
  Pile,
  Answer
> {
  readonly to?: Given<T, PileRef<Pile>>;
  readonly rules?: readonly CardRule<T>[];
  /** The player may look through the pile, though it is hidden. Otherwise a hidden card is picked blind. */
  readonly search?: boolean;
  /** Everybody is shown what was taken. */
  readonly reveal?: boolean;
}

/** Take one card of a pile, or of any of several. The move is the card. */
export interface TakeCard<T, Pile extends string> extends FromPile<T, Pile, [card: Card, target: Target]> {
  readonly card: Given<T, PileRef<Pile> | readonly PileRef<Pile>[]>;
  /** What a card may be played at, or undefined if it needs no target. The move is `{ card, target }`. */
  readonly target?: (table: T, card: Card) => readonly Target[] | undefined;
}

/** Take several cards of a pile. The move is a list. */
export interface TakeCards<T, Pile extends string> extends FromPile<T, Pile, [cards: readonly Card[]]> {
  readonly cards: Given<T, PileRef<Pile>>;
  /** Default: one or more. */
  readonly count?: Given<T, number | { readonly min: number; readonly max: number }>;
  /** In place of `count`: as many as leave this number. */
  readonly downTo?: Given<T, number>;
  /** The only sets that may be taken, such as melds, with the reason for any other. */
  readonly sets?: { readonly among: (table: T) => readonly (readonly Card[])[]; readonly because: string };
  /** The sets that bots should weigh, where there are too many to list. */
  readonly likely?: (table: T) => readonly (readonly Card[])[];
}

/** Put all the cards of a pile in order, which the others don't see. The move is a list, with the top card first. */
export interface PutInOrder<T, Pile extends string> extends Offered<T, Pile, [cards: readonly Card[]]> {
  readonly order: Given<T, PileRef<Pile>>;
  /** Default: they stay in that pile. */
  readonly to?: Given<T, PileRef<Pile>>;
}

/** Take the top card of a pile. The move is its `name`, by default `'draw'`. */
export interface Draw<T, Pile extends string> extends Offered<T, Pile, [card: Card]> {
  readonly draw: Given<T, PileRef<Pile>>;
  /** Default: the hand. */
  readonly to?: Given<T, PileRef<Pile>>;
}

/** Say one of some words. The move is the word. */
export interface PickWord<T, Pile extends string> extends Omit<Offered<T, Pile, [word: string]>, 'label'> {
  readonly pick: Given<T, readonly string[]>;
  /** Default: the word, with a capital. */
  readonly label?: (table: T, word: string) => Words;
  /** What a word means, and the two `parts` by which it is found in a bidding box. */
  readonly details?: (
    table: T,
    word: string,
  ) => { readonly help?: Words; readonly parts?: readonly [Words, Words] };
  /** The reason for any other word. */
  readonly because?: string;
}

/** Give a whole number. The move is the number. */
export interface GiveNumber<T, Pile extends string> extends Offered<T, Pile, [number: number]> {
  readonly number: Given<T, { readonly min: number; readonly max: number }>;
}

/** Choose a player. The move is their seat. */
export interface PickPlayer<T, Pile extends string> extends Offered<T, Pile, [seat: Seat]> {
  /** Any active seat, any but the chooser's, or one of a list. */
  readonly player: 'any' | 'other' | ((table: T) => readonly Seat[]);
}

/** Choose one of some piles. The move is its name in a view, such as `hand2`. */
export interface PickPile<T, Pile extends string> extends Offered<T, Pile, [pile: PileRef<Pile>]> {
  readonly pile: Given<T, readonly PileRef<Pile>[]>;
}

export type Action<T, Pile extends string = string> = OneOf<
  | TakeCard<T, Pile>
  | TakeCards<T, Pile>
  | PutInOrder<T, Pile>
  | Draw<T, Pile>
  | PickWord<T, Pile>
  | GiveNumber<T, Pile>
  | PickPlayer<T, Pile>
  | PickPile<T, Pile>,
  'card' | 'cards' | 'order' | 'draw' | 'pick' | 'number' | 'player' | 'pile'
>;

/**
 * Waits for a seat to take one of the choices. If none is open to it, play goes on without, unless that would
 * tell the others something: then the seat is asked all the same, and can only pass.
 */
export interface Question<T, Pile extends string = string> {
  /** The prompt. */
  readonly ask: Given<T, Words>;
  /** Default: the seat in turn. */
  readonly seat?: (table: T) => Seat;
  readonly choices: readonly Action<T, Pile>[];
  /** The player may take no choice, by a button with these words. The move is `'pass'`. */
  readonly pass?: Words;
  /** Run if the player passes, or has no choice. */
  readonly otherwise?: Step<T, Pile>;
  /** It is asked again after each answer, until the player passes or has no choice. */
  readonly again?: boolean;
  /** The others are not told which choice was taken, nor a word, a number, a player or a pile. */
  readonly secret?: boolean;
  /** By the rules, a player with no choice says so, as in Cribbage's "go", and is not asked. */
  readonly admitsNone?: boolean;
  /** A rule of thumb, from what this seat can see. Bots start from it, and expect it of the others. */
  readonly advice?: (table: T, moves: readonly FlowMove[]) => FlowMove | undefined;
}

/** One part of a game: something to do, some steps in order, or one of the shapes below. */
export type Step<T, Pile extends string = string> =
  | ((table: T) => void)
  | readonly Step<T, Pile>[]
  | OneOf<
      | Question<T, Pile>
      /** Every active seat, or each of `seats`, answers in any order. Nothing is done with the answers until all are in. */
      | { readonly allAtOnce: Question<T, Pile>; readonly seats?: (table: T) => readonly Seat[] }
      /** The same seats are asked, and the first answer stands. Play goes on without one if all pass. */
      | { readonly anyone: Question<T, Pile>; readonly seats?: (table: T) => readonly Seat[] }
      /** Once round the table, by default from the dealer's left; or round and round `until` it holds before a turn. */
      | {
          readonly inTurn: Step<T, Pile>;
          readonly from?: (table: T) => Seat;
          readonly until?: (table: T) => boolean;
        }
      /** For each other active seat, in the order of play. */
      | { readonly eachOther: Step<T, Pile> }
      /** For another seat, which is then `table.seat`. */
      | { readonly as: Given<T, Seat>; readonly do: Step<T, Pile> }
      /** Again and again: so many `times`, `until` the test holds, or until `stop`. */
      | {
          readonly repeat: Step<T, Pile>;
          readonly until?: (table: T) => boolean;
          readonly times?: Given<T, number>;
        }
      | { readonly if: (table: T) => boolean; readonly do: Step<T, Pile>; readonly else?: Step<T, Pile> }
      /** Steps for each item of a list, which is made once, at the start. */
      // eslint-disable-next-line @typescript-eslint/no-explicit-any -- `forEach` and `using` tie the two types
      | { readonly forEach: Given<T, readonly unknown[]>; readonly then: (item: any) => Step<T, Pile> }
      /** The `play` of a card. */
      | { readonly play: Given<T, Card>; readonly target?: Target | undefined }
      /** Runs the event's triggers, and then `do`, unless one of them cancels it. */
      | {
          readonly event: string;
          readonly about?: Given<T, Partial<TableEvent>>;
          readonly do?: Step<T, Pile>;
        }
      /** Steps with variables of their own, which join `table.vars` for as long as the steps last. */
      | { readonly vars: Given<T, object>; readonly do: Step<T, Pile> }
      /** Each deal starts with all the cards shuffled into the stock, fresh `vars`, and the next dealer. */
      | {
          readonly eachDeal: Step<T, Pile>;
          /** Tested after each deal. Default: a score has reached the target; with none, one deal is played. */
          readonly until?: (table: T) => boolean;
          /** In place of the next seat round. */
          readonly dealer?: (table: T) => Seat;
        },
      // prettier-ignore
      | 'ask'
      | 'allAtOnce'
      | 'anyone'
      | 'inTurn'
      | 'eachOther'
      | 'as'
      | 'repeat'
      | 'if'
      | 'forEach'
      | 'play'
      | 'event'
      | 'vars'
      | 'eachDeal'
    >;

/** Steps that an event starts. */
export interface Trigger<T, Pile extends string = string> {
  /** The event's name. */
  readonly when: string;
  /** For a card's trigger: whom the event must happen to. Default `you`, the card's owner. */
  readonly to?: 'this' | 'you' | 'others' | 'anyone';
  /** A pile from which its owner may choose to reveal the card, such as the hand. Default: it works while in play. */
  readonly from?: Pile;
  readonly if?: (table: T) => boolean;
  readonly do: Step<T, Pile>;
}

/** What a card does. These are fields of the card, or else its entry in the game's `effects`. */
export interface Effects<T, Pile extends string = string> {
  /** Run by `playOf`. */
  readonly play?: Step<T, Pile>;
  readonly triggers?: readonly Trigger<T, Pile>[];
  /**
   * While the card is in play, each changes a card's field or a rule of that name. `card` is the card whose
   * field is being read, and `table.seat` the seat that wants to know.
   */
  readonly lasting?: Readonly<Record<string, (table: T, value: number, card: Card) => number>>;
}
