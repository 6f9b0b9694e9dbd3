import type { Card } from '@cards/deck';
import { numberOf, PokerError } from '../../hands/cards.js';
import type { HandValue } from '../../hands/evaluate.js';
import { valueAtShowdown } from '../../hands/showdown.js';

const RANKS = 'deuce three four five six seven eight nine ten jack queen king ace'.split(' ');

/** A high hand in the words that PokerStars uses. */
function inTheirWords({ category, cards }: HandValue): string {
  const [first, , third, fourth, fifth] = cards.map((card) => RANKS[numberOf(card) >> 2]!);
  const many = (rank = ''): string => (rank === 'six' ? 'sixes' : `${rank}s`);
  const words: Partial<Record<HandValue['category'], string>> = {
    pair: `a pair of ${many(first)}`,
    'two-pair': `two pair, ${many(first)} and ${many(third)}`,
    'three-of-a-kind': `three of a kind, ${many(first)}`,
    straight: `a straight, ${fifth} to ${first}`,
    flush: `a flush, ${first} high`,
    'full-house': `a full house, ${many(first)} full of ${many(fourth)}`,
    'four-of-a-kind': `four of a kind, ${many(first)}`,
    'straight-flush': first === 'ace' ? 'a royal flush' : `a straight flush, ${fifth} to ${first}`,
  };
  return words[category] ?? `high card ${first}`;
}

/** What some cards really make, if that is not what the text claims for them. */
export function contradiction(
  claim: string,
  cards: readonly Card[],
  board: readonly Card[],
): string | undefined {
  const rules = { board, omaha: cards.length > 2 };
  try {
    const high = inTheirWords(valueAtShowdown(cards, rules));
    if (!claim.toLowerCase().replace(/^hi: /, '').startsWith(high)) return high;
    if (!/^hi: /i.test(claim)) return undefined;
    const low = valueAtShowdown(cards, { ...rules, ranking: 'eight-or-better' });
    const ranks = low.strength > 0 ? low.cards.map((card) => card[0]).join() : undefined;
    if (ranks === /LO: (\S+)/i.exec(claim)?.[1]!.toUpperCase()) return undefined;
    return `${high} and ${ranks ? `the low ${ranks}` : 'no low'}`;
  } catch (error) {
    // The dealer names a card that is repeated.
    if (error instanceof PokerError) return undefined;
    throw error;
  }
}
