import type { Card } from '@cards/deck';

/** A market is long, and is asked about several times before it changes. Lists of cards never change in place. */
const LONG = 32;
let latest: { cards: readonly Card[]; different: readonly Card[] } | undefined;

/** Each different card once, in their order. */
export function distinct(cards: readonly Card[]): readonly Card[] {
  if (cards === latest?.cards) return latest.different;
  const different: Card[] = [];
  for (let at = 0, last = ''; at < cards.length; last = cards[at++]!)
    if (cards[at] !== last && !different.includes(cards[at]!)) different.push(cards[at]!);
  if (cards.length > LONG) latest = { cards, different };
  return different;
}
