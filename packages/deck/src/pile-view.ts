import type { Viewer } from '@parlour/core';
import type { Card } from './card.js';
import type { Pile, Piles } from './pile.js';

/** A pile as one viewer sees it, from the bottom up. A hidden card is `null`, with nothing to follow it by. */
export type PileView = readonly (Card | null)[];
export type PilesView = Readonly<Record<string, PileView>>;

export function viewPile({ cards, visibility, owner, sharedWith, turned }: Pile, viewer: Viewer): PileView {
  const isOwner = owner === viewer || sharedWith?.includes(viewer as number);
  return cards.map((card) => {
    const shown = turned?.[card] ?? visibility;
    return shown === 'faceUp' || (shown === 'faceUpIfOwned' && isOwner) ? card : null;
  });
}

export function viewPiles(piles: Piles, viewer: Viewer): PilesView {
  // Writing over a copy is several times as fast as building an object key by key.
  const views: Record<string, Pile | PileView> = { ...piles };
  for (const name of Object.keys(piles)) views[name] = viewPile(piles[name]!, viewer);
  return views as PilesView;
}

/** The cards that a viewer can't see: the `secrets` for a conformance check. */
export function hiddenCards(piles: Piles, viewer: Viewer): Card[] {
  return Object.values(piles).flatMap((source) => {
    const seen = viewPile(source, viewer);
    return source.cards.filter((_, index) => seen[index] === null);
  });
}
