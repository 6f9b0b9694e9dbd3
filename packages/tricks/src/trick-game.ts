import { sortCards, type Card } from '@cards/deck';
import { cardGame, type CardGame, type PileKind } from '@cards/flow';
import type { Words } from '@parlour/core';
import { bidding, calling, dealing, passing } from './before-play.js';
import { checkRules } from './check.js';
import { trickPhrases } from './phrases.js';
import { playing, scoring } from './play.js';
import { RuleBook } from './rule-book.js';
import type { TrickOptions, TrickPile, TrickRules, TrickTable, TrickVars } from './rules.js';
import { describeRules } from './words.js';

/** So that a game whose scores keep falling still ends. */
const MOST_DEALS = 100;

function statusOf(book: RuleBook, table: TrickTable): Words | undefined {
  const { trump, maker, isBroken } = table.vars;
  if (trump === null)
    return isBroken ? { phrase: 'status.broken', suit: book.at(table).mustBreak } : undefined;
  return maker === null
    ? { phrase: 'status.trump', suit: trump }
    : { phrase: 'status.called', suit: trump, seat: maker };
}

function noteOf(book: RuleBook, table: TrickTable): Words | undefined {
  const { seat, vars } = table;
  const { points, bidding: bids } = book.at(table);
  const [bid, tricks] = [vars.bids[seat], vars.tricks[seat]!];
  if (seat === vars.sitter) return 'note.out';
  if (bid !== null)
    return { phrase: bid === 0 && bids?.none === 'nil' ? 'note.nil' : 'note.bid', bid, tricks };
  if (points) return vars.points[seat] ? { phrase: 'note.points', count: vars.points[seat] } : undefined;
  return tricks > 0 ? { phrase: 'note.tricks', count: tricks } : undefined;
}

/** By suit with trumps last, each from low to high. */
function sorted(book: RuleBook, table: TrickTable): Card[] {
  const hand = sortCards(table.hand);
  const suits = hand.map((card) => book.of(table, card).suit).filter((suit) => suit !== table.vars.trump);
  const placeOf = (card: Card): number =>
    1000 * (suits.indexOf(book.of(table, card).suit) + 1 || 100) + book.of(table, card).power;
  return hand.sort((a, b) => placeOf(a) - placeOf(b));
}

/** A whole game from the rules of a trick-taking one. */
export function trickGame<House extends string = never>(
  rules: TrickRules<House>,
): CardGame<TrickVars, TrickOptions<House>> {
  const { id, version, migrate, seats, teams, deck, best, to, layout, houseRules = {} } = rules;
  const book = new RuleBook(rules);
  checkRules(rules, book.deck);
  const targetOf = (options: object): number | undefined => (options as { target?: number }).target;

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

  const piles: Partial<Record<TrickPile, PileKind>> = {
    hand: 'hand',
    ...(book.mayHave(({ pass }) => pass) && { pass: 'secret' }),
    trick: 'played',
    won: 'won',
    ...(book.mayHave(({ trump }) => trump === 'upcard' || trump === 'called') && { upcard: 'face-up' }),
  };
  const game = cardGame<TrickPile, TrickVars, object>({
    ...{ id, version, migrate, seats, teams, deck: deck ?? book.deck },
    options: {
      ...(to !== undefined && { target: { kind: 'number', label: 'Play to', min: 1, default: to } }),
      ...Object.fromEntries(
        Object.entries<{ label?: string; help?: string }>(houseRules).map(([name, { label, help }]) => [
          name,
          { kind: 'toggle', label, help, default: false },
        ]),
      ),
    },
    piles: piles as Record<TrickPile, PileKind>,
    // prettier-ignore
    vars: (all) => ({
      trump: null, size: 0, way: 0, bids: all.map(() => null), maker: null, sitter: null, refused: null, leader: 0,
      trick: null, isBroken: false, played: 0, tricks: all.map(() => 0), points: all.map(() => 0), bags: all.map(() => 0),
    }),
    keep: ['way', 'bags'],
    scoring: { best, target: targetOf },
    steps: [
      {
        eachDeal: [dealing(book), passing(book), calling(book), bidding(book), playing(book), scoring(book)],
        until: isOver,
        // Where a card leads, it makes no odds who deals.
        dealer: rules.firstLead ? ({ dealer }) => dealer : undefined,
      },
    ],
    look: {
      layout,
      howToPlay: describeRules(rules, book.suits),
      status: (table) => statusOf(book, table),
      note: (table) => noteOf(book, table),
      sort: (table) => sorted(book, table),
    },
    phrases: trickPhrases,
  });
  return game as CardGame<TrickVars, TrickOptions<House>>;
}
