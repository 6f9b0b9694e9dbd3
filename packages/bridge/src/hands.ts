import { RANKS, standardDeck, type Card } from '@cards/deck';
import { COMPASS, type Compass } from './contract.js';

/** The cards of North, East, South and West. */
export type Hands = readonly (readonly Card[])[];

/** In the order that hands are written. */
export const SUIT_ORDER = 'shdc';

const rankAt = (card: Card): number => RANKS.indexOf(card[0] as never);
export const isCard = (card: unknown): card is Card =>
  typeof card === 'string' && /^[2-9TJQKA][shdc]$/.test(card);

/** The ranks that a hand holds in a suit, from the top: `'AQ4'`. */
export const holdingOf = (hand: readonly Card[], suit: string): string =>
  hand
    .filter((card) => card[1] === suit)
    .sort((a, b) => rankAt(b) - rankAt(a))
    .map((card) => card[0])
    .join('');

export function readHolding(text: string, suit: string): Card[] {
  return [...text.toUpperCase().replaceAll('10', 'T').replace(/^-$/, '')].map((rank) => {
    if (!isCard(rank + suit)) throw new RangeError(`'${rank}' in '${text}' is not a rank`);
    return rank + suit;
  });
}

export function checkCards(cards: readonly Card[]): void {
  const stranger = cards.findIndex((card) => !isCard(card));
  if (stranger >= 0) throw new RangeError(`'${cards[stranger]}' is not a card, such as As or Td`);
  const twice = cards.find((card, at) => cards.indexOf(card) !== at);
  if (twice) throw new RangeError(`the deal has ${twice} twice`);
}

/** Fills in one hand that is left out of a whole deal, and checks that the four are of one size. Sorts each. */
export function completeHands(hands: Hands): Hands {
  const dealt = hands.flat();
  checkCards(dealt);
  const rest = standardDeck().filter((card) => !dealt.includes(card));
  const all =
    rest.length === 13 && hands.some(({ length }) => length === 0)
      ? hands.map((hand) => (hand.length > 0 ? hand : rest))
      : hands;
  if (all.length !== 4 || all.some(({ length }) => length !== all[0]!.length || length === 0))
    throw new RangeError(
      `a deal has four hands of one size, not of ${all.map(({ length }) => length).join(', ')} cards`,
    );
  return all.map((hand) =>
    [...SUIT_ORDER].flatMap((suit) => [...holdingOf(hand, suit)].map((rank) => rank + suit)),
  );
}

/** The hands of a deal in PBN's notation. One that is written `-` is empty. */
export function readHands(text: string): Hands {
  const [, first, rest] = /^\s*([NESW])\s*:\s*(.*?)\s*$/is.exec(text) ?? [];
  const written = rest?.split(/\s+/);
  if (written?.length !== 4)
    throw new RangeError(
      `a deal is a seat, a colon and four hands, as in N:AK2.Q94.…, not '${text.slice(0, 80)}'`,
    );
  const hands = written.map((hand) => {
    const suits = hand.split('.');
    if (hand !== '-' && suits.length !== 4)
      throw new RangeError(`the hand '${hand}' must have four suits, separated by dots`);
    return suits.flatMap((holding, suit) => readHolding(holding, SUIT_ORDER[suit]!));
  });
  return COMPASS.map((_, seat) => hands[(seat + 4 - COMPASS.indexOf(first!.toUpperCase() as Compass)) % 4]!);
}

/** Reads a deal as PBN writes it: `N:KT8.A96.A95.7542 Q5.KJ52.…`, with spades first. */
export const parseDeal = (text: string): Hands => completeHands(readHands(text));

/** Writes hands as PBN does. */
export const formatDeal = (hands: Hands): string =>
  `N:${hands.map((hand) => [...SUIT_ORDER].map((suit) => holdingOf(hand, suit)).join('.')).join(' ')}`;
