// "The best 15%" is by equity against one random hand, all in before the flop. scripts/hand-orders.ts works
// that out, since it takes minutes.
import { eachSubset } from '../hands/cards.js';
import { ranksInSuit } from '../hands/strength.js';
import { expandClass, matchClass } from './classes.js';
import { HOLDEM_ORDER, OMAHA_HALF_PERCENTS } from './hand-orders.js';

/** A number that hands share if they differ only in the names of their suits. */
export function shapeOf(cards: readonly number[]): number {
  const suits = [0, 1, 2, 3].map((suit) => ranksInSuit(cards, suit)).sort((a, b) => a - b);
  return suits.reduce((shape, ranks) => shape * 8192 + ranks);
}

/** One four-card hand of each shape, with the number that it stands for. */
export function omahaShapes(): Map<number, { cards: number[]; count: number }> {
  const shapes = new Map<number, { cards: number[]; count: number }>();
  eachSubset([...Array(52).keys()], 4, (cards) => {
    const shape = shapeOf(cards);
    if (!shapes.has(shape)) shapes.set(shape, { cards: [...cards], count: 0 });
    shapes.get(shape)!.count++;
  });
  return shapes;
}

function holdemPlaces(): Map<number, number> {
  let before = 0;
  return new Map(
    HOLDEM_ORDER.split(' ').map((name) => {
      const hands = expandClass(name, matchClass(name)!);
      before += hands.length;
      return [shapeOf(hands[0]!), (100 * (before - hands.length / 2)) / 1326];
    }),
  );
}

function omahaPlaces(): Map<number, number> {
  const places = atob(OMAHA_HALF_PERCENTS);
  return new Map(
    Array.from(omahaShapes().keys(), (shape, index) => [shape, (places.charCodeAt(index) + 0.5) / 2]),
  );
}

const known: Record<number, Map<number, number>> = {};

/** Where a hand of two or four cards stands, in percent from the best. Like hands all stand at their middle. */
export function percentileOf(cards: readonly number[]): number {
  return (known[cards.length] ??= cards.length === 2 ? holdemPlaces() : omahaPlaces()).get(shapeOf(cards))!;
}
