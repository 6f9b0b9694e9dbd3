import { DECK, naturalNumbers, RANK_LETTERS } from '../hands/cards.js';
import { classCombos } from './classes.js';
import type { Combo } from './range.js';

/** Short text that `parseRange` reads as these holdings. */
export function formatRange(combos: readonly Combo[]): string {
  const name = (cards: readonly number[]): string => cards.map((card) => DECK[card]).join('');
  const left = new Map(
    combos.map(({ cards, weight }) => [name(naturalNumbers(cards).sort((a, b) => b - a)), weight]),
  );
  if (left.size === 1326 && [...left].every(([hand, weight]) => hand.length === 4 && weight === 1))
    return 'random';
  const terms: string[] = [];
  const add = (term: string, weight: number): unknown =>
    terms.push(weight === 1 ? term : `${term}:${weight}`);

  /** Writes the whole classes of one row, strongest first, joining neighbours of equal weight. */
  function addRow(row: readonly (readonly [number, number])[], suits: string): void {
    const labels = row.map(([high, low]) => RANK_LETTERS[high]! + RANK_LETTERS[low]! + suits.toLowerCase());
    const weights = row.map(([high, low]) => {
      const hands = classCombos(high, low, suits).map(name);
      const weight = left.get(hands[0]!);
      if (!hands.every((hand) => left.get(hand) === weight)) return undefined;
      for (const hand of hands) left.delete(hand);
      return weight;
    });
    for (let start = 0, end = 0; start < row.length; start = ++end) {
      const weight = weights[start];
      if (weight === undefined) continue;
      while (weights[end + 1] === weight) end++;
      add(
        start === end ? labels[end]! : start === 0 ? `${labels[end]}+` : `${labels[start]}-${labels[end]}`,
        weight,
      );
    }
  }

  const below = (rank: number): number[] => [...Array(rank).keys()].reverse();
  addRow(
    below(13).map((rank) => [rank, rank]),
    '',
  );
  for (const suits of 'SO')
    for (const high of below(13))
      addRow(
        below(high).map((low) => [high, low]),
        suits,
      );
  for (const [hand, weight] of left) add(hand, weight);
  return terms.join(',');
}
