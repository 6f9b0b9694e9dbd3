import { rankOf, suitOf, type Card } from '@cards/deck';
import { cardGame } from '@cards/flow';

const matches = (card: Card, top: Card): boolean =>
  suitOf(card) === suitOf(top) || rankOf(card) === rankOf(top);

export const game = cardGame({
  id: 'my-game',
  seats: { min: 2, max: 5 },
  piles: { stock: 'face-down', discard: 'face-up', hand: 'hand' },
  scoring: { unit: 'Cards left', best: 'low' },
  steps: [
    (table) => {
      table.deal('hand', 5);
      table.move('stock', 'discard');
    },
    {
      inTurn: {
        ask: 'Play a card, or draw',
        choices: [
          {
            card: 'hand',
            to: 'discard',
            rules: [
              {
                only: (table, card) => matches(card, table.top('discard')!),
                because: 'Match the suit or the rank',
              },
            ],
          },
          { draw: 'stock' },
        ],
      },
      until: (table) => !table.top('stock') || table.seats.some((seat) => !table.top('hand', seat)),
    },
    { inTurn: (table) => table.score(table.seat, table.hand.length) },
  ],
});
