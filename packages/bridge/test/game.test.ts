import { bridge, bridgeBot, chooseCall, explainCall, parseDeal } from '@cards/bridge';
import { shuffle, standardDeck } from '@cards/deck';
import { adviceBot } from '@cards/flow';
import { createRandom, createSay, Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { imaginer } from '../src/imagine.js';
import { DEAL, hasData, linesOf } from './reference.js';

const playAll = (match, moves) => moves.split(' ').forEach((move) => match.play(match.actors[0], move));
const matchOf = (text, options) =>
  new Match(bridge, {
    seed: 1,
    options: { deals: 1, deal: { hands: parseDeal(text), dealer: 0 }, ...options },
  });
const handOf = (text) =>
  text.split('.').flatMap((ranks, suit) => [...ranks].map((rank) => rank + 'shdc'[suit]));
const SOLID = 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';

test.skipIf(!hasData)('all 100 recorded deals have the same legal moves and the same scores', () => {
  for (const { hands, dealer, vulnerable, turns, scores } of linesOf('bridge.jsonl').map((line) =>
    JSON.parse(line),
  )) {
    const match = new Match(bridge, { options: { deals: 1, deal: { hands, dealer, vulnerable } } });
    for (const [seat, move, legal] of turns) {
      expect([match.actors, match.moves(seat).toSorted()]).toEqual([[seat], legal.split(' ').sort()]);
      match.play(seat, move);
    }
    expect(match.outcome.scores).toEqual(scores);
  }
});

test('Bridge passes the conformance check', () => {
  checkGame(bridge, { matches: 2, options: { deals: 1 } });
  checkGame(bridge, {
    matches: 3,
    options: { deals: 1, scoring: 'rubber', claims: true, dummyMayPlay: true },
  });
});

test('the dummy is shown after the lead, and a dummy who takes over sees the declarer’s hand alone', () => {
  const match = matchOf(DEAL, { dummyMayPlay: true });
  playAll(match, '1NT pass pass pass take-over hand-over');
  expect(match.view(1).piles.hand2).not.toContain('Ac');
  playAll(match, 'Qh 4h 2h');
  expect([match.actors, match.moves(2).sort()]).toEqual([[2], ['3h', '9h', 'Kh']]);
  expect(match.view(1).piles.hand2).toContain('Ac');
  expect(match.view(1).piles.open0).toEqual(Array(13).fill(null));
});

test('a declarer whose two hands have the rest may claim', () => {
  const match = matchOf(SOLID, { claims: true });
  playAll(match, '7S pass pass pass Ah 2d 2c 2s claim');
  expect(match.outcome.scores).toEqual([1510, -1510, 1510, -1510]);
});

// 1♠ with six overtricks is 30 below the line and 180 above, with 150 for honours.
test.each([
  ['rubber', '1S', 360, [30, 0], 'None'],
  ['rubber', '4S', 360, [0, 0], 'NS'],
  ['chicago', '1S', 360, [30, 0], 'EW'],
  ['chicago', '4S', 660, [0, 0], 'EW'],
])('in %s, %s with all the tricks scores %i', (scoring, bid, points, partScores, vulnerable) => {
  const match = matchOf(SOLID, { scoring, deals: 2, claims: true });
  playAll(match, `${bid} pass pass pass Ah 2d 2c 2s claim`);
  expect(match.state).toMatchObject({ totals: [points, 0], vars: { partScores, vulnerable } });
});

test('a rubber ends with a side’s second game, and its bonus', () => {
  const match = new Match(bridge, { seed: 3, options: { scoring: 'rubber' } });
  playOut(match, Array(4).fill(adviceBot(bridge)));
  const { games } = match.state.vars;
  const bonus = bridge.events({ after: match.state }, 0).find(({ kind }) => kind === 'sum.rubber');
  expect([Math.max(...games), bonus.points]).toEqual([2, games.includes(0) ? 700 : 500]);
});

test.each([
  ['AQ3.KJ4.KQ52.J83', '', '1NT'],
  ['AQ983.K4.K752.J8', '', '1S'],
  ['AQ98.K943.K7.J83', '', '1C'],
  ['83.KQJ943.752.83', '', '2H'],
  ['AKQ3.AKJ4.AQ5.K8', '', '2C'],
  ['KJ83.Q4.A752.J83', '1NT pass', '2C'],
  ['AQ93.KJ4.KQ5.J83', '1NT pass 2C pass', '2S'],
  ['KJ83.Q4.A752.J83', '1NT pass 2C pass 2S pass', '4S'],
  ['83.J9743.752.983', '1NT pass', '2D'],
  ['AQ3.KJ4.KQ52.J83', '1NT pass 2D pass', '2H'],
  ['83.J9743.752.983', '1NT pass 2D pass 2H pass', 'pass'],
  ['K83.Q943.K752.83', '1S pass', '2S'],
  ['KQJ93.A4.752.983', '1D', '1S'],
  ['KQ93.AJ43.7.K983', '1D', 'X'],
  ['J832.43.9752.983', '1D X pass', '1S'],
  ['AKJ983.AK4.KQ5.8', '1S pass 3S pass', '4NT'],
  ['Q742.Q93.A82.K73', '1S pass 3S pass 4NT pass', '5D'],
  ['AKJ983.AK4.KQ5.8', '1S pass 3S pass 4NT pass 5D pass', '6S'],
  ['AKJ983.AK4.KQ5.8', '1S pass 3S pass 4NT pass 5C pass', '5S'],
])('%s after "%s" calls %s', (hand, calls, call) => {
  expect(chooseCall(handOf(hand), calls.split(' ').filter(Boolean))).toBe(call);
});

test('in 300 auctions every call is legal, and has its meaning in words', () => {
  const [random, say] = [createRandom(1), createSay({ phrases: bridge.phrases })];
  expect(say(explainCall(['1NT']))).toBe('An offer to play in no-trumps: 15–17 high-card points, balanced');
  for (let board = 0; board < 300; board++) {
    const [cards, calls] = [shuffle(standardDeck(), random), []];
    while (calls.length < 4 || calls.slice(-3).join() !== 'pass,pass,pass') {
      calls.push(chooseCall(cards.slice(13 * (calls.length % 4)).slice(0, 13), calls));
      expect(say(explainCall(calls)), `${calls}`).not.toMatch(/[{}]|\w\.\w|undefined|NaN/);
    }
  }
});

test('a defender imagines that the 1NT opener has 15 to 17 points', () => {
  const match = matchOf(DEAL);
  playAll(match, '1NT pass 3NT pass pass pass');
  const imagine = imaginer(match.view(1), createRandom(1));
  const points = Array.from({ length: 40 }, () =>
    imagine()[0].reduce((sum, [rank]) => sum + 'JQKA'.indexOf(rank) + 1, 0),
  );
  expect(points.filter((count) => count >= 15 && count <= 17).length).toBeGreaterThan(35);
});

test('four bots bid and make a plain game', () => {
  expect(
    playOut(matchOf(DEAL, { claims: true }), Array(4).fill(bridgeBot({ deals: 3 }))).scores[0],
  ).toBeGreaterThanOrEqual(420);
});
