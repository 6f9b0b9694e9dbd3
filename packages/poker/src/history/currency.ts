import { fieldOf } from './fields.js';
import type { HandHistory } from './phh.js';

const CODES: Record<string, string> = { $: 'USD', '€': 'EUR', '£': 'GBP', '₹': 'INR', '¥': 'CNY' };

/** The code of a currency's symbol, or the symbol itself if it has none here. */
export const codeOf = (symbol: string): string => (Object.hasOwn(CODES, symbol) ? CODES[symbol]! : symbol);

/** What a hand is played for. A tournament's `currency` is that of its buy-in, and not of its chips. */
export function currencyOf({ fields }: HandHistory): string {
  const text = (name: string): string => String(fieldOf(fields, name) ?? '').trim();
  const money = codeOf(text('currency').toUpperCase() || text('currency_symbol'));
  const event = /cash/i.test(text('event')) ? '' : text('event');
  if (text('level') || (money ? /tourn|event #|wsop|series/i.test(event) : event)) return 'tournament chips';
  return money || (text('venue') === 'PokerStars' ? 'play money' : 'chips');
}
