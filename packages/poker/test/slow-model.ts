// Poker by the book: sort, count and compare lists. It shares no code with the package.
import { shuffle, standardDeck } from '@cards/deck';
import { createRandom } from '@parlour/core';

export function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

export function compare(a, b) {
  const index = a.findIndex((value, place) => value !== b[place]);
  return index < 0 ? 0 : Math.sign(a[index] - b[index]);
}

export const best = (keys) => keys.reduce((a, b) => (compare(a, b) >= 0 ? a : b));

/** A list that is greater for a better hand. All the cards play. */
export function key(cards, ranking = 'high') {
  const acesLow = ['ace-to-five', 'eight-or-better', 'badugi'].includes(ranking);
  const values = cards.map((card) => (acesLow ? 'A23456789TJQK' : ' 23456789TJQKA').indexOf(card[0]) + 1);
  const times = (value) => values.filter((other) => other === value).length;
  const sorted = values.toSorted((a, b) => times(b) - times(a) || b - a);
  const shape = [...new Set(sorted)].map(times).join('');
  const suits = new Set(cards.map((card) => card[1])).size;
  if (ranking === 'badugi') {
    return shape[0] === '1' && suits === cards.length
      ? [cards.length, ...sorted.map((value) => -value)]
      : [0];
  }
  const unpaired = shape === '11111' && !acesLow;
  const wheel = sorted.join() === { high: '14,5,4,3,2', 'short-deck': '14,9,8,7,6' }[ranking];
  const straight = unpaired && (wheel || sorted[0] - sorted[4] === 4);
  const flush = unpaired && suits === 1;
  const [flushPlace, housePlace] = ranking === 'short-deck' ? [6, 5] : [5, 6];
  let place = { 5: 9, 4: 7, 3: shape === '32' ? housePlace : 3, 2: shape.startsWith('22') ? 2 : 1, 1: 0 }[
    shape[0]
  ];
  if (straight || flush) place = straight && flush ? 8 : straight ? 4 : flushPlace;
  const high = [place, ...(wheel ? [...sorted.slice(1), 1] : sorted)];
  if (ranking === 'high' || ranking === 'short-deck') return high;
  if (ranking === 'eight-or-better' && (shape !== '11111' || sorted[0] > 8)) return [-99];
  return high.map((value) => -value);
}

export function bestKey(cards, ranking = 'high') {
  const sizes = ranking === 'badugi' ? [1, 2, 3, 4] : [Math.min(5, cards.length)];
  return best(sizes.flatMap((size) => subsets(cards, size)).map((some) => key(some, ranking)));
}

export function omahaKey(hole, board, ranking = 'high') {
  return best(
    subsets(hole, 2).flatMap((two) => subsets(board, 3).map((three) => key([...two, ...three], ranking))),
  );
}

export function randomHands(count, size, deck = standardDeck(), seed = 'hands') {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => shuffle(deck, random).slice(0, size));
}
