import type { Card } from '@cards/deck';
import { part, type Part, type TrickTable } from './part.js';
import { likelySets } from './passing.js';
import { bookOf } from './rule-book.js';
import type { TableRules } from './rules.js';

/** The maker takes the cards that were not dealt, and puts as many aside. Their points count for the maker. */
export function takeWidow(rules: TableRules = {}, { isShown = false } = {}): Part {
  const book = bookOf(rules);
  const spare = (table: TrickTable): number =>
    table.hand.length - table.cards('hand', table.after(table.seat)).length;
  const weakestFirst = (table: TrickTable): Card[] =>
    table.hand.toSorted((a, b) => book.of(table, a).power - book.of(table, b).power);
  return part(
    { hasWidow: true },
    {
      as: ({ vars }) => vars.maker!,
      do: [
        (table) => {
          if (isShown) table.reveal('stock');
          table.move('stock', 'hand', 'all');
          table.say('took-widow');
        },
        {
          ask: (table) => ({ phrase: 'ask.bury', count: spare(table) }),
          choices: [
            {
              if: (table) => spare(table) > 0,
              cards: 'hand',
              to: 'stock',
              count: spare,
              label: 'pass.aside',
              likely: (table) => likelySets(weakestFirst(table), spare(table)),
            },
          ],
          advice: (_, sets) => sets[0],
        },
      ],
    },
  );
}
