import type { Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { areAllies, part, type Part, type TrickTable } from './part.js';
import { bookOf, type RuleBook } from './rule-book.js';
import type { TableRules, TrickRules } from './rules.js';
import { bagsOf, type Deal, type Side } from './scoring.js';

/** Saves of revision 0 were scored that way, unless their game has a version that says otherwise. */
function countsNilTricks(book: RuleBook, table: TrickTable): boolean {
  const { nilTricksCount, version, bidding } = book.at(table) as TrickRules;
  return bidding?.none !== 'nil' || (nilTricksCount ?? (table.revision === 0 && version === undefined));
}

function sideAt(book: RuleBook, table: TrickTable, first: Seat): Side {
  const { vars } = table;
  const seats = table.seats.filter((seat) => areAllies(table, seat, first));
  const sum = (values: readonly (number | null)[] = []): number =>
    seats.reduce((total, seat) => total + (values[seat] ?? 0), 0);
  const isMaker = seats.includes(vars.maker!);
  const aside = isMaker && vars.hasWidow ? table.disclose(table.cards('stock').toSorted()) : [];
  return {
    seats,
    tricks: sum(vars.tricks),
    points: aside.reduce((total, card) => total + book.of(table, card).points, sum(vars.points)),
    melds: sum(vars.melds),
    bid: vars.bid ? (isMaker && Number(vars.bid)) || 0 : sum(vars.bids),
    bags: vars.bags?.[first] ?? 0,
    cards: seats
      .reduce<readonly Card[]>((cards, seat) => cards.concat(table.cards('won', seat)), [])
      .concat(aside),
    players: seats.map((seat) => ({
      bid: vars.bids?.[seat] ?? null,
      tricks: vars.tricks[seat]!,
      isBlind: vars.blind?.includes(seat) ?? false,
    })),
    isMaker,
    isAlone: isMaker && (vars.sitter !== null || (Boolean(vars.bid) && seats.length === 1)),
  };
}

/** Scores each side by `score`, and shows the arithmetic. Allies with no teams each get their side's score. */
export function scoreDeal(rules: TableRules = {}): Part {
  const book = bookOf(rules);
  return part({}, (table) => {
    const { vars } = table;
    const { points, bidding, score } = book.at(table);
    const firsts = table.seats.filter(
      (seat) => table.seats.find((other) => areAllies(table, other, seat)) === seat,
    );
    const sides = firsts.map((seat) => sideAt(book, table, seat));
    const deal: Deal = {
      sides,
      tricks: vars.size!,
      trump: vars.trump,
      contract: vars.bid ?? null,
      doubled: vars.doubled ?? 0,
      nilTricksCount: countsNilTricks(book, table),
      pointsOf: (card: Card) => book.of(table, card).points,
    };
    for (const side of sides) {
      const { seats } = side;
      const total = score ? score(side, deal) : points ? side.points : side.tricks;
      for (const seat of seats) if (seat < table.totals.length) table.score(seat, total);
      const plain = {
        phrase: points ? 'sum.points' : 'sum.tricks',
        taken: side.points,
        tricks: side.tricks,
      };
      for (const { phrase, ...values } of table.isWatched ? (score?.explain?.(side, deal) ?? [plain]) : [])
        table.explain(phrase, { seat: seats[0], seats, points: total, ...values });
      if (bidding) vars.bags![seats[0]!]! += bagsOf(side, deal);
    }
  });
}
