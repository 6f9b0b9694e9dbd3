import type { Random } from '@parlour/core';

/** What a library's function may ask of the machine that called it. */
export interface HostCall {
  /** A fresh generator that follows from the machine's seed, so that a saved program draws the same numbers. */
  random(): Random;
  /** Who is playing, by seat. */
  readonly players: readonly string[];
  /** Counts work against the limit on steps. A step is a few nanoseconds. */
  spend(steps: number): void;
  /** Ends the program when this call returns. */
  halt(): void;
}

/**
 * Arguments are copies: numbers, strings, booleans, arrays, plain objects, and an enum item's name.
 * The result is checked against the declared type. A thrown error becomes a Spoke run-time error.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the Spoke declaration types the arguments
export type HostFunction = (call: HostCall, ...args: any[]) => unknown;

/** Classes, enums and functions that a host offers to programs. */
export interface Library {
  readonly name: string;
  /**
   * Spoke declarations. A function may stand outside a class, and one with no body is the host's:
   * `def roll(int sides): int`. Names that start with `_` are private to the library.
   */
  readonly source: string;
  /**
   * The host's functions, by `name` or `Class.name`. `'wait'` stops the machine until the host calls `resume`.
   * `'keep'` holds on to the argument, which the host can `read` at any later time.
   */
  readonly functions?: Readonly<Record<string, HostFunction | 'wait' | 'keep'>>;
}
