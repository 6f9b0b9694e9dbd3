import type { CardSet } from '@cards/deck';
import { cardGame, type Action, type CardGame, type Table } from '@cards/flow';

type FreePile = 'stock' | 'discard' | 'hand' | 'laid';

const HAND = 5;

const lift = (card: FreePile, to: FreePile, label: string): Action<Table<FreePile>, FreePile> => ({
  name: `${card} to ${to}`,
  card,
  to,
  label,
});

/** A table with no rules, for one to six: the cards are dealt, and each player in turn moves them as they like. */
export const freeTable = (deck: CardSet<unknown>): CardGame =>
  cardGame({
    id: 'free-table',
    seats: { min: 1, max: 6 },
    deck: deck as CardSet<Record<string, number>>,
    piles: {
      stock: { kind: 'face-down', label: 'Deck', refill: 'discard' },
      discard: { kind: 'face-up', label: 'Discards' },
      hand: 'hand',
      laid: 'spread',
    },
    steps: [
      (table) => table.deal('hand', Math.min(HAND, Math.floor(deck.cards.length / table.seats.length))),
      {
        inTurn: {
          ask: 'Move any card',
          again: true,
          pass: 'End turn',
          choices: [
            lift('hand', 'laid', 'Play'),
            lift('hand', 'discard', 'Discard'),
            lift('laid', 'discard', 'Discard'),
            lift('laid', 'hand', 'Take back'),
            lift('discard', 'hand', 'Take'),
            { draw: 'stock', label: 'Draw' },
            { pick: ['finish'], label: () => 'End game', do: (table) => table.end([]) },
          ],
        },
        until: () => false,
      },
    ],
  });
