import { faceOf, parseCards, type Card } from '@cards/deck';
import type { SetDeal } from './table.js';

/** Cards as a person writes them, checked against the deck. */
export function readCards(given: unknown, deck: readonly Card[], place: string): Card[] {
  const words = typeof given === 'string' ? given.split(/[\s,]+/).filter(Boolean) : given;
  if (!Array.isArray(words)) throw new TypeError(`${place} must be a list of cards`);
  return words.flatMap((word) => {
    let cards: Card[];
    try {
      const isKnown = deck.includes(faceOf(String(word)));
      cards = (isKnown ? [word] : parseCards(String(word))).map((card) =>
        deck.includes(card) ? card : faceOf(card),
      );
    } catch (cause) {
      throw new RangeError(`${place}: ${(cause as Error).message}`, { cause });
    }
    const stranger = cards.find((card) => !deck.includes(card));
    if (stranger) throw new RangeError(`${place} has ${stranger}, which is not in this game's deck`);
    return cards;
  });
}

/** The option `deal`, with its hands as lists. Throws if it could not have been dealt. */
export function readSetDeal(deal: SetDeal, deck: readonly Card[], seats: number): SetDeal {
  if (typeof deal !== 'object' || deal === null) throw new TypeError("The option 'deal' must be an object");
  const { hands, dealer } = deal;
  if (dealer !== undefined && !(Number.isInteger(dealer) && dealer >= 0 && dealer < seats)) {
    throw new RangeError(`deal.dealer must be a seat from 0 to ${seats - 1}, not ${dealer}`);
  }
  if (hands === undefined) return deal;
  if (!Array.isArray(hands) || hands.length !== seats)
    throw new RangeError(`deal.hands must hold ${seats} hands`);
  const read = hands.map((hand, seat) => readCards(hand, deck, `deal.hands[${seat}]`));
  const copiesIn = (cards: readonly Card[], card: Card): number => cards.filter((one) => one === card).length;
  const spare = read.flat().find((card, _, all) => copiesIn(all, card) > copiesIn(deck, card));
  if (spare) {
    const times = copiesIn(read.flat(), spare);
    throw new RangeError(`deal.hands has ${spare} ${times === 2 ? 'twice' : `${times} times`}`);
  }
  if (read[0]!.length === 0 || read.some(({ length }) => length !== read[0]!.length)) {
    throw new RangeError(
      `deal.hands must be of one size, not of ${read.map(({ length }) => length).join(', ')} cards`,
    );
  }
  return { ...deal, hands: read };
}
