/**
 * A card is a short string, so it is immutable, survives JSON and compares with `===`.
 * `As` is the ace of spades, `Xr` and `Xb` are the jokers, `knight:cups` has a custom rank and suit,
 * and `As#2` is the second ace of spades in a shoe.
 */
export type Card = string;

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['c', 'd', 'h', 's'] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

export const RANK_ORDER = '23456789TJQKA';
export const SUIT_ORDER = 'cdhs';

/** Text or a value that is not the card it should be. */
export class CardError extends Error {
  override readonly name = 'CardError';
}

/** The card of a rank and a suit. Copies are counted from 1. */
export function makeCard(rank: string, suit: string, copy = 1): Card {
  for (const part of [rank, suit]) {
    if (!/^[^\s:#,]+$/.test(part)) {
      throw new CardError(
        `'${part}' can't be a rank or a suit: it is empty or holds a space, ':', '#' or ','`,
      );
    }
  }
  if (!Number.isInteger(copy) || copy < 1)
    throw new CardError(`Copies are counted from 1, so ${copy} is none`);
  const face = /^([2-9TJQKA][cdhs]|X[rb])$/.test(rank + suit) ? rank + suit : `${rank}:${suit}`;
  return copy === 1 ? face : `${face}#${copy}`;
}

/** The card without its copy number: `As` for `As#2`. */
export function faceOf(card: Card): Card {
  const mark = card.length === 2 ? -1 : card.indexOf('#');
  return mark < 0 ? card : card.slice(0, mark);
}

/** Which copy of its face the card is, from 1. */
export function copyOf(card: Card): number {
  return Number(card.split('#')[1] ?? 1);
}

/** One of `RANKS`, `X` for a joker, or a custom rank. */
export function rankOf(card: Card): string {
  return card.length === 2 || card[2] === '#' ? card[0]! : card.split(':')[0]!;
}

/** One of `SUITS`, `r` or `b` for a joker, or a custom suit. */
export function suitOf(card: Card): string {
  return card.length === 2 || card[2] === '#' ? card[1]! : (faceOf(card).split(':')[1] ?? '');
}

export function isJoker(card: Card): boolean {
  return card[0] === 'X' && (card.length === 2 || card[2] === '#');
}

/** Hearts, diamonds and the red joker. */
export function isRed(card: Card): boolean {
  const suit = suitOf(card);
  return suit === 'h' || suit === 'd' || (suit === 'r' && isJoker(card));
}

/** 2 to 10, then jack 11, queen 12, king 13, and the ace 14 or 1. Any other rank gives 0. */
export function rankValue(card: Card, aces: 'high' | 'low' = 'high'): number {
  const rank = rankOf(card);
  const index = rank.length === 1 ? RANK_ORDER.indexOf(rank) : -1;
  if (index < 0) return 0;
  return index === 12 && aces === 'low' ? 1 : index + 2;
}

/** 4 × rank + suit, in the order of `RANKS` and `SUITS`: `2c` is 0, `2d` is 1, `As` is 51. */
export function cardToNumber(card: Card): number {
  const rank = RANK_ORDER.indexOf(card[0]!);
  const suit = SUIT_ORDER.indexOf(card[1]!);
  if (rank < 0 || suit < 0 || (card.length > 2 && card[2] !== '#')) {
    throw new CardError(`'${card}' is not one of the 52 standard cards`);
  }
  return 4 * rank + suit;
}

export function cardFromNumber(number: number): Card {
  if (!Number.isInteger(number) || number < 0 || number > 51) {
    throw new CardError(`Cards are numbered from 0 to 51, so ${number} is none`);
  }
  return RANK_ORDER[number >> 2]! + SUIT_ORDER[number & 3]!;
}
