import { parseCards, rankValue, shuffle, standardDeck } from '@cards/deck';
import { adviceBot } from '@cards/flow';
import { cribbage, cribbageScore, deadwood, ginBot, ginRummy, meldKind, peggingScore } from '@cards/melds';
import { createRandom, Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { sharedData } from '@parlour/tooling/shared-data';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pointsWithoutEach } from '../src/throws.js';

const path = sharedData('deadwood.tsv');

test.skipIf(!path)('all 1,000 recorded hands have the same least deadwood, in melds that are melds', () => {
  const rows = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  for (const [hand, points] of rows) {
    const found = deadwood(hand.split(' '));
    expect([found.points, found.melds.every((meld) => meldKind(meld))], hand).toEqual([Number(points), true]);
    expect([...found.melds.flat(), ...found.unmatched].sort()).toEqual(hand.split(' ').sort());
  }
  expect(rows).toHaveLength(1000);
});

test.each([
  ['7h 7s 7d', {}, 'set'],
  ['7h 7h#2 7d', {}, undefined],
  ['Ah 2h 3h', {}, 'run'],
  ['Qh Kh Ah', {}, undefined],
  ['Qh Kh Ah', { aces: 'either' }, 'run'],
  ['Kh Ah 2h', { aces: 'either' }, undefined],
  ['5h Xr 7h 8h', {}, 'run'],
  ['5h Xr 8h', {}, undefined],
  ['9c 9d 2s', { wild: (card) => card[0] === '2' }, 'set'],
])('%s with %j is a %s', (cards, options, kind) => {
  expect(meldKind(cards.split(' '), options)).toBe(kind);
});

test('with jokers, the least deadwood is that of the best cards that they could stand for', () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 60; trial++) {
    const [hand, rest] = ((deck) => [deck.slice(0, 8), deck.slice(8)])(
      shuffle(standardDeck().slice(0, 24), random),
    );
    const others = [...rest, ...standardDeck().slice(24)];
    const value = (card) => (hand.includes(card) ? Math.min(10, rankValue(card, 'low')) : 0);
    const best = Math.min(
      ...[...others, ...hand.map((card) => `${card}#2`)].map(
        (card) => deadwood([...hand, card], { value }).points,
      ),
    );
    expect(deadwood([...hand, 'Xr'], { value }).points).toBe(best);
  }
});

test('a defender lays off along a run, and breaks a set if that pays', () => {
  const found = deadwood('7h 8h 7s 7d Kc 2c', { layOffOn: ['4h 5h 6h', 'Kd Ks Kh'] });
  expect([found.points, found.laidOff]).toEqual([10, ['Kc']]);
  expect(deadwood('7h 8h 9h Th 7s 7d 7c', { layOffOn: ['4h 5h 6h'] }).points).toBe(0);
  expect(deadwood('7h 8h 3h 2s', { layOffOn: ['4h 5h 6h'] })).toMatchObject({ points: 2, unmatched: ['2s'] });
});

// Swapping suits changes no score, so a starter of one suit stands for four.
test(
  'of all 12,994,800 hands with a starter, 4 score 29, 76 score 28, 1,009,008 score 0 and none 19',
  { tags: ['exhaustive'] },
  () => {
    const counts = Array(30).fill(0);
    for (const starter of standardDeck().filter((card) => card[1] === 's')) {
      const deck = standardDeck().filter((card) => card !== starter);
      for (let a = 0; a < 51; a++)
        for (let b = 0; b < a; b++)
          for (let c = 0; c < b; c++)
            for (let d = 0; d < c; d++)
              counts[cribbageScore([deck[a], deck[b], deck[c], deck[d]], starter).points] += 4;
    }
    expect([counts.reduce((a, b) => a + b), counts[29], counts[28], counts[0], counts[19]]).toEqual([
      12_994_800, 4, 76, 1_009_008, 0,
    ]);
  },
);

test('each part of a show is named, and a crib needs five for a flush', () => {
  const names = (...args) => cribbageScore(...args).parts.map(({ name, points }) => `${name} ${points}`);
  expect(names('4h 5h 6h Jh', '6s')).toEqual([
    'fifteen 2',
    'fifteen 2',
    'fifteen 2',
    'pair 2',
    'run 3',
    'run 3',
    'flush 4',
  ]);
  expect(names('2h 4h 8h Jh', 'Ks', { crib: true })).toEqual([]);
  expect(names('2h 4h 8h Jh', 'Kh', { crib: true })).toEqual(['flush 5', 'nobs 1']);
  expect(() => cribbageScore('2h 4h 8h Jh', 'Jh')).toThrow('there twice');
});

