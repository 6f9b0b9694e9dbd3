import { cardSet, type Card, type DataSet } from '@cards/deck';
import { cancel, draw, playOf, using, type CardRule, type Effects, type Step, type Table } from '@cards/flow';

export type GuildPile = 'supply' | 'trash' | 'deck' | 'hand' | 'played' | 'discard' | 'aside' | 'stock';
export interface GuildVars {
  plays: number;
  buys: number;
  coins: number;
  turns: number;
}
export type GuildTable = Table<
  GuildPile,
  GuildVars,
  { readonly trades: string; readonly equalTurns: boolean },
  Guild
>;
type GuildStep = Step<GuildTable, GuildPile>;

export interface Guild extends Effects<GuildTable, GuildPile> {
  readonly type: 'Money' | 'Property' | 'Debt' | 'Work' | 'Attack' | 'Reaction';
  readonly cost: number;
  readonly coins?: number;
  readonly points?: number;
}

export const isWork = (card: Card): boolean => guildCards.of(card).play !== undefined;
export const isMoney = (card: Card): boolean => guildCards.of(card).type === 'Money';
export const onlyWorks: CardRule<GuildTable> = {
  only: (_, card) => isWork(card),
  because: 'That card is not played',
};
export const costingUpTo = (most: (table: GuildTable) => number): CardRule<GuildTable> => ({
  only: (table, card) => table.value(card, 'cost') <= most(table),
  because: 'That costs too much',
});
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

/** For the bots: what a card is worth having, and a hand from its least useful card up. */
export const worthOf = (table: GuildTable, card: Card): number =>
  guildCards.of(card).cost +
  (isMoney(card) ? 1.5 : 0) -
  (table.value(card, 'points') !== 0 && card !== 'charter' ? 4 : 0);
const useOf = (card: Card): number =>
  isWork(card) ? 1.5 : (guildCards.of(card).coins ?? Math.min(0, guildCards.of(card).points ?? 0));
const leastUseful = (hand: readonly Card[]): Card[] => hand.toSorted((a, b) => useOf(a) - useOf(b));

