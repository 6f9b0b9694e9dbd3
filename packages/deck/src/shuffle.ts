import { createRandom, type Random } from '@parlour/core';

/** A copy in uniformly random order, by Fisher–Yates. With no generator, the order is securely random. */
export function shuffle<T>(cards: readonly T[], random: Random = createRandom()): T[] {
  const result = cards.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = random.int(last + 1);
    const card = result[chosen]!;
    result[chosen] = result[last]!;
    result[last] = card;
  }
  return result;
}

/** One riffle as hands make it (the Gilbert–Shannon–Reeds model). It takes about seven to mix 52 cards. */
export function riffle<T>(cards: readonly T[], random: Random = createRandom()): T[] {
  const fromUpper = cards.map(() => random.int(2) === 1);
  let lower = 0;
  let upper = fromUpper.filter((isUpper) => !isUpper).length;
  return fromUpper.map((isUpper) => cards[isUpper ? upper++ : lower++]!);
}

/** A perfect weave of two halves. An out-shuffle keeps the top card on top; an in-shuffle makes it second. */
export function faro<T>(cards: readonly T[], kind: 'out' | 'in' = 'out'): T[] {
  const topFirst = cards.toReversed();
  const isOut = kind === 'out';
  const half = isOut ? Math.ceil(cards.length / 2) : Math.floor(cards.length / 2);
  return topFirst.map((_, i) => topFirst[(i >> 1) + ((i % 2 === 0) === isOut ? 0 : half)]!).reverse();
}

/** Puts the top `count` cards underneath. Given a generator, it cuts anywhere that moves a card. */
export function cut<T>(cards: readonly T[], count: number | Random): T[] {
  if (typeof count !== 'number') return cut(cards, cards.length < 2 ? 0 : 1 + count.int(cards.length - 1));
  if (!Number.isInteger(count) || count < 0 || count > cards.length) {
    throw new RangeError(`Can't cut ${count} cards off ${cards.length}`);
  }
  return [...cards.slice(cards.length - count), ...cards.slice(0, cards.length - count)];
}
