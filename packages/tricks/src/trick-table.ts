import { sortCards, type Card, type CardSet } from '@cards/deck';
import type { Look, PileKind, PileSpec } from '@cards/flow';
import type { Option, Phrases, Seat, Words } from '@parlour/core';
import type { TrickPile, TrickTable, TrickVars } from './part.js';
import { trickPhrases } from './phrases.js';
import { TRUMP } from './rank.js';
import { bookOf, type RuleBook } from './rule-book.js';
import type { TableRules } from './rules.js';

function statusOf(book: RuleBook, table: TrickTable): Words | undefined {
  const { trump: suit, maker: seat, isBroken, bid } = table.vars;
  if (bid) return { phrase: suit === null ? 'status.bid' : 'status.contract', suit, seat, bid };
  if (suit === null)
    return isBroken ? { phrase: 'status.broken', suit: book.at(table).mustBreak } : undefined;
  return seat === null ? { phrase: 'status.trump', suit } : { phrase: 'status.called', suit, seat };
}

function noteOf(book: RuleBook, table: TrickTable): Words | undefined {
  const { seat, vars } = table;
  const { points, bidding } = book.at(table);
  const [bid, tricks] = [vars.bids?.[seat] ?? null, vars.tricks[seat]!];
  if (seat === vars.sitter) return 'note.out';
  if (vars.melds) return { phrase: 'note.melds', melds: vars.melds[seat], points: vars.points[seat] };
  const call = vars.size === undefined ? vars.calls?.[vars.callers!.lastIndexOf(seat)] : undefined;
  if (call) return call === 'pass' ? 'note.passed' : { phrase: 'note.offer', bid: call };
  if (bid !== null)
    return { phrase: bid === 0 && bidding?.none === 'nil' ? 'note.nil' : 'note.bid', bid, tricks };
  if (points) return vars.points[seat] ? { phrase: 'note.points', count: vars.points[seat] } : undefined;
  return tricks > 0 ? { phrase: 'note.tricks', count: tricks } : undefined;
}

/** The suits of a pile with trumps last, each from low to high. */
function bySuit(book: RuleBook, table: TrickTable, pile: TrickPile): Card[][] {
  const cards = sortCards(table.cards(pile)).sort(
    (a, b) => book.of(table, a).power - book.of(table, b).power,
  );
  const isTrumps = ([card]: Card[]): number => Number(book.of(table, card!).power >= TRUMP);
  return [...new Set(sortCards(cards).map((card) => book.of(table, card).suit))]
    .map((suit) => cards.filter((card) => book.of(table, card).suit === suit))
    .sort((a, b) => isTrumps(a) - isTrumps(b));
}

/** The fields of a `cardGame` that the parts need. */
export interface TrickSetup {
  readonly deck: readonly Card[] | CardSet;
  readonly options: Readonly<Record<string, Option>>;
  readonly piles: Readonly<Record<TrickPile, PileKind | PileSpec>>;
  readonly vars: (seats: readonly Seat[]) => TrickVars;
  readonly keep: readonly (keyof TrickVars)[];
  readonly look: Look<TrickTable, object>;
  readonly phrases: Phrases;
}

/** The piles, variables, options, look and phrases of a game that is made of parts. Spread it into `cardGame`. */
export function trickTable(rules: TableRules = {}): TrickSetup {
  const book = bookOf(rules);
  const [hasPass, hasBids, hasDummy] = (['pass', 'bidding', 'dummy'] as const).map((name) =>
    book.mayHave((some) => some[name]),
  );
  const houseRules = Object.entries(rules.houseRules ?? {}).map(([name, { label, help }]) => [
    name,
    { kind: 'toggle', label, help, default: false },
  ]);
  const piles: Partial<TrickSetup['piles']> = {
    hand: 'hand',
    ...(hasPass && { pass: 'secret' }),
    ...(hasDummy && { open: { kind: 'spread', visibility: 'faceUpToTeam', label: 'pile.hand' } }),
    trick: 'played',
    won: 'won',
    ...(book.mayHave(({ trump }) => trump === 'upcard' || trump === 'called') && { upcard: 'face-up' }),
  };
  return {
    deck: rules.deck ?? book.deck,
    options: {
      ...Object.fromEntries(houseRules),
      claims: {
        kind: 'toggle',
        label: 'Claims',
        help: 'Take the last tricks at once when they are sure.',
        default: false,
      },
    },
    piles: piles as TrickSetup['piles'],
    vars: (seats) => ({
      trump: null,
      maker: null,
      sitter: null,
      tricks: seats.map(() => 0),
      points: seats.map(() => 0),
      ...(hasPass && { way: 0 }),
      ...(hasBids && { bags: seats.map(() => 0) }),
    }),
    keep: ['way', 'bags'],
    look: {
      status: (table) => statusOf(book, table),
      note: (table) => noteOf(book, table),
      sort: (table) => bySuit(book, table, 'hand').flat(),
      ...(hasDummy && { openHand: 'open', groups: { open: (table) => bySuit(book, table, 'open') } }),
    },
    phrases: trickPhrases,
  };
}
