import { cardSet } from '@cards/deck';
import { cardGame } from '@cards/flow';
import { Match } from '@parlour/core';
import { playtest, playtestSync, reportPage, reportText } from '@parlour/lab';
import { expect, test } from 'vitest';
import dice, { greedy, modest } from './games.js';

const holds = ({ low, high }, truth) => low <= truth && truth <= high;
const times = (length, make) => Array.from({ length }, (_, seed) => make(seed));

test('the intervals hold the true odds in about 95 of 100 runs', () => {
  // With one more, a die beats or ties another 26 times in 36, and beats it 21 times.
  const runs = times(300, (seed) => playtestSync(dice, { seed, matches: 80, bots: [() => 1, modest] }));
  for (const held of [
    ({ seats }) => holds(seats[0], (26 + 15) / 72),
    ({ bots }) => holds(bots[0], (26 + 21) / 72),
  ]) {
    expect(runs.filter(held).length / 3).toBeGreaterThan(91);
    expect(runs.filter(held).length / 3).toBeLessThan(99);
  }
});

test('a tie is split, and seats that are level are said to be', () => {
  const report = playtestSync(dice, { matches: 1500, bots: [modest], set: { ties: true } });
  expect(report.seats[0].wins + report.seats[1].wins).toBeCloseTo(1, 10);
  expect([holds(report.ties, 1 / 6), report.areSeatsLevel]).toEqual([true, true]);
  expect(playtestSync(dice, { matches: 1500, bots: [modest] }).areSeatsLevel).toBe(false);
});

test('two values of an option are compared on the same deals', () => {
  const { compared } = playtestSync(dice, { matches: 600, bots: [modest], compare: { ties: true } });
  const [seat, length] = ['seat 0', 'length'].map((name) =>
    compared.differences.find(({ of }) => of === name),
  );
  expect([holds(seat, -3 / 36), seat.isNoise, length.isNoise]).toEqual([true, false, true]);
  expect(seat.high - seat.low).toBeLessThan(0.04);
});

/** Each seat buys three cards with six coins to spend on each, and adds a die to their points. */
const market = (points) =>
  cardGame({
    id: 'market',
    seats: 2,
    deck: cardSet(
      Object.fromEntries(
        Object.entries(points).map(([card, [cost, worth]]) => [card, { count: 6, cost, worth }]),
      ),
    ),
    piles: { supply: { kind: 'market', start: 'rest' }, won: 'won' },
    scoring: {},
    steps: [
      {
        times: 3,
        repeat: {
          inTurn: {
            ask: 'Buy',
            choices: [
              {
                card: 'supply',
                to: 'won',
                rules: [{ only: (table, card) => table.value(card, 'cost') <= 3, because: 'Too dear' }],
                do: (table, card) => table.score(table.seat, table.value(card, 'worth')),
              },
            ],
            advice: () => 'ant',
          },
        },
      },
      {
        inTurn: {
          ask: 'Throw',
          choices: [{ pick: ['throw'], do: (table) => table.score(table.seat, table.roll(8)) }],
        },
      },
    ],
  });
const equal = market({ ant: [3, 2], bee: [3, 2], cat: [3, 2], dog: [3, 2], elk: [6, 5] });
const accused = ({ cards }, verdict) =>
  cards.filter((card) => card.verdict === verdict).map(({ card }) => card);

test('a card that is too cheap is found, though the bots never choose it', () => {
  const report = playtestSync(equal, { matches: 300, set: { 'elk.cost': 3 } });
  expect(accused(report, 'strong')).toEqual(['elk']);
  expect(report.cards.map(({ taken }) => taken)).toEqual([6, 0, 0, 0, 0]);
  expect(reportText(report)).toContain('Stronger than others of their cost: Elk.');
});

test('in a game of equal cards none is accused, and a question with no choice is named', () => {
  for (const seed of [1, 2, 3]) {
    const report = playtestSync(equal, { matches: 200, seed, bots: ['random'] });
    expect([accused(report, 'noise').length, report.idleQuestions]).toEqual([
      4,
      [{ prompt: 'Throw', asked: 100 }],
    ]);
  }
});

test.each([
  ['crash', 'crash', 'A six <b>breaks</b> it', 1],
  ['loop', 'stall', 'the game did not end in 20 moves', 20],
])('a %s comes with its seed, and a link that replays it', async (fault, kind, message, position) => {
  const report = await playtest(dice, { matches: 60, maxMoves: 20, set: { fault } });
  expect(report.faults).toMatchObject([{ kind, message, count: report.failed }]);
  const match = await Match.fromLink(dice, report.faults[0].link.replace('#/dice?match=', ''));
  expect([match.seed, match.position, match.state.dice[0]]).toEqual([report.faults[0].seed, position, 6]);
  expect(reportPage(report)).not.toContain('<b>');
});

test('a leak is reported', () => {
  const leaky = cardGame({
    ...{ id: 'leaky', seats: 2, piles: { hand: 'hand' }, vars: { copy: '' } },
    steps: [
      (table) => (table.deal('hand', 3), (table.vars.copy = table.hand.join())),
      { inTurn: { ask: '', choices: [{ pick: ['a', 'b'] }] } },
    ],
  });
  expect(playtestSync(leaky, { matches: 3, bots: ['random'] }).faults).toMatchObject([
    { kind: 'leak', seed: 'playtest-1' },
  ]);
});

test('a run tells of its progress, waits for bots, and can be stopped', async () => {
  const stopping = new AbortController();
  const onprogress = (done) => done >= 0.1 && stopping.abort();
  const report = await playtest(dice, {
    matches: 4000,
    bots: [greedy, modest],
    signal: stopping.signal,
    onprogress,
  });
  expect([report.isComplete, report.matches, report.bots.map(({ name }) => name)]).toEqual([
    false,
    400,
    ['greedy', 'modest'],
  ]);
});
