import type { Card } from '@cards/deck';
import { cardGame, playOf, type FlowMove } from '@cards/flow';
import type { Seat } from '@parlour/core';
import { guests, heldBy, rankOf, type MasqueTable } from './cards.js';

/** Undefined if the card is played at nobody, or there is nobody to play it at. */
function targetsOf(table: MasqueTable, card: Card): Seat[] | undefined {
  const { chooses } = guests.of(card);
  const others = table.others.filter((seat) => table.top('shown', seat) !== 'chaperone');
  if (chooses === 'anyone') return [...others, table.seat];
  return chooses && others.length > 0 ? others : undefined;
}

function scoreRound(table: MasqueTable): void {
  const isAlone = table.active.length === 1;
  const best = Math.max(...table.active.map((seat) => rankOf(heldBy(table, seat))));
  const winners = table.active.filter((seat) => rankOf(heldBy(table, seat)) === best);
  const card = heldBy(table, winners[0]!);
  for (const seat of table.active) table.move(['hand', seat], ['shown', seat]);
  for (const seat of winners) table.score(seat, 1);
  table.explain(isAlone ? 'last-in' : 'highest', { seats: winners, card });
}

/** Keeps the higher card, and fences only with a good one. */
function advise({ hand, seat }: MasqueTable, moves: readonly FlowMove[]): FlowMove {
  const worthOf = (move: FlowMove): number => {
    const { card, target } =
      typeof move === 'string' ? { card: move, target: undefined } : (move as { card: Card; target: Seat });
    const kept = rankOf(hand[0] === card ? hand[1]! : hand[0]!);
    return card === 'host'
      ? -20
      : kept - (card === 'fencer' && kept < 5 ? 9 : 0) - (target === seat ? 15 : 0);
  };
  return moves.reduce((best, move) => (worthOf(move) > worthOf(best) ? move : best));
}

/** A short game of deduction for two to six. */
export const masque = /* @__PURE__ */ cardGame({
  id: 'masque',
  seats: { min: 2, max: 6 },
  deck: guests,
  options: { target: { kind: 'number', label: 'Rounds to win', whole: true, min: 1, default: 3 } },
  piles: {
    stock: { kind: 'face-down', label: 'Stock' },
    spare: { kind: 'face-down', label: 'Spare' },
    hand: 'hand',
    shown: 'spread',
    aside: 'secret',
  },
  scoring: { unit: 'Rounds', target: ({ target }) => target },
  steps: {
    eachDeal: [
      (table) => {
        table.move('stock', 'spare');
        table.deal('hand', 1);
      },
      {
        inTurn: [
          (table) => table.draw(),
          {
            ask: 'Play one of your guests',
            choices: [
              {
                card: 'hand',
                to: 'shown',
                rules: [
                  {
                    if: ({ hand }) => hand.includes('juggler') || hand.includes('dancer'),
                    must: (_, card) => card === 'diva',
                    because: 'The Diva will not share a hand with that guest',
                  },
                ],
                target: targetsOf,
                then: (card, target) =>
                  guests.of(card).chooses && target === undefined ? [] : playOf(card, target),
              },
            ],
            advice: advise,
          },
        ],
        until: (table) => table.active.length === 1 || table.cards('stock').length === 0,
      },
      scoreRound,
    ],
  },
  phrases: {
    named: '',
    right: '{seat} {seat|name|names} the {card}, and {seat|are|is} right.',
    wrong: '{seat} {seat|name|names} the {card}, and {seat|are|is} wrong.',
    level: 'Their cards are level.',
    'last-in': '{seats} {seats|are|is} the last one in.',
    highest: 'The stock has run out, and {seats} {seats|hold|holds} the highest card: the {card}.',
  },
});
