import { either, has, isSame, sizeOf, withoutBit, type Bits } from './bits.js';

/** So many hidden cards, each of which is one of a set. */
export interface Lot {
  readonly size: number;
  readonly may: Bits;
}

/** Hidden cards that lie together, in an order that the viewer does not know. */
export type Run = readonly Lot[];

/** One account of the hidden cards: for each pile, its runs from the bottom up. Any deal that fills its lots is possible. */
export interface Account {
  /** How likely it is, beside the viewer's other accounts. */
  readonly weight: number;
  readonly piles: readonly (readonly Run[])[];
}

export function lengthOf(run: Run): number {
  let length = 0;
  for (const { size } of run) length += size;
  return length;
}

export function lotsOf({ piles }: Account): Lot[] {
  const lots: Lot[] = [];
  for (const runs of piles) for (const run of runs) for (const lot of run) lots.push(lot);
  return lots;
}

export function withRuns({ weight, piles }: Account, pile: number, runs: readonly Run[]): Account {
  const changed = piles.slice();
  changed[pile] = runs;
  return { weight, piles: changed };
}

export function mapLots({ weight, piles }: Account, change: (lot: Lot) => Lot): Account {
  return {
    weight,
    piles: piles.map((runs) => (runs.length === 0 ? runs : runs.map((run) => run.map(change)))),
  };
}

/** The account once this card of the pack is in sight. */
export const withoutPlace = (account: Account, place: number): Account =>
  mapLots(account, (lot) =>
    has(lot.may, place) ? { size: lot.size, may: withoutBit(lot.may, place) } : lot,
  );

/** One lot for them all. It allows every deal that they did, and may allow more. */
export const pooled = (run: Run): Lot =>
  run.reduce((a, b) => ({ size: a.size + b.size, may: either(a.may, b.may) }));

export const isCertain = ({ size, may }: Lot): boolean => sizeOf(may) === size;

/** A run with this many fewer cards in one of its lots. */
export function lessOf(run: Run, at: number, count: number): Run {
  const { size, may } = run[at]!;
  return size === count ? run.toSpliced(at, 1) : run.with(at, { size: size - count, may });
}

/** Joins neighbours that nothing tells apart, and drops empty runs. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const below = joined[joined.length - 1];
    if (run.length === 1 && below?.length === 1 && isSame(below[0]!.may, run[0]!.may))
      joined[joined.length - 1] = [{ size: below[0]!.size + run[0]!.size, may: run[0]!.may }];
    else if (run.length > 0) joined.push(run);
  }
  return joined;
}
