// Written by `cards module` from cards.csv. Change that file, not this one.
import { cardSet } from '@cards/deck';

export type Fields = {
  readonly name: string;
  readonly count: number;
  readonly cost: number;
  readonly type: 'Money' | 'Property' | 'Debt' | 'Work' | 'Reaction' | 'Attack';
  readonly icon: string;
  readonly coins?: number;
  readonly points?: number;
  readonly text?: string;
};

export default /* @__PURE__ */ cardSet<Fields>(
  {
    farthing: { name: 'Farthing', count: 60, cost: 0, type: 'Money', icon: 'coin', coins: 1 },
    shilling: { name: 'Shilling', count: 40, cost: 3, type: 'Money', icon: 'coin', coins: 2 },
    sovereign: { name: 'Sovereign', count: 30, cost: 6, type: 'Money', icon: 'coin', coins: 3 },
    stall: { name: 'Stall', count: 24, cost: 2, type: 'Property', icon: 'flag', points: 1 },
    shop: { name: 'Shop', count: 12, cost: 5, type: 'Property', icon: 'house', points: 3 },
    charter: { name: 'Charter', count: 12, cost: 8, type: 'Property', icon: 'crown', points: 6 },
    fine: { name: 'Fine', count: 30, cost: 0, type: 'Debt', icon: 'skull', points: -1 },
    printer: { name: 'Printer', count: 10, cost: 4, type: 'Work', icon: 'book', text: 'Draw three cards.' },
    locksmith: {
      name: 'Locksmith',
      count: 10,
      cost: 2,
      type: 'Reaction',
      icon: 'key',
      text: 'Draw two cards.\nWhen you are attacked, you may reveal this from your hand to be spared.',
    },
    sweep: {
      name: 'Sweep',
      count: 10,
      cost: 2,
      type: 'Work',
      icon: 'flame',
      text: 'Trash up to three cards from your hand.',
    },
    sorter: {
      name: 'Sorter',
      count: 10,
      cost: 2,
      type: 'Work',
      icon: 'arrows',
      text: '+1 [hammer]\nDiscard any cards, and draw as many.',
    },
    porter: {
      name: 'Porter',
      count: 10,
      cost: 3,
      type: 'Work',
      icon: 'hammer',
      text: 'Draw a card.\n+2 [hammer]',
    },
    cooper: { name: 'Cooper', count: 10, cost: 3, type: 'Work', icon: 'bag', text: '+1 [bag]  +2 [coin]' },
    carpenter: {
      name: 'Carpenter',
      count: 10,
      cost: 2,
      type: 'Work',
      icon: 'house',
      text: 'Gain a card that costs up to 4.',
    },
    surveyor: {
      name: 'Surveyor',
      count: 10,
      cost: 3,
      type: 'Work',
      icon: 'eye',
      text: '+1 [hammer]\nPut the top three cards of your deck in any order. Then draw one.',
    },
    tinker: {
      name: 'Tinker',
      count: 10,
      cost: 2,
      type: 'Work',
      icon: 'arrows',
      text: 'Trash a card from your hand. Gain one that costs up to 2 more.',
    },
    foreman: {
      name: 'Foreman',
      count: 10,
      cost: 4,
      type: 'Work',
      icon: 'speech',
      text: 'Play a card from your hand twice.',
    },
    broker: {
      name: 'Broker',
      count: 10,
      cost: 4,
      type: 'Work',
      icon: 'moon',
      text: '+1 [bag]  +1 [coin]\nWhile this is in play, cards cost 1 less.',
    },
    ostler: {
      name: 'Ostler',
      count: 10,
      cost: 4,
      type: 'Work',
      icon: 'leaf',
      text: '+1 [hammer]\nYou may put a card from your discards on your deck. Then draw one.',
    },
    bailiff: {
      name: 'Bailiff',
      count: 10,
      cost: 5,
      type: 'Attack',
      icon: 'sword',
      text: '+2 [coin]\nEach other player discards down to three cards.',
    },
    fence: {
      name: 'Fence',
      count: 10,
      cost: 4,
      type: 'Attack',
      icon: 'mask',
      text: '+2 [coin]\nPick a card blind from each other hand of five or more. It is discarded.',
    },
    ledger: {
      name: 'Ledger',
      count: 10,
      cost: 4,
      type: 'Property',
      icon: 'book',
      text: 'Worth 1 [star] for every eight cards that you own.',
    },
    grocer: {
      name: 'Grocer',
      count: 10,
      cost: 5,
      type: 'Work',
      icon: 'leaf',
      text: 'Draw a card.\n+1 [hammer]  +1 [bag]  +1 [coin]',
    },
    glazier: {
      name: 'Glazier',
      count: 10,
      cost: 5,
      type: 'Work',
      icon: 'sun',
      text: 'Draw two cards.\n+1 [hammer]',
    },
    brewer: {
      name: 'Brewer',
      count: 10,
      cost: 5,
      type: 'Work',
      icon: 'drop',
      text: '+2 [hammer]  +1 [bag]  +2 [coin]',
    },
    assayer: {
      name: 'Assayer',
      count: 10,
      cost: 5,
      type: 'Work',
      icon: 'coin',
      text: 'Trash money from your hand. Take into your hand money that costs up to 3 more.',
    },
    courier: {
      name: 'Courier',
      count: 10,
      cost: 4,
      type: 'Work',
      icon: 'bolt',
      text: '+1 [bag]  +2 [coin]\nWhile this is in play, you may put what you buy on your deck.',
    },
    notary: {
      name: 'Notary',
      count: 10,
      cost: 5,
      type: 'Attack',
      icon: 'skull',
      text: 'Draw two cards.\nEach other player gains a Fine.',
    },
  },
  { stats: { coins: 'coin', points: 'star' } },
);
