import { cardGame, type CardGame } from '@cards/flow';
import { bidBlind, bidTricks } from './bidding.js';
import { orderUp } from './calling.js';
import { dealHands } from './dealing.js';
import type { TrickPile, TrickTable, TrickVars } from './part.js';
import { passCards } from './passing.js';
import { playTricks } from './play.js';
import { bookOf } from './rule-book.js';
import type { TrickOptions, TrickRules } from './rules.js';
import { scoreDeal } from './score-deal.js';
import { trickTable } from './trick-table.js';
import { describeRules } from './words.js';

/** So that a game whose scores keep falling still ends. */
export const MOST_DEALS = 100;

const targetOf = (options: object): number | undefined => (options as { target?: number }).target;

/** A whole game from the rules of a trick-taking one: the usual parts, in the usual order. */
export function trickGame<House extends string = never>(
  rules: TrickRules<House>,
): CardGame<TrickVars, TrickOptions<House>> {
  const { id, version, migrate, seats, teams, best, to, layout } = rules;
  if (id === undefined || seats === undefined)
    throw new RangeError(
      `In the rules of a trick-taking game, ${id === undefined ? 'id' : 'seats'} is missing`,
    );
  const book = bookOf(rules);
  const base = trickTable(rules);

  function isOver(table: TrickTable): boolean {
    const [target, { length = 1, bidding: bids }] = [targetOf(table.options), book.at(table)];
    if (target === undefined)
      return table.deals >= (typeof length === 'number' ? length : length(table.seats.length));
    // Where contracts can fail, a side that has lost as much as the target has lost the game.
    const hasCollapsed = Boolean(bids) && Math.min(...table.totals) <= -target;
    return (
      Math.max(...table.totals) >= target || hasCollapsed || (best !== 'low' && table.deals >= MOST_DEALS)
    );
  }

  const parts = [bidBlind, dealHands, passCards, orderUp, bidTricks, playTricks, scoreDeal];
  const game = cardGame<TrickPile, TrickVars, object>({
    ...base,
    ...{ id, version, migrate, seats, teams },
    options: {
      ...(to !== undefined && { target: { kind: 'number', label: 'Play to', min: 1, default: to } }),
      ...base.options,
    },
    scoring: { best, target: targetOf },
    steps: [
      {
        eachDeal: parts.map((make) => make(rules)),
        until: isOver,
        // Where a card leads, it makes no odds who deals.
        dealer: rules.firstLead ? ({ dealer }) => dealer : undefined,
      },
    ],
    look: { ...base.look, layout, howToPlay: describeRules(rules, book.suits) },
  });
  return game as CardGame<TrickVars, TrickOptions<House>>;
}
