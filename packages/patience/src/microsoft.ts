import { cardFromNumber, type Card } from '@cards/deck';
import type { Random } from '@parlour/core';

const LAST_DEAL = 2 ** 33 - 1;
const UNWINNABLE = 11_982;

/**
 * The cards of a Microsoft FreeCell deal in the order dealt: row by row, eight to a row.
 * From 2³¹ to 2³³ − 1 the numbers are those of FreeCell Pro, which fc-solve and PySolFC share.
 */
export function microsoftDeal(number: number): Card[] {
  if (!Number.isInteger(number) || number < 1 || number > LAST_DEAL) {
    throw new RangeError(`FreeCell deals are numbered from 1 to ${LAST_DEAL}, so ${number} is none`);
  }
  // Aces come first here, and last in our own numbering.
  const deck = Array.from({ length: 52 }, (_, index) => cardFromNumber((index + 48) % 52));
  let state = number | 0;
  return Array.from({ length: 52 }, () => {
    // The rand() of Microsoft's C library.
    state = (Math.imul(state, 214013) + 2531011) | 0;
    const bits = state >>> 16;
    const drawn = number < 2 ** 31 ? bits & 0x7fff : number < 2 ** 32 ? bits | 0x8000 : bits + 1;
    const index = drawn % deck.length;
    const card = deck[index]!;
    deck[index] = deck.at(-1)!;
    deck.pop();
    return card;
  });
}

/** One of the first 32,000, but for the one that FreeCell can't win. */
export function anyDealNumber(random: Random): number {
  const number = 1 + random.int(31_999);
  return number < UNWINNABLE ? number : number + 1;
}
