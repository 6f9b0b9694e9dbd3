import { standardDeck } from '@cards/deck';
import { evaluate } from '@cards/poker';
import { analyseHolds, exactReturn, PAY_TABLES, payout, reviewHold, videoPoker } from '@cards/poker/video';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { randomHands, subsets } from './slow-model.js';

const jacks = PAY_TABLES['jacks-or-better'];
const deckOf = (table) => standardDeck(table.wild === 'joker' ? 1 : 0);

test.each([
  ['jacks-or-better', '99.5439'],
  ['bonus', '99.166'],
  ['deuces-wild', '100.762'],
  ['joker-poker', '100.646'],
])('%s returns the published %s percent', (id, published) => {
  expect((100 * exactReturn(PAY_TABLES[id])).toPrecision(published.length - 1)).toBe(published);
});

test('9/6 Double Double Bonus, written as data with kickers, returns the published 98.98%', () => {
  const quads = (pay, ranks?, kickers?) => ({
    name: 'Four',
    hand: 'four-of-a-kind',
    ranks,
    kickers,
    pays: [pay],
  });
  const pays = [800, 50, 50, 9, 6, 4, 3, 1, 1];
  const lines = [
    ...jacks.lines.map((line, index) => ({ ...line, pays: [pays[index]] })),
    quads(400, 'A', '234'),
    quads(160, '234', 'A234'),
    quads(160, 'A'),
    quads(80, '234'),
  ];
  expect(exactReturn({ name: 'Double Double Bonus', lines })).toBeCloseTo(0.9898, 4);
});

test.each(Object.keys(PAY_TABLES))('%s: holds agree with drawing every card', (id) => {
  const table = PAY_TABLES[id];
  const deck = deckOf(table);
  for (const deal of [
    ['2s', 'Ts', 'Js', '2d', deck.at(-1)],
    ['5h', '6h', '8h', '5c', 'Kh'],
  ]) {
    const holds = analyseHolds(deal, table);
    expect(holds).toHaveLength(32);
    const stub = deck.filter((card) => !deal.includes(card));
    for (const hold of [
      ...holds.filter(({ cards }) => cards.length > 2),
      holds.find(({ cards }) => cards.length === 2),
    ]) {
      const pays = subsets(stub, 5 - hold.cards.length).map(
        (drawn) => payout([...hold.cards, ...drawn], table).coins,
      );
      expect(hold.value).toBeCloseTo(pays.reduce((sum, pay) => sum + pay) / pays.length / 5, 10);
    }
  }
});

test.each([undefined, 'deuces'])(
  'holds of one card agree with drawing every card, with kickers and wild: %s',
  (wild) => {
    const line = (hand, pay, ranks?, kickers?) => ({ name: `${pay}`, hand, ranks, kickers, pays: [pay] });
    const lines = [
      line('royal', 800),
      line('four-of-a-kind', 400, '34A', '59K'),
      line('straight-flush', 50),
      line('three-of-a-kind', 7, '789T', '3Q'),
      line('flush', 6),
      line('straight', 4),
      line('two-pair', 2),
      line('pair', 1, 'JQKA'),
    ];
    const table = { name: 'Odd', wild, lines };
    const deal = ['Ah', '4h', '9c', '9d', 'Qs'];
    const counts = lines.map(() => 0);
    const stub = standardDeck().filter((card) => !deal.includes(card));
    for (const drawn of subsets(stub, 4)) {
      const paid = payout(['Ah', ...drawn], table).line;
      if (paid) counts[lines.indexOf(paid)]++;
    }
    expect(analyseHolds(deal, table).find(({ cards }) => cards.join() === 'Ah').counts).toEqual(counts);
  },
);

test('a wild hand is paid for the category that evaluate finds', () => {
  const table = PAY_TABLES['deuces-wild'];
  for (const hand of randomHands(
    1500,
    5,
    standardDeck().filter((card) => '23456TA'.includes(card[0]) && card[1] !== 'c'),
  )) {
    const { category } = evaluate(hand, { wild: ['2'] });
    const paid = ['high-card', 'pair', 'two-pair'].includes(category) ? undefined : category;
    expect(payout(hand, table).line?.hand.replace(/.*royal/, 'straight-flush')).toBe(paid);
  }
});

test('four to a royal is worth more than a made flush', () => {
  const { best, chosen, cost } = reviewHold('As Ks Qs Js 3s', 'As Ks Qs Js 3s', jacks);
  // Of 47 cards: the royal, 7 flushes, 3 straights and 12 high pairs.
  const royalDraw = (800 + 7 * 6 + 3 * 4 + 12) / 47;
  expect(best.cards).toEqual(['As', 'Ks', 'Qs', 'Js']);
  expect(chosen.value).toBe(6);
  expect(cost).toBeCloseTo(royalDraw - 6, 12);
});

test('bad hands and tables are refused by cause', () => {
  expect(() => analyseHolds('As Ks Qs Js', jacks)).toThrow(/5 cards, not 4/);
  expect(() => analyseHolds('As Ks Qs Js Xr', jacks)).toThrow(/no joker/);
  expect(() => reviewHold('As Ks Qs Js 3s', '2d', jacks)).toThrow(/Can't hold 2d/);
  expect(() => exactReturn(jacks, 6)).toThrow(/1 to 5 coins/);
  expect(() => exactReturn({ name: 'x', lines: [{ name: 'Big', hand: 'skeet', pays: [1] }] })).toThrow(
    /Unknown hand 'skeet' in 'Big'/,
  );
});

test.each(Object.keys(PAY_TABLES))('the %s machine keeps the game contract', (table) => {
  expect(checkGame(videoPoker, { options: { table }, secrets: ({ key }) => [key] }).moves).toBeGreaterThan(
    20,
  );
});

test('a seed deals the same cards for ever; held cards stay, and the bet is paid by the table', () => {
  const match = new Match(videoPoker, { seed: 'pinned' });
  match.play(0, { kind: 'deal', coins: 3 });
  const { dealt } = match.view(0);
  expect(dealt.join(' ')).toMatchInlineSnapshot(`"6c 3c Jc 8s Ah"`);
  expect(() => match.play(0, { kind: 'draw', hold: [0, 0] })).toThrow(/different places/);
  match.play(0, { kind: 'draw', hold: [3, 1] });
  const { cards, credits } = match.view(0);
  expect(cards.map((card) => dealt.indexOf(card))).toEqual([-1, 1, -1, 3, -1]);
  expect(credits).toBe(197 + payout(cards, jacks, 3).coins);
});
