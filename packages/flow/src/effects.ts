// Steps that many cards need. Each is a list or a shape, never a bare function, so that it can stand as a `then`.
import type { Card } from '@cards/deck';
import type { Target } from './state.js';
import type { Given, Step } from './steps.js';
import type { Table } from './table.js';

type Doing<Method extends keyof Table> = readonly ((table: Pick<Table<never>, Method>) => void)[];

/** Draws cards from the seat's `deck`, or else from the stock, into its hand. */
export const draw = (count = 1): Doing<'draw'> => [(table) => void table.draw(count)];

/** Runs a card's `play`. As a choice's `then`, it plays the card that was taken, at its target. */
export const playOf = (card: Card, target?: Target): { play: Card; target: Target | undefined } => ({
  play: card,
  target,
});

/** In a trigger: the event does not happen. */
export const cancel: Doing<'cancel'> = [(table) => table.cancel()];

/** Leaves the innermost `repeat`, or ends the turn. */
export const stop: Doing<'stop'> = [(table) => table.stop()];

/** Steps for each item of a list. */
export const forEach = <T, Pile extends string, Item>(
  list: Given<T, readonly Item[]>,
  then: (item: Item) => Step<T, Pile>,
): Step<T, Pile> => ({ forEach: list, then });

/** Steps that need a value as it is now, such as the cost of a card that is about to be trashed. */
export const using = <T, Pile extends string, Value>(
  read: (table: T) => Value,
  then: (value: Value) => Step<T, Pile>,
): Step<T, Pile> => ({ forEach: (table: T) => [read(table)], then });
