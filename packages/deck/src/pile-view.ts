import type { Random, Viewer } from '@parlour/core';
import { CardError, type Card } from './card.js';
import { pile, type Pile, type Piles } from './pile.js';
import { shuffle } from './shuffle.js';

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

/**
 * Piles that fit a view, for a game's `guess`: the cards of `deck` that it does not show are shuffled into
 * its hidden places. Each pile takes its visibility and owner from the one of the same name in `like`.
 */
export function guessPiles(view: PilesView, deck: readonly Card[], like: Piles, random: Random): Piles {
  const seen = new Set(Object.values(view).flat());
  const unseen = shuffle(
    deck.filter((card) => !seen.has(card)),
    random,
  );
  const take = (): Card => {
    if (unseen.length === 0)
      throw new CardError('The view has more hidden cards than the deck has unseen ones');
    return unseen.pop()!;
  };
  return Object.fromEntries(
    Object.entries(view).map(([name, cards]) => [
      name,
      pile(
        cards.map((card) => card ?? take()),
        like[name]?.visibility,
        like[name]?.owner,
      ),
    ]),
  );
}
