import type { Random } from '@parlour/core';
import { CardError, type Card } from './card.js';
import type { PilesView, PileView } from './pile-view.js';
import { pile, type Pile, type Piles, type Visibility } from './pile.js';
import { shuffle } from './shuffle.js';

/** Fills hidden places from a shuffled list, each with a card that its pile may hold. */
function fill(
  places: readonly string[],
  unseen: Card[],
  mayHold: (pile: string, card: Card) => boolean,
): void {
  // Card `i` of the list goes to place `i`. When no spare card suits a place, an earlier place gives up
  // its own and looks for another: an augmenting path, which finds a way if there is one.
  function settle(place: number, firstSpare: number, tried: Set<number>): boolean {
    const suits = (at: number): boolean => mayHold(places[place]!, unseen[at]!);
    const swapWith = (at: number): void => void ([unseen[place], unseen[at]] = [unseen[at]!, unseen[place]!]);
    if (suits(place)) return true;
    for (let spare = firstSpare; spare < unseen.length; spare++) {
      if (suits(spare)) return (swapWith(spare), true);
    }
    tried.add(place);
    for (let earlier = 0; earlier < firstSpare; earlier++) {
      if (tried.has(earlier) || !suits(earlier)) continue;
      swapWith(earlier);
      if (settle(earlier, firstSpare, tried)) return true;
      swapWith(earlier);
    }
    return false;
  }
  places.forEach((name, place) => {
    if (!settle(place, place + 1, new Set()))
      throw new CardError(`No deal of the unseen cards can fill '${name}'`);
  });
}

/** A pile that shows and hides the same places as the view does. */
function withMarks(seen: PileView, cards: readonly Card[], like: Pile | undefined): Pile {
  const plain = pile(cards, like?.visibility, like?.owner);
  const isAllSeen = !seen.includes(null);
  const turned: Record<Card, Visibility> = {};
  cards.forEach((card, index) => {
    const isSeen = seen[index] !== null;
    const mark = like?.turned?.[isSeen ? card : like.cards[index]!];
    if (mark && mark !== (isSeen ? 'faceDown' : 'faceUp')) turned[card] = mark;
    else if (plain.visibility === 'faceUp' && !isSeen) turned[card] = 'faceDown';
    else if (plain.visibility === 'faceDown' && isSeen) turned[card] = 'faceUp';
    else if (plain.visibility === 'faceUpIfOwned' && isSeen && !isAllSeen) turned[card] = 'faceUp';
  });
  return Object.keys(turned).length > 0 ? { ...plain, turned } : plain;
}

/**
 * Piles that fit a view, for a game's `guess`: the cards of `deck` that it does not show are shuffled into
 * its hidden places. Each pile takes its visibility and owner from the one of the same name in `like`,
 * and cards that lie the other way from the rest keep their marks.
 * `mayHold` adds what play has given away, such as a hand that has run out of a suit.
 */
export function guessPiles(
  view: PilesView,
  deck: readonly Card[],
  like: Piles,
  random: Random,
  mayHold?: (pile: string, card: Card) => boolean,
): Piles {
  const piles = Object.entries(view);
  const seen = new Set<Card>();
  const places: string[] = [];
  for (const [name, cards] of piles) {
    for (const card of cards) {
      if (card === null) places.push(name);
      else seen.add(card);
    }
  }
  const unseen = shuffle(
    deck.filter((card) => !seen.has(card)),
    random,
  );
  if (unseen.length < places.length) {
    throw new CardError('The view has more hidden cards than the deck has unseen ones');
  }
  if (mayHold) fill(places, unseen, mayHold);

  let next = 0;
  return Object.fromEntries(
    piles.map(([name, seen]) => [
      name,
      withMarks(
        seen,
        seen.map((card) => card ?? unseen[next++]!),
        like[name],
      ),
    ]),
  );
}
