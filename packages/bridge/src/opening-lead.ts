import type { Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { isBid, strainOf, trumpOf } from './contract.js';
import { holdingOf, SUIT_ORDER } from './hands.js';
import type { BridgeVars } from './table.js';

const SEQUENCE = /^(AK|KQ|QJ|JT)/;

/** The lead that the books teach: a sequence, partner's suit, a singleton against trumps, or the longest suit. */
export function openingLead(
  hand: readonly Card[],
  seat: Seat,
  { calls = [], callers = [], trump }: BridgeVars,
): Card {
  const wasBidBy = (suit: string, isCaller: (caller: Seat) => boolean): boolean =>
    calls.some((call, at) => isBid(call) && trumpOf(strainOf(call)) === suit && isCaller(callers[at]!));
  function appeal(suit: string): number {
    const held = holdingOf(hand, suit);
    if (!held) return -99;
    const bidding =
      (wasBidBy(suit, (caller) => caller === (seat + 2) % 4) ? 5 : 0) -
      (wasBidBy(suit, (caller) => caller % 2 !== seat % 2) ? 3 : 0);
    if (!trump) return bidding + 1.5 * held.length + (SEQUENCE.test(held) ? 2 : 0);
    if (suit === trump) return -2;
    return (
      bidding +
      (SEQUENCE.test(held)
        ? 6
        : held[0] === 'A'
          ? -4
          : held.length === 1
            ? 5
            : 'KQ'.includes(held[0]!)
              ? -1
              : 0)
    );
  }
  const suit = [...SUIT_ORDER].reduce((best, one) => (appeal(one) > appeal(best) ? one : best));
  const held = holdingOf(hand, suit);
  const isTop = SEQUENCE.test(held) || held.length <= 2 || (trump !== null && held[0] === 'A');
  return (isTop ? held[0]! : (held[3] ?? held[2]!)) + suit;
}
