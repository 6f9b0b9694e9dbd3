import type { Card, CardSet } from '@cards/deck';
import { arrange, countSeats, type Layout } from '@cards/layout';
import { cardGame, type CardGame } from './game.js';
import type { PileKind, PileSpec } from './rules.js';
import type { Action } from './steps.js';
import type { Table } from './table.js';

export interface FreePlayRules {
  readonly id: string;
  readonly layout: Layout;
  /** Default: the standard 52. */
  readonly deck?: readonly Card[] | CardSet;
  /** Cards dealt to each hand. Default 5. */
  readonly handSize?: number;
}

function pilesOf(layout: Layout, seats: number): Record<string, PileKind | PileSpec> {
  const { spaces } = arrange(layout, {}, { width: 100, height: 100 });
  const piles: Record<string, PileKind | PileSpec> = {};
  for (const { name, source, spread } of spaces) {
    const own = /^(.*)\{seat\}$/.exec(source.name)?.[1];
    if (own === undefined || seats === 0) piles[name] = /^(stock|deck)$/.test(name) ? 'face-down' : spread === 'stack' ? 'face-up' : 'row';
    else piles[own] = own === 'hand' ? 'hand' : 'spread';
  }
  return piles;
}

/** A game with no rules on any table: in their turn, a player moves cards as they like. */
export function freePlay({ id, layout, deck, handSize = 5 }: FreePlayRules): CardGame {
  const seats = countSeats(layout);
  const piles = pilesOf(layout, seats);
  const names = Object.keys(piles);
  // With no place of its own, the pack lies face down on the first stack, or is spread on the first pile.
  const pack = names.find((name) => piles[name] === 'face-down') ?? names.find((name) => piles[name] === 'face-up' && !('hand' in piles && names.length === 2));
  if (pack) piles[pack] = 'face-down';
  const lift = (from: string, to: string): Action<Table> =>
    from === pack ? { draw: from, to, name: `${from} to ${to}` } : { card: from, to, name: `${from} to ${to}` };
  const destinations = names.toSorted((a, b) => Number(b === 'hand') - Number(a === 'hand') || Number(a === pack) - Number(b === pack));
  const moves = names.flatMap((from) => destinations.filter((to) => to !== from).map((to) => lift(from, to)));
  const turnEnds: Action<Table>[] = seats > 1 ? [{ pick: ['next'], label: () => 'End turn' }] : [];
  const keepTurn = (action: Action<Table>): Action<Table> => ({ ...action, do: (table: Table) => table.passTo(table.seat) });

  return cardGame({
    id,
    seats: Math.max(1, seats),
    deck,
    piles,
    look: { layout },
    steps: [
      (table) => {
        const each = Math.floor(table.cards('stock').length / table.seats.length);
        if (piles.hand === 'hand') table.deal('hand', Math.min(handSize, each));
        else if (piles.hand) table.move('stock', 'hand', Math.min(handSize, each));
        const home = pack ?? (piles.hand ? undefined : names[0]);
        if (home) table.move('stock', home, 'all');
      },
      {
        inTurn: {
          ask: 'Move any card',
          choices: [...moves.map(keepTurn), ...turnEnds, { pick: ['finish'], label: () => 'End game', do: (table) => table.end([]) }],
          advice: () => (seats > 1 ? 'next' : 'finish'),
        },
        until: () => false,
      },
    ],
  });
}