test.each([
  ['7h 8s', 2],
  ['4h 6s 5d', 5],
  ['3h 3s 3d', 6],
  ['2h 3s 3d 4c', 0],
  ['Kh Qs Td Ac', 2],
  ['Ah 2s 4d 3c 5c', 7],
])('the last of %s pegs %i', (cards, points) => {
  expect(peggingScore(cards).points).toBe(points);
});

test.each([ginRummy, cribbage])(
  '$id passes the conformance check, and a whole game ends at its target',
  (game) => {
    expect(checkGame(game, { matches: 2, options: { deals: 2 } }).moves).toBeGreaterThan(30);
    const match = new Match(game, { seed: 1 });
    const { winners, scores } = playOut(match, [
      game === ginRummy ? ginBot : adviceBot(game),
      adviceBot(game),
    ]);
    expect(scores[winners[0]]).toBeGreaterThanOrEqual(game.options.target.default);
  },
);

/** Seat 0 takes the upcard, whatever it is, and knocks by throwing the king of diamonds. */
function knock(own, other, options = {}) {
  const match = new Match(ginRummy, {
    seed: 1,
    options: { ...options, deals: 1, deal: { hands: [`${own} Kd`, other] } },
  });
  const { piles } = match.state;
  const state = { ...match.state, piles: { ...piles, discard: { ...piles.discard, cards: ['Ac'] } } };
  const after = ginRummy.play(
    ginRummy.play(state, 0, 'take', createRandom(1)),
    0,
    { knock: 'Kd' },
    createRandom(1),
  );
  return ginRummy.outcome(after).scores;
}

test.each([
  [
    'a knock scores the difference, after lay-offs',
    '2c 3c 4h 5h 6h 9s 9d 9h 5s',
    '7h 8h 9c Js Jh Jc Qs Qh 2d 3d',
    [20, 0],
  ],
  [
    'gin earns 25, and nothing is laid off',
    '2c 3c 4h 5h 6h 9s 9d 9h 9c',
    '7h 8h Td Js Jh Jc Qs Qh 2d 3d',
    [75, 0],
  ],
  ['an equal count undercuts', '2c 3c 4h 5h 6h 9s 9d 9h 5s', '7h 8h Js Jh Jc Qs Qh Qc 2d 3d', [0, 25]],
])('%s', (_, own, other, scores) => {
  expect(knock(own, other)).toEqual(scores);
});

test('reaching the target earns 100 for the game, and 25 for each deal that was won', () => {
  expect(knock('2c 3c 4h 5h 6h 9s 9d 9h 5s', '7h 8h 9c Js Jh Jc Qs Qh 2d 3d', { target: 20 })).toEqual([
    20 + 100 + 25,
    0,
  ]);
});

test('in pegging, whoever can’t play says go, and the last card scores', () => {
  const hands = ['Kh Qh 9h 8h 2c 3c', 'Ks Ts 9s As 4c 6c'].map(parseCards);
  const match = new Match(cribbage, { seed: 1, options: { deals: 1, deal: { hands } } });
  match.play(0, ['2c', '3c']);
  match.play(1, ['4c', '6c']);
  const start = match.state.totals;
  for (const [seat, card] of [
    [0, 'Kh'],
    [1, 'Ks'],
    [0, '9h'],
    [1, 'As'],
  ])
    match.play(seat, card);
  expect([match.state.totals.map((total, seat) => total - start[seat]), match.actors]).toEqual([[0, 3], [0]]);
});

test('what each throw leaves is the deadwood of the other ten cards', () => {
  const random = createRandom('throws');
  for (let deal = 0; deal < 300; deal++) {
    const hand = shuffle(standardDeck().slice(0, deal % 2 ? 52 : 26), random).slice(0, 11);
    expect(pointsWithoutEach(hand)).toEqual(hand.map((_, at) => deadwood(hand.toSpliced(at, 1)).points));
  }
});
