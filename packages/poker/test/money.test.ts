import { Hand } from '@cards/poker/dealer';
import { readHistories, recordHand, replay, writeHistory } from '@cards/poker/history';
import { createRandom } from '@parlour/core';
import { expect, test } from 'vitest';
import { randomAction, randomHand } from './random-play.js';

const passively = (hand) => {
  while (hand.turn) hand.act({ kind: hand.turn.kind === 'bet' ? 'call' : 'show' });
  return hand;
};
const headsUp = (setup) =>
  new Hand({ variant: 'NT', stacks: [10, 10], blinds: [0.1, 0.2], ...setup }, createRandom('money'));

test('a hand in cents is the same hand in whole chips, over a hundred', () => {
  const random = createRandom('cents');
  const inCents = (value) =>
    Array.isArray(value) ? value.map(inCents) : typeof value === 'number' ? value / 100 : value;
  for (let index = 0; index < 330; index++) {
    const whole = randomHand(index, random);
    while (whole.turn) whole.act(randomAction(whole, random));
    const cents = new Hand({
      ...Object.fromEntries(Object.entries(whole.setup).map(([key, value]) => [key, inCents(value)])),
      decimals: 2,
    });
    for (const action of whole.actions)
      cents.act(action.kind === 'raise' ? { ...action, to: action.to / 100 } : action);
    expect(cents.stacks).toEqual(inCents(whole.stacks));
    expect(replay(readHistories(writeHistory(recordHand(cents)))[0])).toMatchObject({
      stacks: cents.stacks,
      warnings: [],
    });
  }
});

test('0.1 and 0.2 make 0.3, and nothing smaller than the coin can be bet', () => {
  const hand = headsUp();
  expect([hand.view(0).total, hand.turn]).toEqual([
    0.3,
    { kind: 'bet', player: 1, call: 0.1, raise: { min: 0.4, max: 10 } },
  ]);
  expect(() => hand.act({ kind: 'raise', to: 0.455 })).toThrow('the smallest coin is 0.01');
  expect(() => headsUp({ stacks: [0.1 + 0.2, 1] })).toThrow('more than 8 decimal places');
});

test('a percentage is rounded down, stops at its cap, and is not taken without a flop', () => {
  const rakeOf = (to, rake) => passively(headsUp({ rake }).act({ kind: 'raise', to })).view(0).rake;
  expect([rakeOf(1.15, { percent: 5 }), rakeOf(10, { percent: 5, cap: 0.75 }), rakeOf(1, 0.07)]).toEqual([
    0.11, 0.75, 0.07,
  ]);
  expect(headsUp({ rake: { percent: 5 } }).act({ kind: 'fold' }).results).toEqual([0.1, -0.1]);
});

test('a cap ends the betting, and the rest of a stack is not at stake', () => {
  const hand = headsUp({ cap: 4 });
  expect(hand.turn.raise.max).toBe(4);
  expect(passively(hand.act({ kind: 'raise', to: 4 })).stacks.toSorted((a, b) => a - b)).toEqual([6, 14]);
});

test('a board that is run twice has ten different cards, each five for half the pot', () => {
  const { boards, awards } = passively(headsUp({ runs: 2 }).act({ kind: 'raise', to: 10 })).view('all');
  expect(new Set(boards.flat()).size).toBe(10);
  expect(awards.map(({ run, chips }) => [run, chips])).toEqual([
    [0, 10],
    [1, 10],
  ]);
});

test('a stack that is not known has a result all the same, and a short raise shows that it is all in', () => {
  const hand = headsUp({ stacks: [Infinity, Infinity] })
    .act({ kind: 'raise', to: 3 })
    .act({ kind: 'raise', to: 4 });
  expect(hand.turn).toEqual({ kind: 'bet', player: 1, call: 1 });
  expect(hand.act({ kind: 'fold' }).results).toEqual([3, -3]);
});
