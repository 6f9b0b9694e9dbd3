import { CardError, makeCard, RANKS, SUITS, type Card } from './card.js';

export interface DeckSpec {
  /** Default: two to ace. */
  readonly ranks?: readonly string[];
  /** Default: clubs, diamonds, hearts, spades. */
  readonly suits?: readonly string[];
  /** How many of each card. Default 1. */
  readonly copies?: number;
  /** In the whole deck; red and black by turns. Default 0. */
  readonly jokers?: number;
}

const MAX_CARDS = 100_000;

/** A deck in order: copy by copy, rank by rank, suit by suit, and then the jokers. */
export function createDeck({ ranks = RANKS, suits = SUITS, copies = 1, jokers = 0 }: DeckSpec = {}): Card[] {
  if (!Number.isInteger(copies) || copies < 1) throw new CardError(`A deck can't have ${copies} copies`);
  if (!Number.isInteger(jokers) || jokers < 0) throw new CardError(`A deck can't have ${jokers} jokers`);
  if (Math.max(1, ranks.length * suits.length) * copies + jokers > MAX_CARDS) {
    throw new CardError(`A deck holds at most ${MAX_CARDS} cards`);
  }
  const deck = new Set<Card>();
  const add = (card: Card): void => {
    if (deck.has(card)) throw new CardError(`The deck would hold ${card} twice; use 'copies' for that`);
    deck.add(card);
  };
  for (let copy = 1; copy <= copies; copy++) {
    for (const rank of ranks) for (const suit of suits) add(makeCard(rank, suit, copy));
  }
  for (let joker = 0; joker < jokers; joker++) add(makeCard('X', joker % 2 ? 'b' : 'r', (joker >> 1) + 1));
  return [...deck];
}

/** The 52 cards, each at the index that is its number, and then any jokers. */
export function standardDeck(jokers = 0): Card[] {
  return createDeck({ jokers });
}

/** A deck without its low cards: 36 from the six, 32 from the seven, or 24 from the nine. */
export function strippedDeck(size: 36 | 32 | 24): Card[] {
  if (![36, 32, 24].includes(size))
    throw new CardError(`A stripped deck has 36, 32 or 24 cards, not ${size}`);
  return createDeck({ ranks: RANKS.slice(-size / 4) });
}

/** Two of each card from the nine up: 48. */
export function pinochleDeck(): Card[] {
  return createDeck({ ranks: RANKS.slice(-6), copies: 2 });
}

/** Several standard decks together. */
export function shoe(decks: number): Card[] {
  return createDeck({ copies: decks });
}
