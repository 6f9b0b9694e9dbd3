import { rankOf, rankValue, suitOf, type Card } from './card.js';

export interface SortOptions {
  /** What is compared first. Default `suit`. */
  readonly by?: 'suit' | 'rank';
  /** Default `high`. */
  readonly aces?: 'high' | 'low';
  /** Default: clubs, diamonds, spades, hearts, so that colours alternate in a hand. */
  readonly suits?: readonly string[];
  /** Lowest first, for a game with an order of its own. */
  readonly ranks?: readonly string[];
  readonly descending?: boolean;
}

const LAST = 1e6;
const placeIn = (order: readonly string[], item: string): number => order.indexOf(item) + 1 || LAST;
const alphabetically = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : a > b ? 1 : 0);

/** A comparison for `Array.prototype.sort`. Jokers and unlisted ranks and suits come last. */
export function compareCards(options: SortOptions = {}): (a: Card, b: Card) => number {
  const { by = 'suit', aces = 'high', suits = ['c', 'd', 's', 'h'], ranks, descending = false } = options;
  const rankPlace = (card: Card): number =>
    ranks ? placeIn(ranks, rankOf(card)) : rankValue(card, aces) || LAST;
  return (a, b) => {
    const suit =
      placeIn(suits, suitOf(a)) - placeIn(suits, suitOf(b)) || alphabetically(suitOf(a), suitOf(b));
    const rank = rankPlace(a) - rankPlace(b) || alphabetically(rankOf(a), rankOf(b));
    const order = (by === 'suit' ? suit || rank : rank || suit) || alphabetically(a, b);
    return descending ? -order : order;
  };
}

/** A sorted copy. */
export function sortCards(cards: readonly Card[], options?: SortOptions): Card[] {
  return cards.toSorted(compareCards(options));
}
