import type { Card } from '@cards/deck';
import { adviceBot, type FlowMove } from '@cards/flow';
import type { Bot, Level, Situation } from '@parlour/core';
import { COMPASS, isVulnerable } from './contract.js';
import { bridge } from './game.js';
import { isCard } from './hands.js';
import { imaginer, playIn, type BridgeView } from './imagine.js';
import { openingLead } from './opening-lead.js';
import { duplicateScore } from './score.js';
import { OutOfTime } from './solver/search.js';
import { valueCards } from './solver/solve.js';
import { contractOf } from './table.js';

type Turn = Situation<FlowMove, BridgeView>;

/** The most deals that each level imagines for a card. */
const DEALS: Readonly<Record<Level, number>> = { easy: 1, normal: 6, hard: 40 };
/** Milliseconds, where the host sets no limit, and the share of them that may go on solving. */
const [USUAL_TIME, SOLVING] = [1000, 0.92];
/** In points: what a trick is worth beyond its score, and what the usual card is given as a head start. */
const [TRICK, HABIT] = [20, 25];
/** In points a deal: a review lets a smaller loss pass. */
const NOTICEABLE = 40;

/** Each card's worth to its side, in points summed over some imagined deals. */
function weighCards(
  { view, seat, random, time }: Turn,
  most: number,
  mayHurry: boolean,
): { sums: Record<Card, number>; count: number } {
  const deadline = performance.now() + SOLVING * (time ?? (mayHurry ? USUAL_TIME : Infinity));
  const { vars } = view;
  const [{ play }, imagine, contract] = [playIn(view), imaginer(view, random), contractOf(vars)];
  const [isDeclaring, left] = [seat % 2 === vars.maker! % 2, 13 - vars.played!];
  function worthOf(tricks: number): number {
    const declarers = play.tricks[vars.maker! % 2]! + (isDeclaring ? tricks : left - tricks);
    return (
      TRICK * tricks +
      (isDeclaring ? 1 : -1) * duplicateScore(contract, isVulnerable(vars.vulnerable, vars.maker!), declarers)
    );
  }
  const sums: Record<Card, number> = {};
  let count = 0;
  try {
    for (; count < most && performance.now() < deadline; count++) {
      const position = {
        hands: imagine(),
        strain: contract.strain,
        leader: COMPASS[play.leader]!,
        trick: play.trick,
      };
      for (const [card, tricks] of Object.entries(
        valueCards(position, { deadline, mostLost: left > 9 ? 1 : 3 }),
      ))
        sums[card] = (sums[card] ?? 0) + worthOf(tricks);
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return { sums, count };
}

const bestOf = (sums: Record<Card, number>): Card =>
  Object.keys(sums).reduce((best, card) => (sums[card]! > sums[best]! ? card : best));

/**
 * Bids by the standard system, and plays the card that does best in imagined deals that fit the auction, each
 * solved exactly. It thinks for its host's `time`, or else through `deals` of them, or else for up to a second.
 */
export function bridgeBot({ deals }: { readonly deals?: number } = {}): Bot<FlowMove, BridgeView> {
  const advise = adviceBot(bridge);
  function choose(turn: Turn): FlowMove {
    const { view, seat, moves, level = 'hard' } = turn;
    if (moves.length === 1) return moves[0]!;
    if (moves.includes('claim')) return 'claim';
    if (!isCard(moves[0])) return advise(turn);
    const isFirst = view.vars.played === 0 && !view.vars.trick;
    const usual = isFirst ? openingLead(moves as Card[], seat, view.vars) : (advise(turn) as Card);
    const { sums, count } = weighCards(turn, deals ?? DEALS[level], deals === undefined);
    if (count === 0) return usual;
    // The fewer the deals, the more a rule of thumb is worth beside them, and most of all on the opening lead.
    sums[usual]! += isFirst ? 4 * HABIT : HABIT;
    return bestOf(sums);
  }
  const regret: Bot<FlowMove, BridgeView>['regret'] = (turn, move) => {
    if (!isCard(move) || turn.moves.length === 1) return undefined;
    const { sums, count } = weighCards(turn, deals ?? DEALS.hard, deals === undefined);
    if (count < DEALS.normal) return undefined;
    const better = bestOf(sums);
    const cost = (sums[better]! - sums[move]!) / count;
    return cost >= NOTICEABLE ? { better, cost } : undefined;
  };
  return Object.assign(choose, { regret });
}
