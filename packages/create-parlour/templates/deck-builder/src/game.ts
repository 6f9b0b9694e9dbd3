import { cardSet } from '@cards/deck';
import { cancel, cardGame, draw, playOf } from '@cards/flow';

// prettier-ignore
const cards = cardSet({
  penny: { count: 40, cost: 0, type: 'Money', icon: 'coin', coins: 1 },
  florin: { count: 20, cost: 3, type: 'Money', icon: 'coin', coins: 2 },
  farm: { count: 8, cost: 6, type: 'Land', icon: 'house', points: 3 },
  mill: { count: 8, cost: 4, type: 'Work', icon: 'sun', text: 'Draw three cards.' },
  raid: { count: 8, cost: 4, type: 'Work', icon: 'sword', text: 'Each other player discards down to three.' },
  wall: { count: 8, cost: 2, type: 'Work', icon: 'shield', text: 'Draw a card. Reveal this to stop a Raid.' },
  echo: { count: 8, cost: 4, type: 'Work', icon: 'speech', text: 'Play a Work from your hand twice.' },
}, { stats: { coins: 'coin', points: 'star' } });

const works = {
  only: (_: unknown, card: string) => cards.of(card).type === 'Work',
  because: 'It is not a Work',
};

export const game = cardGame({
  id: 'my-game',
  seats: { min: 2, max: 4 },
  deck: cards,
  piles: {
    supply: { kind: 'market', start: 'rest' },
    deck: { kind: 'deck', start: { penny: 7 }, refill: 'discard' },
    hand: 'hand',
    played: 'spread',
    discard: 'discard',
  },
  vars: { coins: 0 },
  scoring: {},
  effects: {
    mill: { play: draw(3) },
    raid: {
      play: {
        eachOther: {
          event: 'raided',
          do: { ask: 'Discard down to three', choices: [{ cards: 'hand', downTo: 3, to: 'discard' }] },
        },
      },
    },
    wall: { play: draw(1), triggers: [{ when: 'raided', from: 'hand', do: cancel }] },
    echo: {
      play: {
        ask: 'Play which Work twice?',
        choices: [
          { card: 'hand', to: 'played', rules: [works], then: (card) => [playOf(card), playOf(card)] },
        ],
      },
    },
  },
  steps: [
    { inTurn: draw(5) },
    {
      inTurn: [
        {
          ask: 'Play a Work',
          pass: 'Go on',
          choices: [{ card: 'hand', to: 'played', rules: [works], then: playOf }],
        },
        (table) => {
          table.move('hand', 'played', 'all');
          table.vars.coins = table.sum('played', 'coins');
        },
        {
          ask: 'Buy a card',
          pass: 'Buy nothing',
          choices: [
            {
              card: 'supply',
              to: 'discard',
              rules: [
                {
                  only: (table, card) => table.value(card, 'cost') <= table.vars.coins,
                  because: 'It costs too much',
                },
              ],
              do: (table, card) => table.score(table.seat, table.value(card, 'points')),
            },
          ],
        },
        (table) => {
          table.move('played', 'discard', 'all');
          table.vars.coins = 0;
        },
        draw(5),
      ],
      until: (table) => table.soldOut('supply').includes('farm') || table.soldOut('supply').length >= 4,
    },
  ],
  look: { resources: ({ seat, inTurn, vars }) => (seat === inTurn ? { coin: vars.coins } : undefined) },
});
