import { klondike } from '@cards/classics';
import { hiddenCards, parseCards, pile } from '@cards/deck';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { followHints, playByHints } from './players.js';

function position(cards, draw = 1) {
  const { state } = new Match(klondike, { options: { draw } });
  const piles = Object.entries(state.piles).map(([name, { visibility }]) => [
    name,
    pile(parseCards(cards[name] ?? ''), visibility),
  ]);
  return { ...state, piles: Object.fromEntries(piles) };
}
const move = (state, from, to, count = 1) => klondike.play(state, 0, { kind: 'move', from, to, count });

test.each([1, 3])('drawing %d, it passes the conformance check', (draw) => {
  const check = { options: { draw }, secrets: (state, viewer) => hiddenCards(state.piles, viewer) };
  expect(checkGame(klondike, check).matches).toBe(10);
  expect(checkGame(klondike, { ...check, bot: followHints, matches: 4 }).moves).toBeGreaterThan(100);
});

test('the deal has columns of one to seven, each showing one card, and 24 in the stock', () => {
  const { piles } = new Match(klondike, { seed: 'parlour' }).view(0);
  const columns = [0, 1, 2, 3, 4, 5, 6].map((index) => piles[`column${index}`]);
  expect(columns.map((cards) => cards.findIndex(Boolean))).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(piles.stock).toEqual(Array(24).fill(null));
  expect(columns.map((cards) => cards.at(-1)).join(' ')).toMatchInlineSnapshot(`"9h Jh 5h 4d 3c Jd 4s"`);
});

test('columns build down in alternate colours, and only a king fills a space', () => {
  const state = position({ column0: '8s 7h', column1: '9d', column2: '9c', waste: 'Kd' });
  expect(move(state, 'column0', 'column1', 2).piles.column1.cards).toEqual(['9d', '8s', '7h']);
  expect(() => move(state, 'column0', 'column2', 2)).toThrow('♠ or ♣ and ♥ or ♦ by turns');
  expect(() => move(state, 'column1', 'column3')).toThrow('Only a king');
  expect(move(state, 'waste', 'column3').piles.column3.cards).toEqual(['Kd']);
});

test('a foundation builds up in suit, and gives its top card back', () => {
  const state = position({ foundation0: 'Ah 2h', column0: '3d', column1: '3h', column2: '3s' });
  expect(() => move(state, 'column0', 'foundation0')).toThrow('one suit');
  expect(move(state, 'column1', 'foundation0').piles.foundation0.cards).toHaveLength(3);
  expect(move(state, 'foundation0', 'column2').piles.column2.cards).toEqual(['3s', '2h']);
});

test('drawing three shows every third card, and the waste turns over in order', () => {
  let state = position({ stock: '2c 3c 4c 5c' }, 3);
  const tops = [1, 2, 3, 4].map(() =>
    (state = klondike.play(state, 0, { kind: 'draw' })).piles.waste.cards.at(-1),
  );
  expect(tops).toEqual(['3c', '2c', undefined, '3c']);
});

test.each([
  [1, 0.25],
  [3, 0.06],
])(
  'drawing %d, hints never go in a circle, and win more than %d of deals',
  { tags: 'exhaustive' },
  (draw, share) => {
    const outcomes = Array.from({ length: 150 }, (_, seed) => playByHints(seed, draw).outcome);
    expect(outcomes).not.toContain(undefined);
    expect(outcomes.filter(({ winners }) => winners.length > 0).length / 150).toBeGreaterThan(share);
  },
);

test('the game finishes itself only when every column is face up', () => {
  expect(() => new Match(klondike).play(0, { kind: 'auto' })).toThrow('finish itself');
  const won = Array.from({ length: 10 }, (_, seed) => playByHints(seed, 1)).find(
    ({ outcome }) => outcome.winners.length > 0,
  );
  const kinds = won.turns.map(([, { kind }]) => kind);
  expect(new Set(kinds.slice(kinds.indexOf('auto')))).toEqual(new Set(['auto']));
});
