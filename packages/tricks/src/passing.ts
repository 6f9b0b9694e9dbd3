import type { Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { byDanger } from './advice.js';
import { part, partnerOf, type Part, type TrickStep, type TrickTable } from './part.js';
import { bookOf } from './rule-book.js';
import type { PassWay, TableRules } from './rules.js';

/** Everybody passes cards at once, as `pass` says. */
export function passCards(rules: TableRules = {}): Part {
  const book = bookOf(rules);
  const countAt = (table: TrickTable): number => book.at(table).pass!.cards;
  function wayAt(table: TrickTable): PassWay {
    const { pass } = book.at(table);
    return pass ? pass.ways[((table.vars.way ?? 0) + table.deals) % pass.ways.length]! : 'none';
  }
  /** There are hundreds of ways to pass. These leave out two of the most dangerous few. */
  function likely(table: TrickTable): Card[][] {
    const few = byDanger(book, table).slice(0, countAt(table) + 2);
    if (few.length < countAt(table) + 2) return [few.slice(0, countAt(table))];
    const passes = [];
    for (let a = 0; a < few.length; a++) {
      for (let b = a + 1; b < few.length; b++) passes.push(few.filter((_, at) => at !== a && at !== b));
    }
    return passes;
  }
  return part(
    {},
    {
      if: (table) => wayAt(table) !== 'none' && countAt(table) <= table.hand.length,
      do: [
        {
          allAtOnce: {
            ask: (table) => ({ phrase: 'ask.pass', count: countAt(table) }),
            choices: [
              {
                cards: 'hand',
                to: 'pass',
                count: countAt,
                likely,
                label: (table) => `pass.${wayAt(table)}`,
                says: 'passed',
              },
            ],
            advice: (_, passes) => passes.at(-1),
          },
        },
        (table) => {
          const places = { left: 1, right: -1, across: table.seats.length >> 1, none: 0 }[wayAt(table)];
          for (const seat of table.seats) {
            const [cards, receiver] = [table.cards('pass', seat), table.after(seat, places)];
            table.move(['pass', seat], ['hand', receiver], 'all');
            table.tell(receiver, 'received', cards);
          }
        },
      ],
    },
  );
}

export interface Swap {
  /** How many go each way. */
  readonly cards: number;
  /** The seat that gives first. Default: the maker's partner. */
  readonly from?: (table: TrickTable) => Seat;
  /** For bots: the hand of `table.seat`, from the card that it would most like to give. */
  readonly toGive: (table: TrickTable) => readonly Card[];
}

/** Some cards, and a few near misses, from a list that starts with the best. */
export function likelySets(ordered: readonly Card[], count: number): Card[][] {
  const first = ordered.slice(0, count - 1);
  return [...new Set(ordered.slice(count - 1, count + 3))].map((last) => [...first, last]);
}

/** A player gives cards to their partner, who looks at them and gives as many back. */
export function swapCards({
  cards,
  from = (table) => partnerOf(table, table.vars.maker!),
  toGive,
}: Swap): Part {
  const give = (seat: (table: TrickTable) => Seat): TrickStep => ({
    seat,
    ask: (table) => ({ phrase: 'ask.give', count: cards, seat: partnerOf(table, table.seat) }),
    choices: [
      {
        cards: 'hand',
        to: (table) => ['hand', partnerOf(table, table.seat)],
        count: cards,
        likely: (table) => likelySets(toGive(table), cards),
        label: 'pass.partner',
        says: 'passed',
      },
    ],
    advice: (_, sets) => sets[0],
  });
  return part(
    {},
    {
      if: (table) => table.hand.length >= cards,
      do: [give(from), give((table) => partnerOf(table, from(table)))],
    },
  );
}
