// Rules of thumb for the play, as a beginner is taught them. They read one hand, and what all can see.
import type { Card } from '@cards/deck';
import type { FlowMove } from '@cards/flow';
import type { Seat } from '@parlour/core';
import { areAllies, handInTurn, type TrickTable, type TrickVars } from './part.js';
import { beats, TRUMP, type Standing } from './rank.js';
import type { RuleBook } from './rule-book.js';
import type { TableRules } from './rules.js';

function wantsTricks({ best, bidding }: TableRules, { bids, tricks }: TrickVars, seat: Seat): boolean {
  const bid = bids?.[seat] ?? null;
  if (bid === null) return best !== 'low';
  // A nil that has failed has nothing more to lose.
  return bidding?.none === 'zero' ? tricks[seat]! < bid : bid > 0 || tricks[seat]! > 0;
}

/** Whether every card that beats it in its suit has been played. */
const isMaster = ({ lane, higher }: Standing, gone: readonly number[]): boolean =>
  (gone[lane]! & higher) === higher;

/** More than any card's power. */
const PREFERRED = 10_000;
const spent = ({ power, points }: Standing): number => power + 2 * Math.abs(points);

// What it costs to play a card, by what the player is after. The cheapest is played.

function costOfLead(card: Standing, gone: readonly number[], isMaker: boolean): number {
  const isSure = isMaster(card, gone) || (card.power >= TRUMP && isMaker);
  return isSure ? -PREFERRED - card.power : spent(card);
}

/** `after` players have yet to play. A player who needs just this trick wins it with a card that might win another. */
function costOfWinning(
  card: Standing,
  gone: readonly number[],
  isRuff: boolean,
  after: number,
  needsOne: boolean,
): number {
  if (isRuff || after === 0) return (needsOne ? -card.power : spent(card)) - PREFERRED;
  if (isMaster(card, gone)) return -2 * PREFERRED;
  // Third hand plays high.
  return (after === 1 || needsOne ? -card.power : spent(card)) - PREFERRED;
}

function costOfDucking(card: Standing, best: Standing, after: number): number {
  if (!beats(card, best)) return -PREFERRED - card.power - 2 * card.points;
  return after === 0 ? 2 * card.points - card.power : spent(card);
}

export function advisePlay(book: RuleBook, table: TrickTable, moves: readonly FlowMove[]): FlowMove {
  const { vars } = table;
  const { trick, maker, sitter, bids, tricks } = vars;
  const gone = vars.gone!;
  const seat = handInTurn(table);
  const rules = book.at(table);
  const cards = book.cardsAt(table);
  let wants = wantsTricks(rules, vars, seat);
  const mayClaim = moves[moves.length - 1] === 'claim';
  if (mayClaim && wants && !rules.bidding) return 'claim';

  const best = trick ? cards.get(trick.best)! : undefined;
  const after = table.seats.length - (sitter === null ? 1 : 2) - (trick?.cards ?? 0);
  const needsOne = rules.bidding?.none === 'zero' && bids![seat]! - tricks[seat]! === 1;
  let isPartners = false;
  if (wants && trick) {
    const isAlly = areAllies(table, trick.winner, seat);
    const isWanted = wantsTricks(rules, vars, trick.winner);
    isPartners = isAlly && isWanted && (after === 0 || best!.above <= 1 || isMaster(best!, gone));
    // Leaving the trick to an opponent's nil breaks it.
    if (!isAlly && !isWanted && rules.bidding?.none === 'nil') wants = false;
  }
  let chosen = moves[0]!;
  let lowest = Infinity;
  for (let at = mayClaim ? moves.length - 2 : moves.length - 1; at >= 0; at--) {
    const card = cards.get(moves[at] as Card)!;
    let cost: number;
    if (!best) cost = wants ? costOfLead(card, gone, maker === seat) : spent(card);
    else if (!wants) cost = costOfDucking(card, best, after);
    else if (isPartners || !beats(card, best)) cost = spent(card);
    else cost = costOfWinning(card, gone, card.suit !== trick!.led, after, needsOne);
    if (cost > lowest) continue;
    chosen = moves[at]!;
    lowest = cost;
  }
  return chosen;
}
