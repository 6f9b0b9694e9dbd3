import type { Viewer } from '@parlour/core';
import type { Card } from './card.js';
import type { Pile, Piles } from './pile.js';

/** A pile as one viewer sees it, from the bottom up. A hidden card is `null`, with nothing to follow it by. */
export type PileView = readonly (Card | null)[];
export type PilesView = Readonly<Record<string, PileView>>;

export function viewPile({ cards, visibility, owner, turned }: Pile, viewer: Viewer): PileView {
  return cards.map((card) => {
    const shown = turned?.[card] ?? visibility;
    return shown === 'faceUp' || (shown === 'faceUpIfOwned' && owner === viewer) ? card : null;
  });
}

export function viewPiles(piles: Piles, viewer: Viewer): PilesView {
  return Object.fromEntries(Object.entries(piles).map(([name, source]) => [name, viewPile(source, viewer)]));
}

/** The cards that a viewer can't see: the `secrets` for a conformance check. */
export function hiddenCards(piles: Piles, viewer: Viewer): Card[] {
  return Object.values(piles).flatMap((source) => {
    const seen = viewPile(source, viewer);
    return source.cards.filter((_, index) => seen[index] === null);
  });
}
