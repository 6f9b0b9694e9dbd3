import { pinochleDeck, rankOf, suitOf, SUITS, type Card } from '@cards/deck';
import { cardGame, type CardGame, type FlowMove } from '@cards/flow';
import { auction } from './auction.js';
import { callTrumps } from './calling.js';
import { dealHands } from './dealing.js';
import { declareMelds } from './melds.js';
import type { TrickTable, TrickVars } from './part.js';
import { swapCards } from './passing.js';
import { pinochleMelds } from './pinochle-melds.js';
import { playTricks } from './play.js';
import type { TableRules, TrickOptions } from './rules.js';
import { scoreDeal } from './score-deal.js';
import { meldsAndPoints } from './scoring.js';
import { MOST_DEALS } from './trick-game.js';
import { trickTable } from './trick-table.js';

const RANKS = ['9', 'J', 'Q', 'K', 'T', 'A'];
/** What a partner usually adds, in melds, tricks and the cards that they pass. */
const PARTNERS_HELP = 130;

const meldedBy = (hand: readonly Card[], trump: string | null): number =>
  pinochleMelds(hand, trump).reduce((sum, { points }) => sum + points, 0);

function worthOf(hand: readonly Card[], trump: string): number {
  const trumps = hand.filter((card) => suitOf(card) === trump);
  const aces = hand.filter((card) => rankOf(card) === 'A');
  const isNearRun = RANKS.slice(1).filter((rank) => trumps.includes(rank + trump)).length === 4;
  return meldedBy(hand, trump) + 16 * trumps.length + 15 * aces.length + (isNearRun ? 50 : 0);
}

function adviseBid(table: TrickTable, calls: readonly FlowMove[]): FlowMove | undefined {
  const limit = PARTNERS_HELP + Math.max(...SUITS.map((suit) => worthOf(table.hand, suit)));
  const isPartners = table.vars.maker === table.after(table.seat, 2);
  return Number(calls[1]) <= limit - (isPartners ? 50 : 0) ? calls[1] : calls[0];
}

/** The maker wants trumps and aces, and gives back whatever is in no meld. */
function toGive({ hand, seat, vars }: TrickTable): Card[] {
  const melded = pinochleMelds(hand, vars.trump).flatMap(({ cards }) => cards);
  function urge(card: Card): number {
    const strength = (suitOf(card) === vars.trump ? 20 : 0) + (rankOf(card) === 'A' ? 12 : 0);
    const kept = melded.includes(card) ? 8 : 0;
    return seat === vars.maker ? -strength - kept - RANKS.indexOf(rankOf(card)) : strength - kept;
  }
  return hand.toSorted((a, b) => urge(b) - urge(a));
}

function pinochleGame(): CardGame<TrickVars, TrickOptions<never>> {
  const rules: TableRules = {
    deck: pinochleDeck(),
    ranks: RANKS,
    leader: 'maker',
    mustTrump: true,
    mustWin: true,
    points: { A: 10, T: 10, K: 10 },
    lastTrick: 10,
    score: meldsAndPoints(),
  };
  const base = trickTable(rules);
  const game = cardGame({
    ...base,
    id: 'pinochle',
    seats: 4,
    teams: 2,
    options: {
      ...base.options,
      target: { kind: 'number', label: 'Play to', min: 1, default: 1500 },
    } as const,
    scoring: { target: ({ target }) => target },
    steps: [
      {
        eachDeal: [
          dealHands(rules),
          auction({ bids: { from: 250, step: 10 }, passIsFinal: true, lastMustBid: true, advice: adviseBid }),
          callTrumps({ worth: worthOf }),
          swapCards({ cards: 4, toGive }),
          declareMelds(pinochleMelds),
          playTricks(rules),
          scoreDeal(rules),
        ],
        until: ({ totals, options, deals }) =>
          totals.some((total) => Math.abs(total) >= options.target) || deals >= MOST_DEALS,
      },
      {
        if: ({ totals, options }) => totals.every((total) => total >= options.target),
        do: (table) => table.end([table.vars.maker! % 2, (table.vars.maker! % 2) + 2]),
      },
    ],
  });
  return game as CardGame<TrickVars, TrickOptions<never>>;
}

/** Pinochle with one pack, for two partnerships. */
export const pinochle = /* @__PURE__ */ pinochleGame();
