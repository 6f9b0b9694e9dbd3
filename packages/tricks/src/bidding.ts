import type { Seat } from '@parlour/core';
import { adviseBid } from './advice.js';
import { part, type Part, type TrickStep, type TrickTable } from './part.js';
import { swapCards } from './passing.js';
import { bookOf } from './rule-book.js';
import type { TableRules } from './rules.js';

/** Each player says once how many tricks they will take, as `bidding` allows. */
export function bidTricks(rules: TableRules = {}): Part {
  const book = bookOf(rules);
  function bidsOpen(table: TrickTable): string[] {
    const { seat, vars, hand } = table;
    const { none, hook } = book.at(table).bidding!;
    const total = (counts: (other: number) => boolean): number =>
      vars.bids!.reduce<number>((sum, bid, other) => sum + (counts(other) ? (bid ?? 0) : 0), 0);
    const most = hand.length - total((other) => table.sideOf(other) === table.sideOf(seat));
    const barred = hook && seat === table.dealer ? hand.length - total(() => true) : -1;
    return Array.from({ length: most + 1 }, (_, bid) => bid)
      .filter((bid) => bid !== barred && (bid > 0 || none || most === 0))
      .map((bid) => (bid === 0 && none === 'nil' ? 'nil' : String(bid)));
  }
  const round: TrickStep = {
    inTurn: {
      ask: 'ask.bid',
      choices: [
        {
          if: ({ seat, vars }) => vars.bids![seat] === null,
          pick: bidsOpen,
          because: 'That bid is not open to you',
          says: 'bid',
          do: (table, word) => (table.vars.bids![table.seat] = word === 'nil' ? 0 : Number(word)),
        },
      ],
      advice: (table, bids) => adviseBid(book, table, bids),
    },
  };
  const begin = ({ vars, seats }: TrickTable): void => {
    vars.bids = seats.map((seat) => (vars.blind?.includes(seat) ? 0 : null));
  };
  const swap = (seat: Seat): TrickStep =>
    swapCards({
      cards: 2,
      from: () => seat,
      toGive: (table) =>
        table.hand.toSorted(
          (a, b) => (table.seat === seat ? -1 : 1) * (book.of(table, a).power - book.of(table, b).power),
        ),
    });
  return part(
    {},
    {
      if: (table) => Boolean(book.at(table).bidding),
      do: [begin, round, { forEach: ({ vars }: TrickTable) => vars.blind ?? [], then: swap }],
    },
  );
}

const FAR_BEHIND = 100;

/** Before the deal, under `blindNil`: one player of a side that is far behind may bid nil unseen. */
export function bidBlind(rules: TableRules = {}): Part {
  const book = bookOf(rules);
  const gapOf = (table: TrickTable): number =>
    Math.max(...table.totals) - table.totals[table.sideOf(table.seat)]!;
  const ask: TrickStep = {
    ask: 'ask.blind',
    choices: [
      {
        if: (table) =>
          gapOf(table) >= FAR_BEHIND &&
          !table.vars.blind!.some((seat) => table.sideOf(seat) === table.sideOf(table.seat)),
        pick: ['look', 'blind-nil'],
        label: (_, word) => `answer.${word}`,
        do: ({ seat, vars }, word) => void (word === 'blind-nil' && vars.blind!.push(seat)),
      },
    ],
    advice: (table) => (gapOf(table) >= 3 * FAR_BEHIND ? 'blind-nil' : 'look'),
  };
  return part(
    {},
    { if: (table) => Boolean(book.at(table).blindNil), do: part({ blind: [] }, { inTurn: ask }) },
  );
}
