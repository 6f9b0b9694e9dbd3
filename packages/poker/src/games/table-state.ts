import type { Game, OptionSchema, OptionsOf, Seat } from '@parlour/core';
import type { Action, HandState } from '../dealer/state.js';
import type { VariantCode } from '../dealer/variants.js';
import type { HandView } from '../dealer/view.js';

export const TABLE_OPTIONS = {
  /** In a `cash` game whoever goes broke buys in again. In a `tournament` they are out, and the blinds rise. */
  format: {
    kind: 'choice',
    choices: [{ value: 'cash', label: 'Cash game' }, 'tournament'],
    default: 'cash',
  },
  hands: { kind: 'number', label: 'Hands in a cash game', whole: true, min: 1, max: 100_000, default: 20 },
  stack: { kind: 'number', label: 'Starting chips', whole: true, min: 20, max: 1_000_000, default: 1000 },
  blind: {
    kind: 'number',
    label: 'Small blind',
    help: 'Left empty, it is 5. The big blind is twice as much.',
    whole: true,
    min: 1,
    max: 100_000,
  },
  /** Saves of version 1 have `button`: it moves on one player, wherever that leaves the big blind. */
  rotation: { kind: 'choice', choices: ['big-blind', 'button'], hidden: true, once: true },
} as const satisfies OptionSchema;

/** How a table is run. The blinds start at 5 and 10, unless `blind` is set. */
export type TableOptions = OptionsOf<typeof TABLE_OPTIONS>;

/** A bet is a `raise` from nothing. Between hands, each player says `next`, in any order. */
export type TableMove =
  { readonly kind: 'fold' | 'check' | 'call' | 'next' } | { readonly kind: 'raise'; readonly to: number };

export interface Standing {
  readonly options: Required<Omit<TableOptions, 'rotation' | 'blind'>> & Pick<TableOptions, 'blind'>;
  /** The number of the present hand, from 1. */
  readonly number: number;
  /** The seat of each player in the hand, from the left of the button round to the button. */
  readonly order: readonly Seat[];
  /** The chips that each seat has bought. */
  readonly bought: readonly number[];
  /** The seats that have yet to say `next`. */
  readonly waiting: readonly Seat[];
}

/** The whole truth about a table. */
export interface TableState extends Standing {
  readonly key: string;
  readonly rotation: NonNullable<TableOptions['rotation']>;
  readonly hand: HandState;
}

/** A table as one viewer sees it. Inside `hand` and `log`, players are counted as in `order`. */
export interface TableView extends Standing {
  readonly variant: VariantCode;
  readonly blinds: readonly number[];
  /** The chips that each player began this hand with. */
  readonly stacks: readonly number[];
  readonly hand: HandView;
  /** What has happened in this hand, apart from the dealing of hole cards. */
  readonly log: readonly Action[];
}

/** Hold'em or Omaha, hand after hand. */
export type TableGame = Game<TableState, TableMove, TableView, TableOptions>;
