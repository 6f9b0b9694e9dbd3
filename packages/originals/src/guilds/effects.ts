// What the cards do. Their texts are in cards.csv.
import type { Card } from '@cards/deck';
import { cancel, draw, playOf, using, type CardRule, type Effects, type Step } from '@cards/flow';
import { leastUseful, useOf, worthOf } from './advice.js';
import { costingUpTo, isMoney, onlyWorks, type GuildPile, type GuildTable } from './cards.js';

type GuildStep = Step<GuildTable, GuildPile>;

const onlyMoney: CardRule<GuildTable> = { only: (_, card) => isMoney(card), because: 'It must be money' };

const plus = ({ plays = 0, buys = 0, coins = 0 }): GuildStep => [
  ({ vars }) =>
    Object.assign(vars, { plays: vars.plays + plays, buys: vars.buys + buys, coins: vars.coins + coins }),
];
const attack = (steps: GuildStep): GuildStep => ({ eachOther: { event: 'attacked', do: steps } });

const gainUpTo = (cost: number, to: GuildPile = 'discard', ...rules: CardRule<GuildTable>[]): GuildStep => ({
  ask: { phrase: 'Gain a card that costs up to {cost}', cost },
  choices: [{ card: 'supply', to, rules: [costingUpTo(() => cost), ...rules] }],
  advice: (table, moves) =>
    moves.toSorted((a, b) => worthOf(table, b as Card) - worthOf(table, a as Card))[0],
});

const trade = (more: number, to?: GuildPile, ...rules: CardRule<GuildTable>[]): GuildStep => ({
  ask: 'Trash a card',
  choices: [
    {
      card: 'hand',
      to: 'trash',
      rules,
      says: 'trashed',
      then: (card) =>
        using(
          (table) => table.value(card, 'cost') + more,
          (cost) => gainUpTo(cost, to, ...rules),
        ),
    },
  ],
  advice: (table, moves) => leastUseful(table.hand).find((card) => moves.includes(card)),
});

// prettier-ignore
export const effects: Readonly<Record<Card, Effects<GuildTable, GuildPile>>> = {
  printer: { play: draw(3) },
  locksmith: {
    play: draw(2),
    triggers: [{ when: 'attacked', from: 'hand', do: cancel }],
  },
  sweep: {
    play: {
      ask: 'Trash up to three cards', pass: 'Trash none',
      choices: [{ cards: 'hand', to: 'trash', count: { min: 1, max: 3 }, label: 'Trash', says: 'trashed' }],
      advice: ({ hand }) => (hand.includes('fine') ? ['fine'] : hand.includes('stall') ? ['stall'] : 'pass'),
    },
  },
  sorter: {
    play: [plus({ plays: 1 }), {
      ask: 'Discard any cards', pass: 'Keep all',
      choices: [{ cards: 'hand', to: 'discard', label: 'Discard', then: (cards) => draw(cards.length) }],
      advice: ({ hand }) => (hand.some((card) => useOf(card) <= 0) ? hand.filter((card) => useOf(card) <= 0) : 'pass'),
    }],
  },
  porter: { play: [draw(1), plus({ plays: 2 })] },
  cooper: { play: plus({ buys: 1, coins: 2 }) },
  carpenter: { play: gainUpTo(4) },
  surveyor: {
    play: [plus({ plays: 1 }), (table) => table.draw(3, 'deck', 'aside'), {
      ask: 'Put them in order, the top card first', choices: [{ order: 'aside', to: 'deck' }],
      advice: (table) => leastUseful(table.cards('aside')).reverse(),
    }, draw(1)],
  },
  tinker: { play: trade(2) },
  foreman: {
    play: {
      ask: 'Play which card twice?', pass: 'None',
      choices: [{ card: 'hand', to: 'played', rules: [onlyWorks], then: (card) => [playOf(card), playOf(card)] }],
      advice: (_, moves) => moves[0],
    },
  },
  broker: {
    play: plus({ buys: 1, coins: 1 }),
    lasting: { cost: (_, cost) => Math.max(0, cost - 1) },
  },
  ostler: {
    play: [plus({ plays: 1 }), {
      ask: 'Put a discard on your deck', pass: 'None', choices: [{ card: 'discard', to: 'deck', says: 'put-back' }],
      advice: (table) => leastUseful(table.cards('discard')).findLast((card) => useOf(card) > 1) ?? 'pass',
    }, draw(1)],
  },
  bailiff: {
    play: [plus({ coins: 2 }), attack({
      ask: 'Discard down to three cards', choices: [{ cards: 'hand', downTo: 3, to: 'discard', label: 'Discard' }],
      advice: ({ hand }) => leastUseful(hand).slice(0, hand.length - 3),
    })],
  },
  fence: {
    play: [plus({ coins: 2 }), attack({ if: ({ hand }) => hand.length >= 5, do: {
      ask: 'Pick a card blind', seat: ({ owner }) => owner,
      choices: [{ card: ({ event }) => ['hand', event.seat], to: ({ event }) => ['discard', event.seat], says: 'filched' }],
    } })],
  },
  grocer: { play: [draw(1), plus({ plays: 1, buys: 1, coins: 1 })] },
  glazier: { play: [draw(2), plus({ plays: 1 })] },
  brewer: { play: plus({ plays: 2, buys: 1, coins: 2 }) },
  assayer: { play: trade(3, 'hand', onlyMoney) },
  courier: {
    play: plus({ buys: 1, coins: 2 }),
    triggers: [{ when: 'bought', if: (table) => table.top('discard') === table.event.card, do: {
      ask: 'Put it on your deck?', pass: 'No',
      choices: [{ pick: ['yes'], do: (table) => table.move('discard', 'deck') }],
      advice: ({ event }) => (useOf(event.card!) > 1 ? 'yes' : 'pass'),
    } }],
  },
  notary: {
    play: [draw(2), attack({ if: (table) => table.cards('supply').includes('fine'), do: (table) => {
      table.say('gained', { cards: table.move('supply', 'discard', ['fine']) });
    } })],
  },
};
