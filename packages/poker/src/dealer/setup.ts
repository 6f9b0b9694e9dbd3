import { PokerError } from '../hands/cards.js';
import type { Variant, VariantCode } from './variants.js';

/**
 * The stakes and the players of one hand. Players are counted from 0, from the small blind round to the
 * button. With two players the antes and blinds apply in reverse, so player 1 has the button and the small blind.
 */
export interface HandSetup {
  readonly variant: VariantCode | Variant;
  /** `Infinity` is a stack that is not known. */
  readonly stacks: readonly number[];
  /** One amount for everyone, or one for each. */
  readonly antes?: number | readonly number[];
  /** If true, a player wins only as much of each ante as they paid. Default: any winner takes all the antes. */
  readonly trimAntes?: boolean;
  /** Blinds, then straddles. A negative amount is a late post, which does not change who starts. */
  readonly blinds?: readonly number[];
  readonly bringIn?: number;
  /** In no limit and pot limit. Default: the big blind. */
  readonly minBet?: number;
  /** In fixed limit. Default: the big blind, and twice that. */
  readonly smallBet?: number;
  readonly bigBet?: number;
  /** The decimal places of the smallest coin. Default: 0 if every amount here is whole, and else at least 2. */
  readonly decimals?: number;
  /** The most that a player can put into the hand. Whoever reaches it is as good as all in. */
  readonly cap?: number;
  readonly rake?: Rake;
  /** If the betting ends before the board is whole, the rest is dealt this many times, each for a share. */
  readonly runs?: number;
}

/**
 * What the house takes: an amount; a percentage, rounded down, of a hand that gets past its first round;
 * or a function from the sizes of the pots to the amount from each.
 */
export type Rake =
  | number
  | { readonly percent: number; readonly cap?: number }
  | ((pots: readonly number[]) => number | readonly number[]);

export function checkRake({ rake = 0 }: HandSetup): void {
  if (typeof rake === 'function') return;
  const isValid =
    typeof rake === 'object' ? rake.percent >= 0 && rake.percent <= 100 && (rake.cap ?? 0) >= 0 : rake >= 0;
  if (!isValid) throw new PokerError('The rake must be an amount, or a percent from 0 to 100 with a cap');
}
