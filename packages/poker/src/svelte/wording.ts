import { formatCards, type Card } from '@cards/deck';
import { POKER_PHRASES } from '@cards/poker/games';
import { createSay, type GameEvent, type Say } from '@parlour/core';
import { localeOf } from '@parlour/core/internal';

export { formatChips as chipText } from '@cards/poker/games';
/** An amount of chips, with the reader's signs for thousands and decimals. */
export const chipsIn = (say: Say, chips: number): string =>
  say('name.chips', { value: chips }, POKER_PHRASES);

/** A number with just so many decimals, as the reader writes it. */
export const fixedIn = (say: Say, number: number, digits: number): string =>
  number.toLocaleString(localeOf(say), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;
export const cardText = (cards: readonly Card[]): string => formatCards(cards, { symbols: true });
export const potName = (pot: number, pots: number): string =>
  pots === 1 ? 'pot' : pot === 0 ? 'main pot' : pots === 2 ? 'side pot' : `side pot ${pot}`;

/** Puts events into words: the host's if it gives a `say`, and else English with these names. */
export function narrator(
  players: readonly string[],
  say: Say = createSay({ players }),
): (event: GameEvent) => string {
  return (event) => say(event.kind, event, POKER_PHRASES);
}