// prettier-ignore
export const guildCards: DataSet<Guild> = /* @__PURE__ */ cardSet<Guild>({
  farthing: { count: 60, cost: 0, type: 'Money', icon: 'coin', coins: 1 },
  shilling: { count: 40, cost: 3, type: 'Money', icon: 'coin', coins: 2 },
  sovereign: { count: 30, cost: 6, type: 'Money', icon: 'coin', coins: 3 },
  stall: { count: 24, cost: 2, type: 'Property', icon: 'flag', points: 1 },
  shop: { count: 12, cost: 5, type: 'Property', icon: 'house', points: 3 },
  charter: { count: 12, cost: 8, type: 'Property', icon: 'crown', points: 6 },
  fine: { count: 30, cost: 0, type: 'Debt', icon: 'skull', points: -1 },
  printer: { count: 10, cost: 4, type: 'Work', icon: 'book', text: 'Draw three cards.', play: draw(3) },

  locksmith: {
    count: 10, cost: 2, type: 'Reaction', icon: 'key',
    text: 'Draw two cards.\nWhen you are attacked, you may reveal this from your hand to be spared.',
    play: draw(2),
    triggers: [{ when: 'attacked', from: 'hand', do: cancel }],
  },
  sweep: {
    count: 10, cost: 2, type: 'Work', icon: 'flame', text: 'Trash up to three cards from your hand.',
    play: {
      ask: 'Trash up to three cards', pass: 'Trash none',
      choices: [{ cards: 'hand', to: 'trash', count: { min: 1, max: 3 }, label: 'Trash', says: 'trashed' }],
      advice: ({ hand }) => (hand.includes('fine') ? ['fine'] : hand.includes('stall') ? ['stall'] : 'pass'),
    },
  },
  sorter: {
    count: 10, cost: 2, type: 'Work', icon: 'arrows', text: '+1 [hammer]\nDiscard any cards, and draw as many.',
    play: [plus({ plays: 1 }), {
      ask: 'Discard any cards', pass: 'Keep all',
      choices: [{ cards: 'hand', to: 'discard', label: 'Discard', then: (cards) => draw(cards.length) }],
      advice: ({ hand }) => (hand.some((card) => useOf(card) <= 0) ? hand.filter((card) => useOf(card) <= 0) : 'pass'),
    }],
  },
  porter: {
    count: 10, cost: 3, type: 'Work', icon: 'hammer', text: 'Draw a card.\n+2 [hammer]',
    play: [draw(1), plus({ plays: 2 })],
  },
  cooper: {
    count: 10, cost: 3, type: 'Work', icon: 'bag', text: '+1 [bag]  +2 [coin]',
    play: plus({ buys: 1, coins: 2 }),
  },
  carpenter: {
    count: 10, cost: 2, type: 'Work', icon: 'house', text: 'Gain a card that costs up to 4.',
    play: gainUpTo(4),
  },
  surveyor: {
    count: 10, cost: 3, type: 'Work', icon: 'eye',
    text: '+1 [hammer]\nPut the top three cards of your deck in any order. Then draw one.',
    play: [plus({ plays: 1 }), (table) => table.draw(3, 'deck', 'aside'), {
      ask: 'Put them in order, the top card first', choices: [{ order: 'aside', to: 'deck' }],
      advice: (table) => leastUseful(table.cards('aside')).reverse(),
    }, draw(1)],
  },
  tinker: {
    count: 10, cost: 2, type: 'Work', icon: 'arrows',
    text: 'Trash a card from your hand. Gain one that costs up to 2 more.',
    play: trade(2),
  },
  foreman: {
    count: 10, cost: 4, type: 'Work', icon: 'speech', text: 'Play a card from your hand twice.',
    play: {
      ask: 'Play which card twice?', pass: 'None',
      choices: [{ card: 'hand', to: 'played', rules: [onlyWorks], then: (card) => [playOf(card), playOf(card)] }],
      advice: (_, moves) => moves[0],
    },
  },
  broker: {
    count: 10, cost: 4, type: 'Work', icon: 'moon', text: '+1 [bag]  +1 [coin]\nWhile this is in play, cards cost 1 less.',
    play: plus({ buys: 1, coins: 1 }),
    lasting: { cost: (_, cost) => Math.max(0, cost - 1) },
  },
  ostler: {
    count: 10, cost: 4, type: 'Work', icon: 'leaf',
    text: '+1 [hammer]\nYou may put a card from your discards on your deck. Then draw one.',
    play: [plus({ plays: 1 }), {
      ask: 'Put a discard on your deck', pass: 'None', choices: [{ card: 'discard', to: 'deck', says: 'put-back' }],
      advice: (table) => leastUseful(table.cards('discard')).findLast((card) => useOf(card) > 1) ?? 'pass',
    }, draw(1)],
  },
  bailiff: {
    count: 10, cost: 5, type: 'Attack', icon: 'sword', text: '+2 [coin]\nEach other player discards down to three cards.',
    play: [plus({ coins: 2 }), attack({
      ask: 'Discard down to three cards', choices: [{ cards: 'hand', downTo: 3, to: 'discard', label: 'Discard' }],
      advice: ({ hand }) => leastUseful(hand).slice(0, hand.length - 3),
    })],
  },
  fence: {
    count: 10, cost: 4, type: 'Attack', icon: 'mask',
    text: '+2 [coin]\nPick a card blind from each other hand of five or more. It is discarded.',
    play: [plus({ coins: 2 }), attack({ if: ({ hand }) => hand.length >= 5, do: {
      ask: 'Pick a card blind', seat: ({ owner }) => owner,
      choices: [{ card: ({ event }) => ['hand', event.seat], to: ({ event }) => ['discard', event.seat], says: 'filched' }],
    } })],
  },
  ledger: {
    count: 10, cost: 4, type: 'Property', icon: 'book', text: 'Worth 1 [star] for every eight cards that you own.',
  },
  grocer: {
    count: 10, cost: 5, type: 'Work', icon: 'leaf', text: 'Draw a card.\n+1 [hammer]  +1 [bag]  +1 [coin]',
    play: [draw(1), plus({ plays: 1, buys: 1, coins: 1 })],
  },
  glazier: {
    count: 10, cost: 5, type: 'Work', icon: 'sun', text: 'Draw two cards.\n+1 [hammer]',
    play: [draw(2), plus({ plays: 1 })],
  },
  brewer: {
    count: 10, cost: 5, type: 'Work', icon: 'drop', text: '+2 [hammer]  +1 [bag]  +2 [coin]',
    play: plus({ plays: 2, buys: 1, coins: 2 }),
  },
  assayer: {
    count: 10, cost: 5, type: 'Work', icon: 'coin',
    text: 'Trash money from your hand. Take into your hand money that costs up to 3 more.',
    play: trade(3, 'hand', onlyMoney),
  },
  courier: {
    count: 10, cost: 4, type: 'Work', icon: 'bolt',
    text: '+1 [bag]  +2 [coin]\nWhile this is in play, you may put what you buy on your deck.',
    play: plus({ buys: 1, coins: 2 }),
    triggers: [{ when: 'bought', if: (table) => table.top('discard') === table.event.card, do: {
      ask: 'Put it on your deck?', pass: 'No',
      choices: [{ pick: ['yes'], do: (table) => table.move('discard', 'deck') }],
      advice: ({ event }) => (useOf(event.card!) > 1 ? 'yes' : 'pass'),
    } }],
  },
  notary: {
    count: 10, cost: 5, type: 'Attack', icon: 'skull', text: 'Draw two cards.\nEach other player gains a Fine.',
    play: [draw(2), attack({ if: (table) => table.cards('supply').includes('fine'), do: (table) => {
      table.say('gained', { cards: table.move('supply', 'discard', ['fine']) });
    } })],
  },
}, {
  colours: { Money: '#8a5a00', Property: '#1f7447', Debt: '#5b3a82', Work: '#44546a', Attack: '#a8342b', Reaction: '#2b5ea7' },
  stats: { coins: 'coin', points: 'star' },
});
