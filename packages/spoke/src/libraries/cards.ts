import {
  createDeck,
  faceOf,
  isJoker,
  makeCard,
  rankName,
  rankOf,
  RANKS,
  rankValue,
  suitName,
  suitOf,
  SUITS,
  type Card,
  type CardSet,
} from '@cards/deck';
import { CATEGORIES, evaluate } from '@cards/poker';

/** A Spoke `Card`, as the host gets it. */
export interface SpokeCard {
  readonly value: number;
  readonly type: string | null;
  readonly state: string | null;
}

export const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

/** The value of the first face of a game's own cards. */
const FIRST_OWN = 100;

/** The card of `@cards/deck`. A value of 0 is a joker, in the colour of its suit. */
export function toCard({ value, type }: Pick<SpokeCard, 'value' | 'type'>, copy = 1): Card {
  if (value >= FIRST_OWN) throw new Error(`a card's value is ${value}, which is no standard card's`);
  if (value < 0 || value > 13)
    throw new Error(`a card's value is ${value}; it goes from 1 to 13, or is 0 for a joker`);
  if (!type) throw new Error('a card has no type; give it a CardType');
  const suit = type[0]!.toLowerCase();
  if (value === 0) return makeCard('X', suit === 'h' || suit === 'd' ? 'r' : 'b', copy);
  return makeCard(RANKS[(value + 11) % 13]!, suit, copy);
}

/** A card's full name, its value's and its suit's, and then its face, rank and suit as `@cards/deck` has them. */
export type Names = readonly [
  full: string,
  value: string,
  type: string,
  face: Card,
  rank: string,
  suit: string,
];

function standardNames(face: Card): [string, string, string] {
  if (isJoker(face)) {
    const colour = suitOf(face) === 'r' ? 'Red' : 'Black';
    return [`${colour} Joker`, 'Joker', colour];
  }
  const [value, suit] = [capital(rankName(face[0]!)), capital(suitName(face[1]!))];
  return [`${value} of ${suit}`, value, suit];
}

const SUIT_NAMES = ['Heart', 'Diamond', 'Spade', 'Club'];

/** What a program's cards are: the standard ones, and those of its own set. */
export class Faces {
  readonly #own: readonly Card[];
  readonly #known = new Map<number, Names>();

  constructor(readonly set: CardSet | undefined) {
    this.#own = [...new Set(set?.cards.map(faceOf))];
  }

  /** The value of each card of the set. */
  get ownValues(): number[] {
    if (!this.set) throw new Error("this game has no cards of its own; list them in About's 'Cards'");
    const values = new Map(this.#own.map((face, place) => [face, FIRST_OWN + place]));
    return this.set.cards.map((card) => values.get(faceOf(card))!);
  }

  namesOf(value: number, type: string | null): Names {
    const key = 8 * value + SUIT_NAMES.indexOf(type!) + 1;
    let names = this.#known.get(key);
    if (!names) {
      const own = this.#own[value - FIRST_OWN];
      const face = own ?? toCard({ value, type });
      const [rank, suit] = own && !own.includes(':') ? [own, ''] : [rankOf(face), suitOf(face)];
      const words = own ? ([this.set!.name(own), rank, suit] as const) : standardNames(face);
      this.#known.set(key, (names = [...words, face, rank, suit]));
    }
    return names;
  }
}

const MOST_CARDS = 20 * 52;

/** A new deck, each card as four times its value plus its suit. */
export function deckCodes(size: number, jokers: number): number[] {
  if (size < 0 || size > MOST_CARDS || size % (size > 52 ? 52 : 4) !== 0) {
    throw new Error(
      `a deck can't have ${size} cards; use 52, a multiple of it up to ${MOST_CARDS}, or fewer in fours`,
    );
  }
  if (jokers < 0 || jokers > MOST_CARDS) throw new Error(`a deck can't have ${jokers} jokers`);
  const ranks = RANKS.slice(Math.max(0, 13 - size / 4));
  return createDeck({ ranks, copies: Math.max(1, Math.floor(size / 52)), jokers }).map((card) => {
    const suit = isJoker(card) ? (suitOf(card) === 'r' ? 'h' : 's') : suitOf(card);
    return 4 * rankValue(card, 'low') + (SUITS as readonly string[]).indexOf(suit);
  });
}

interface Found {
  readonly places: number[];
  readonly type: string;
  readonly weight: number;
  readonly description: string;
}

/** The best hand of each kind that some of the cards make, the best first. */
export function pokerHands(hand: readonly SpokeCard[]): Found[] {
  if (hand.length > 7) throw new Error(`a poker hand has at most 7 cards, not ${hand.length}`);
  if (hand.includes(null!)) throw new Error('a card of this hand has no value yet');
  let jokers = 0;
  const cards = hand.map((card) => toCard(card, card.value === 0 ? ++jokers : 1));
  const best: Found[] = [];
  for (let mask = 1; mask < 1 << cards.length; mask++) {
    const some = cards.filter((_, i) => mask & (1 << i));
    if (some.length > 5) continue;
    const { category, strength, description, cards: playing } = evaluate(some);
    const kind = (CATEGORIES as readonly string[]).indexOf(category);
    if (best[kind] && best[kind].weight >= strength) continue;
    const type = category.split('-').map(capital).join('');
    best[kind] = { places: playing.map((card) => cards.indexOf(card)), type, weight: strength, description };
  }
  return best.filter(Boolean).reverse();
}
