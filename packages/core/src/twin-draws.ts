import type { Random } from './random.js';

/** A whole number that a game drew. */
export interface Draw {
  readonly bound: number;
  readonly result: number;
}

const withInt = (source: Random, int: Random['int']): Random => ({
  int,
  uint32: () => source.uint32(),
  float: () => source.float(),
  pick: (items) => (items.length > 0 ? items[int(items.length)]! : source.pick(items)),
});

/** Gives the same numbers as its source, and notes them. */
export const recording = (source: Random, draws: Draw[]): Random =>
  withInt(source, (bound) => {
    const result = source.int(bound);
    if (bound > 1) draws.push({ bound, result });
    return result;
  });

const swap = (items: number[], a: number, b: number): void =>
  void ([items[a], items[b]] = [items[b]!, items[a]!]);

/** The results with which a Fisher–Yates shuffle would end with two of its cards in each other's places. */
function withTwoExchanged(draws: readonly Draw[], random: Random): number[] {
  const size = draws[0]!.bound;
  const order = [...Array(size).keys()];
  for (const { bound, result } of draws) swap(order, bound - 1, result);
  // Cards are dealt from the top, so one of the two is mostly taken from near there.
  const first = size - 1 - random.int(random.int(2) === 0 ? size : Math.ceil(size / 4));
  swap(order, first, (first + 1 + random.int(size - 1)) % size);
  const pack = [...Array(size).keys()];
  return draws.map(({ bound }) => {
    const result = pack.indexOf(order[bound - 1]!);
    swap(pack, bound - 1, result);
    return result;
  });
}

/** Gives these draws again, but with two cards of one shuffle exchanged, or with one other number changed. */
export function alteredDraws(draws: readonly Draw[], source: Random, random: Random): Random {
  // A shuffle is a run of draws whose bounds fall by one, down to two.
  const runs: [start: number, end: number][] = [];
  draws.forEach(({ bound }, at) => {
    if (draws[at - 1]?.bound === bound + 1) runs.at(-1)![1]++;
    else runs.push([at, at + 1]);
  });
  const [start, end] = random.pick(runs);
  const results = draws.map(({ result }) => result);
  const { bound, result } = draws[start]!;
  const isShuffle = draws[end - 1]!.bound === 2;
  const altered = isShuffle
    ? withTwoExchanged(draws.slice(start, end), random)
    : [(result + 1 + random.int(bound - 1)) % bound];
  altered.forEach((one, at) => (results[start + at] = one));

  let next = 0;
  return withInt(source, (wanted) => {
    const fresh = source.int(wanted);
    return wanted > 1 && draws[next++]?.bound === wanted ? results[next - 1]! : fresh;
  });
}
