import { cut, faro, riffle, shuffle, standardDeck } from '@cards/deck';
import { createRandom } from '@parlour/core';
import { expect, test } from 'vitest';

const TRIALS = 48_000;
/** The 0.1% point of chi-square with 23 degrees of freedom. */
const CRITICAL = 49.728;

function frequencies(mix, cards) {
  const random = createRandom('chi-square');
  const counts = new Map();
  for (let trial = 0; trial < TRIALS; trial++) {
    const order = mix([...cards], random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  return counts;
}

function chiSquare(mix) {
  const counts = [...frequencies(mix, 'abcd').values()];
  expect(counts).toHaveLength(24);
  return counts.reduce((sum, count) => sum + (count - TRIALS / 24) ** 2 / (TRIALS / 24), 0);
}

function naive(cards, random) {
  for (let index = 0; index < cards.length; index++) {
    const other = random.int(cards.length);
    [cards[index], cards[other]] = [cards[other], cards[index]];
  }
  return cards;
}

test('chi-square over the orders of four cards passes Fisher–Yates and fails the naive shuffle', () => {
  expect(chiSquare(shuffle)).toBeLessThan(CRITICAL);
  expect(chiSquare(naive)).toBeGreaterThan(CRITICAL);
});

test('a seed deals the same cards for ever', () => {
  expect(shuffle(standardDeck(), createRandom('parlour')).slice(0, 8).join(' ')).toMatchInlineSnapshot(
    `"Tc Kd Qh 6d Qc 5d Th 2h"`,
  );
});

test('one riffle of three cards has the Gilbert–Shannon–Reeds odds', () => {
  const counts = frequencies(riffle, 'abc');
  expect(counts.get('abc') / TRIALS).toBeCloseTo(1 / 2, 1.7);
  expect(counts.has('cba')).toBe(false);
  for (const order of ['acb', 'bac', 'bca', 'cab'])
    expect(counts.get(order) / TRIALS).toBeCloseTo(1 / 8, 1.7);
});

test.each([
  ['out', 8],
  ['in', 52],
])('%s-faros restore a deck after %d', (kind, period) => {
  let [deck, count] = [faro(standardDeck(), kind), 1];
  for (; deck.join() !== standardDeck().join(); count++) deck = faro(deck, kind);
  expect(count).toBe(period);
});

test('a cut puts the top cards underneath', () => {
  expect(cut([...'abcde'], 2).join('')).toBe('deabc');
  expect(() => cut([...'abc'], 4)).toThrow("Can't cut 4 cards off 3");
});
