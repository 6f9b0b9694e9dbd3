import { CardError, cardToNumber, isJoker, parseCard, parseCards, type Card } from '@cards/deck';

/** Cards as a list (`['As', 'Td']`) or as text (`As Td`, `AsTd`, `A♠ 10♦`). */
export type Cards = string | readonly Card[];

/** Cards, a range or a setting that poker can't use. The message names the cause. */
export class PokerError extends Error {
  override readonly name = 'PokerError';

  // A program may hold this class from several entries, as ESM and as CommonJS.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'PokerError';
  }
}

export const RANK_LETTERS = '23456789TJQKA';
export const JOKER = 52;
/** The number of the six of clubs, the lowest card of a short deck. */
export const SHORT_DECK_START = 16;

/** The 52 cards by number. */
export const DECK: readonly Card[] = /* @__PURE__ */ Array.from(
  { length: 52 },
  (_, card) => RANK_LETTERS[card >> 2]! + 'cdhs'[card & 3]!,
);

function letterTable(letters: string): Int8Array {
  return Int8Array.from({ length: 128 }, (_, code) => letters.indexOf(String.fromCharCode(code)));
}
const RANK_OF_LETTER = /* @__PURE__ */ letterTable(RANK_LETTERS);
const SUIT_OF_LETTER = /* @__PURE__ */ letterTable('cdhs');

/** The number of one of the 52 cards in its usual spelling. For any other value it is negative. */
export function standardNumber(card: unknown): number {
  if (typeof card !== 'string' || card.length !== 2) return -1;
  const rank = card.charCodeAt(0);
  const suit = card.charCodeAt(1);
  return rank < 128 && suit < 128 ? (RANK_OF_LETTER[rank]! << 2) | SUIT_OF_LETTER[suit]! : -1;
}

const isStandard = (card: unknown): boolean => standardNumber(card) >= 0;

/** Cards in their usual spelling. */
export function readCards(cards: Cards): readonly Card[] {
  try {
    if (typeof cards === 'string') return parseCards(cards);
    if (Array.isArray(cards)) return cards.every(isStandard) ? cards : cards.map(parseCard);
  } catch (cause) {
    throw cause instanceof CardError ? new PokerError(cause.message, { cause }) : cause;
  }
  throw new PokerError(
    `Cards are given as text or as a list, not as ${cards === null ? null : typeof cards}`,
  );
}

/** 0 to 51, or `JOKER`. */
export function numberOf(card: Card): number {
  const number = standardNumber(card);
  if (number >= 0) return number;
  if (isJoker(card)) return JOKER;
  if (card.includes(':')) throw new PokerError(`Unknown card '${card}': poker uses the 52 standard cards`);
  return cardToNumber(card);
}

export function repeated(card: Card): PokerError {
  return new PokerError(`${card} is repeated: a card can be used only once`);
}

/** The numbers of cards that must all differ and be in the deck, which starts at the card `lowest`. */
export function distinctNumbers(cards: readonly Card[], lowest = 0): number[] {
  const numbers = cards.map(numberOf);
  numbers.forEach((number, index) => {
    const card = cards[index]!;
    if ((number === JOKER ? cards.indexOf(card) : numbers.indexOf(number)) < index) throw repeated(card);
    if (number < lowest) throw new PokerError(`${card} is not in a short deck, which starts at the six`);
  });
  return numbers;
}

/** As `distinctNumbers`, where jokers have no place. */
export function naturalNumbers(cards: Cards, lowest = 0): number[] {
  const numbers = distinctNumbers(readCards(cards), lowest);
  if (numbers.includes(JOKER)) throw new PokerError('A joker is not allowed here: use the 52 standard cards');
  return numbers;
}

/** The number of ways to choose `k` things from `n`. */
export function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 0; i < k; i++) ways = (ways * (n - i)) / (i + 1);
  return n < k ? 0 : ways;
}

/** Visits each way to choose `size` items. The list that `visit` gets is reused. */
export function eachSubset<T>(
  items: readonly T[],
  size: number,
  visit: (subset: readonly T[]) => void,
): void {
  const subset = items.slice(0, size);
  const extend = (place: number, from: number): void => {
    if (place === size) return visit(subset);
    for (let index = from; index <= items.length - size + place; index++) {
      subset[place] = items[index]!;
      extend(place + 1, index + 1);
    }
  };
  extend(0, 0);
}
