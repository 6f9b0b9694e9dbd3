import { cardName, rankName, RANKS, suitName } from '@cards/deck';
import type { TrickRules } from './rules.js';

type Sentences = (string | false | null | undefined)[];

const listed = (parts: readonly string[]): string => new Intl.ListFormat('en-GB').format(parts);

function dealing({ teams, hand, ranks, trump, bowers }: TrickRules): Sentences {
  const trumps: Record<string, string> = {
    'last-card': 'The dealer’s last card is turned up, and its suit is trumps.',
    upcard: 'A card is turned up, and its suit is trumps.',
    called: 'In turn, pass or make the upcard’s suit trumps. If all pass, call any other suit.',
    rotation: 'Each suit is trumps in turn.',
  };
  return [
    teams !== undefined && `There are ${teams} sides, and partners sit apart.`,
    typeof hand === 'number' && `Each player gets ${hand} cards.`,
    ranks &&
      ranks.join() !== RANKS.join() &&
      `From low to high, the ranks are ${listed(ranks.map(rankName))}.`,
    trump ? (trumps[trump] ?? `The trump suit is ${suitName(trump)}.`) : 'There are no trumps.',
    bowers && 'The jack of trumps is the highest card, and the other jack of its colour is the next trump.',
  ];
}

function beforePlay({ pass, bidding, nilTricksCount, stickTheDealer, goingAlone }: TrickRules): Sentences {
  const ways = pass?.ways.map(
    (way) => ({ none: 'not at all', across: way, left: 'to the left', right: 'to the right' })[way],
  );
  return [
    stickTheDealer && 'If nobody else calls trumps, the dealer must.',
    goingAlone && 'Whoever made trumps may play alone.',
    pass && `First pass ${pass.cards} cards ${ways!.join(', then ')}.`,
    bidding && 'Each player bids the tricks that they expect to take.',
    bidding?.none === 'nil' &&
      `Nil is a bid to take none. If it fails, its tricks ${nilTricksCount ? 'count for the side' : 'are bags, and don’t help the partner'}.`,
    bidding?.hook && 'The dealer may not make the bids add up to the tricks.',
  ];
}

function playing({
  trump,
  firstLead,
  mustBreak,
  mustTrump,
  mustWin,
  cleanFirstTrick,
}: TrickRules): Sentences {
  return [
    firstLead && `The ${cardName(firstLead)} leads.`,
    `Follow suit if you can${mustTrump ? ', and else play a trump' : ''}.`,
    mustWin && 'If you can win the trick so far, you must.',
    `The highest ${trump ? 'trump takes the trick, or with none, the highest card of the suit led' : 'card of the suit led takes the trick'}.`,
    mustBreak && `You can’t lead ${suitName(mustBreak)} until one has been played.`,
    cleanFirstTrick && 'No points may go on the first trick.',
  ];
}

function scoring({ points, score, best, to }: TrickRules, suits: readonly string[]): Sentences {
  const nameOf = (key: string): string =>
    suits.includes(key)
      ? `each of the ${suitName(key)}`
      : suits.some((suit) => key.endsWith(suit))
        ? `the ${cardName(key)}`
        : `each ${rankName(key)}`;
  const worths = Object.entries(points ?? {}).map(([key, worth]) => `${worth} for ${nameOf(key)}`);
  return [
    points && `Cards that you take count ${listed(worths)}.`,
    score ? score.words : !points && 'Each trick scores 1.',
    `${to === undefined ? 'At the end' : 'When someone reaches the target'}, the ${best === 'low' ? 'lowest' : 'highest'} score wins.`,
  ];
}

/** How to play, as plain paragraphs. */
export const describeRules = (rules: TrickRules, suits: readonly string[]): string[] =>
  [dealing, beforePlay, playing, scoring]
    .map((part) => part(rules, suits).filter(Boolean).join(' '))
    .filter(Boolean);
