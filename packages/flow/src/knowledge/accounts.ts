// What one observation makes of an account. Where it can be explained in several ways, each gives an account.
import type { Copies } from '../pack.js';
import { has, isSame, isWithin, minus, sizeOf, withBit } from './bits.js';
import {
  isCertain,
  joinRuns,
  lengthOf,
  lessOf,
  lotsOf,
  mapLots,
  pooled,
  withoutPlace,
  withRuns,
  type Account,
  type Lot,
  type Run,
} from './lots.js';
import { tighten } from './matching.js';

/** Pools the lots of a run, wherever that allows no further deal. */
function simplified(run: Run): Run {
  const all = pooled(run);
  if (isCertain(all)) return [all];
  const open: Lot[] = [];
  for (const lot of run.filter((one) => !isCertain(one))) {
    const twin = open.findIndex(({ may }) => isSame(may, lot.may));
    if (twin < 0) open.push(lot);
    else open[twin] = pooled([open[twin]!, lot]);
  }
  if (open.length === 0) return [all];
  return open.with(0, pooled([open[0]!, ...run.filter(isCertain)]));
}

/** The account once the viewer has lost track of the order of some runs of a pile: those from `start` up. */
export function mix(account: Account, pile: number, start: number, packSize: number): Account {
  const runs = account.piles[pile]!;
  if (runs.length - start < 2) return account;
  const lots = runs.slice(start).flat();
  const all = pooled(lots);
  // Pooling keeps every fact only if the cards that are certain to be here are listed nowhere else.
  if (isCertain(all)) {
    const others = mapLots(account, ({ size, may }) => ({ size, may: minus(may, all.may) }));
    return withRuns(others, pile, [...others.piles[pile]!.slice(0, start), [all]]);
  }
  const tight = tighten(account, packSize);
  const tightRuns = tight.piles[pile]!;
  return withRuns(tight, pile, [...tightRuns.slice(0, start), simplified(tightRuns.slice(start).flat())]);
}

const choose = (all: number, some: number): number =>
  some === 0 ? 1 : (all / some) * choose(all - 1, some - 1);

/** Each way to share so many cards among a run's lots. It stops once it has more than `most`. */
function shares(run: Run, count: number, most: number): number[][] {
  const [lot, ...rest] = run;
  if (rest.length === 0) return [[count]];
  const ways: number[][] = [];
  const fewest = Math.max(0, count - lengthOf(rest));
  for (let own = fewest; own <= Math.min(count, lot!.size) && ways.length <= most; own++)
    for (const others of shares(rest, count - own, most)) ways.push([own, ...others]);
  return ways;
}

/** The index of the run that holds a pile's hidden card, and that card's place in the run. */
export function locate(runs: readonly Run[], position: number): [at: number, offset: number] {
  let at = 0;
  for (; at < runs.length && position >= lengthOf(runs[at]!); at++) position -= lengthOf(runs[at]!);
  return [at, position];
}

/** At most `most` accounts in which a run starts at this position. */
export function cut(account: Account, pile: number, position: number, most: number): Account[] {
  const runs = account.piles[pile]!;
  const [at, offset] = locate(runs, position);
  if (offset === 0) return [account];
  let run = runs[at]!;
  let ways = shares(run, offset, most);
  if (ways.length > most) [run, ways] = [[pooled(run)], [[offset]]];
  return ways.map((counts) => {
    const part = (sizeAt: (lot: Lot, count: number) => number): Run =>
      run
        .map((lot, one) => ({ size: sizeAt(lot, counts[one]!), may: lot.may }))
        .filter(({ size }) => size > 0);
    const parts = [part((_, count) => count), part(({ size }, count) => size - count)];
    const odds =
      ways.length === 1
        ? 1
        : counts.reduce((all, count, one) => all * choose(run[one]!.size, count), 1) /
          choose(lengthOf(run), offset);
    return {
      weight: account.weight * odds,
      piles: withRuns(account, pile, runs.toSpliced(at, 1, ...parts)).piles,
    };
  });
}

/** Of a card's copies in a lot, those that can be in the fewest other places. Any other could change places with one. */
function leastFree(account: Account, { may }: Lot, { first, count }: Copies): number[] {
  if (count === 1) return has(may, first) ? [first] : [];
  const lots = lotsOf(account);
  const isNoFreer = (place: number, than: number): boolean =>
    lots.every((lot) => !has(lot.may, place) || has(lot.may, than));
  let least: number[] = [];
  for (let place = first; place < first + count; place++) {
    if (!has(may, place) || least.some((other) => isNoFreer(other, place))) continue;
    least = [...least.filter((other) => !isNoFreer(place, other)), place];
  }
  return least;
}

/** The account with one card fewer at this position, and nothing learnt about it. */
export function drop(account: Account, pile: number, position: number): Account {
  const runs = account.piles[pile]!;
  const [at] = locate(runs, position);
  return withRuns(account, pile, joinRuns(runs.with(at, lessOf([pooled(runs[at]!)], 0, 1))));
}

/** At most `most` accounts of the rest, once the card at this position has been seen and taken out. */
export function take(
  account: Account,
  pile: number,
  position: number,
  copies: Copies,
  most: number,
): Account[] {
  const runs = account.piles[pile]!;
  const [at] = locate(runs, position);
  const run = runs[at]!;
  const after = (rest: Run, place: number): Account =>
    withoutPlace(withRuns(account, pile, joinRuns(runs.with(at, rest))), place);

  const ways: { lot: number; place: number }[] = [];
  run.forEach(({ may }, lot) => {
    // A card that a narrower lot may hold can be taken to have come from that one.
    const isNarrower = (other: Lot, one: number): boolean =>
      one !== lot && isWithin(other.may, may) && (one < lot || !isSame(other.may, may));
    for (const place of leastFree(account, run[lot]!, copies))
      if (!run.some((other, one) => has(other.may, place) && isNarrower(other, one)))
        ways.push({ lot, place });
  });
  if (ways.length <= most) {
    const oddsOf = ({ lot }: { lot: number }): number => run[lot]!.size / sizeOf(run[lot]!.may);
    const total = ways.reduce((sum, way) => sum + oddsOf(way), 0);
    return ways.map((way) => ({
      weight: (account.weight * oddsOf(way)) / total,
      piles: after(lessOf(run, way.lot, 1), way.place).piles,
    }));
  }

  // One copy is taken, and each of the others may then be wherever that one might have been.
  const [taken, ...others] = new Set(ways.map(({ place }) => place));
  const widened = mapLots(drop(account, pile, position), ({ size, may }) => ({
    size,
    may: has(may, taken!) ? others.reduce(withBit, may) : may,
  }));
  return [withoutPlace(widened, taken!)];
}
