import { cardSet, rankValue } from '@cards/deck';
import { adviceBot, cardGame, searchBot } from '@cards/flow';
import { createRandom, LiveMatch, Match } from '@parlour/core';
import { situationOf } from '@parlour/core/internal';
import { expect, onTestFinished, test, vi } from 'vitest';

const situation = (match, seed, more) =>
  situationOf(match, match.actors[0], { random: createRandom(seed), ...more });
const times = (length, make) => Array.from({ length }, (_, seed) => make(seed));

/** Seat 1 says whether its card is high, truthfully if it follows the advice. Seat 0 then bets on that. */
const isHigh = (table) => rankValue(table.top('hand', 1)) > 8;
const telling = cardGame({
  id: 'telling',
  seats: 2,
  piles: { hand: 'hand' },
  scoring: {},
  steps: [
    (table) => table.deal('hand', 1),
    {
      ask: '',
      seat: () => 1,
      choices: [{ pick: ['high', 'low'] }],
      advice: (table) => (isHigh(table) ? 'high' : 'low'),
    },
    {
      ask: 'Bet',
      seat: () => 0,
      choices: [
        {
          pick: ['high', 'low'],
          do: (table, bet) => table.score(0, Number(table.disclose(isHigh(table)) === (bet === 'high'))),
        },
      ],
    },
  ],
});

test('the bot infers a hidden card from what its holder said', () => {
  for (const said of ['high', 'low']) {
    const match = new Match(telling, { seed: 1 });
    match.play(1, said);
    expect(times(10, (seed) => searchBot(telling)(situation(match, seed)))).toEqual(Array(10).fill(said));
  }
});

test('a review names the better move and its cost, and is silent on the best one', () => {
  const match = new Match(telling, { seed: 1 });
  match.play(1, 'high');
  const { regret } = searchBot(telling);
  expect(regret(situation(match, 1), 'high')).toBeUndefined();
  expect(regret(situation(match, 1), 'low')).toMatchObject({ better: 'high', cost: expect.any(Number) });
});

test('of a million sets of twenty cards, it finds the best', () => {
  const worths = times(20, (at) => ((at * 7) % 20) - 9.5);
  const deck = cardSet(Object.fromEntries(worths.map((worth, at) => [`c${at}`, { worth }])));
  const keep = (table, cards) => cards.forEach((card) => table.score(0, table.value(card, 'worth')));
  const game = cardGame({
    ...{ id: 'twenty', seats: 1, deck, piles: { hand: 'hand' }, scoring: {} },
    steps: [(table) => table.deal('hand'), { ask: '', choices: [{ cards: 'hand', do: keep }] }],
  });
  const best = deck.faces.filter((card) => deck.of(card).worth > 0);
  expect(searchBot(game)(situation(new Match(game, { seed: 1 }), 1)).toSorted()).toEqual(best.toSorted());
});

test('in a game with no end in sight it keeps to its time, and plays for the lead', () => {
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => clock);
  onTestFinished(() => now.mockRestore());
  const take = (table, points) => ((clock += 0.1), table.score(table.seat, points));
  const game = cardGame({
    ...{ id: 'long', seats: 2, piles: {}, scoring: {} },
    steps: {
      inTurn: { ask: '', choices: [{ number: { min: 0, max: 4 }, do: take }], advice: () => 1 },
      until: () => false,
    },
  });
  expect(searchBot(game)(situation(new Match(game), 1, { time: 200 }))).toBe(4);
  expect(clock).toBeLessThanOrEqual(200);
});

const highest = cardGame({
  ...{ id: 'highest', seats: 2, piles: {}, scoring: {} },
  steps: {
    inTurn: {
      ask: 'How many?',
      choices: [{ number: { min: 1, max: 9 }, do: (table, points) => table.score(table.seat, points) }],
      advice: (_, moves) => Math.max(...moves.filter((move) => move < 9)),
    },
  },
});

test('a normal bot follows the advice, an easy one at times takes the next best, and a hard one improves on it', () => {
  const movesAt = (level) =>
    new Set(
      times(30, (seed) => searchBot(highest, { deals: 4 })(situation(new Match(highest), seed, { level }))),
    );
  expect(['easy', 'normal', 'hard'].map(movesAt)).toEqual([new Set([7, 8]), new Set([8]), new Set([9])]);
  expect(adviceBot(highest)(situation(new Match(highest), 1))).toBe(8);
});

test('a game’s own value replaces the lead', () => {
  const bot = searchBot(highest, { value: ({ totals }, seat) => -Math.abs(totals[seat] - 3) });
  expect(bot(situation(new Match(highest), 1))).toBe(3);
});

test('a bot may answer later, and is told its level, its question and what its seat has seen', async () => {
  const bot = async ({ level, choices, history }) => (
    told.push(level, choices[0].prompt, history[0].events[0].answer),
    2
  );
  const told = [];
  const live = new LiveMatch(highest, { bot, players: ['person', { kind: 'bot', level: 'easy' }] });
  onTestFinished(() => live.close());
  live.setSpeed(0);
  await live.play(5);
  await expect.poll(() => live.snapshot.outcome?.scores).toEqual([5, 2]);
  expect(told).toEqual(['easy', 'How many?', 5]);
});
