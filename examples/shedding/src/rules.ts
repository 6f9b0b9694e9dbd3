import { faceOf, rankOf, suitOf, type Card } from '@cards/deck';
import { cardGame, type Table } from '@cards/flow';
import { seasonCards, SEASONS, WILD } from './cards.js';

type SeasonTable = Table<'hand' | 'discard' | 'stock', { season: string }>;

const isWild = (card: Card): boolean => faceOf(card) === WILD;
const matches = (table: SeasonTable, card: Card): boolean =>
  isWild(card) || suitOf(card) === table.vars.season || rankOf(card) === rankOf(table.top('discard')!);

/** When the stock runs out, all of the discards but the top one are shuffled into it. */
function refill(table: SeasonTable): void {
  if (table.cards('stock').length > 0) return;
  table.move('discard', 'stock', table.cards('discard').slice(0, -1));
  table.shuffle('stock');
}

function drawTwo(table: SeasonTable): void {
  const next = table.after(table.seat);
  for (let count = 0; count < 2; count++) {
    refill(table);
    if (table.top('stock')) table.move('stock', ['hand', next]);
  }
  table.say('{seat} {seat|draw|draws} two.', { seat: next });
}

function takeEffect(table: SeasonTable, card: Card): void {
  const rank = rankOf(card);
  table.vars.season = suitOf(card);
  if (table.hand.length === 0) {
    table.say('{seat} {seat|have|has} no cards left.', { seat: table.seat });
    return table.end([table.seat]);
  }
  if (rank === 'turn') table.reverse();
  if (rank === 'two') drawTwo(table);
  if (rank === 'skip' || rank === 'two' || (rank === 'turn' && table.seats.length === 2)) table.skip();
}

const countOf = ({ hand }: SeasonTable, season: string): number =>
  hand.filter((card) => suitOf(card) === season).length;

export const seasons = cardGame({
  id: 'seasons',
  seats: { min: 2, max: 6 },
  deck: seasonCards,
  piles: { stock: 'face-down', discard: 'face-up', hand: 'hand' },
  vars: { season: '' },
  steps: [
    (table) => {
      table.deal('hand', 6);
      table.move('stock', 'discard', [table.cards('stock').findLast((card) => !isWild(card))!]);
      table.vars.season = suitOf(table.top('discard')!);
    },
    {
      inTurn: [
        refill,
        {
          ask: 'Play a card, or draw',
          choices: [
            {
              card: 'hand',
              to: 'discard',
              rules: [{ only: matches, because: 'Match the season or the sign' }],
              do: takeEffect,
            },
            { draw: 'stock', if: (table) => !table.hand.some((card) => matches(table, card)) },
          ],
          advice: (_, moves) => moves.find((move) => !isWild(move as Card)),
        },
        {
          if: ({ vars }) => vars.season === '',
          do: {
            ask: 'Name the season',
            choices: [{ pick: SEASONS, do: ({ vars }, season) => (vars.season = season) }],
            advice: (table) => SEASONS.toSorted((a, b) => countOf(table, b) - countOf(table, a))[0],
          },
        },
      ],
      until: () => false,
    },
  ],
  look: {
    status: ({ vars }) => (vars.season ? `It is ${vars.season}` : undefined),
    note: ({ hand }) => ({ phrase: '{count} {count|card|cards}', count: hand.length }),
  },
});
