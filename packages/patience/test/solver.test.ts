import { lastWinnable, odds, patience, solve, stepsOf, winnableSeed } from '@cards/patience';
import { createRandom, dailySeed, Match } from '@parlour/core';
import { sharedData } from '@parlour/tooling/shared-data';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games, isWonBy } from './playing.js';

const file = sharedData('patience.jsonl');
const deals = file
  ? readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  : [];
const within = (positions) => ({ positions, seconds: Infinity });

test.skipIf(!file).each([...new Set(deals.map(({ game }) => game))])(
  'the quick deals of %s have Solvitaire’s verdicts',
  (id) => {
    const quick = deals.filter(({ game, states }) => game === id && states < 20_000).slice(0, 12);
    expect(quick.length).toBeGreaterThan(2);
    for (const cards of quick) {
      const match = new Match(games[id], { options: { cards } });
      const { verdict, moves } = solve(games[id], match.state, within(Infinity));
      expect([verdict, isWonBy(match, moves)], `deal ${cards.n}`).toEqual([
        cards.verdict,
        cards.verdict === 'solved',
      ]);
    }
  },
);

test('FreeCell deal 11982 can’t be won, and a limit gives unknown', () => {
  const { state } = new Match(games.freecell, { options: { deal: 11_982 } });
  expect(solve(games.freecell, state, within(Infinity)).verdict).toBe('unsolvable');
  for (const limit of [{ positions: 500 }, { seconds: 0 }, { megabytes: 4 }])
    expect(solve(games.freecell, state, limit)).toMatchObject({ verdict: 'unknown', moves: [] });
});

test.each(Object.keys(games).filter((id) => id !== 'forty-thieves'))(
  'a winnable deal of %s is won where automatic moves are made',
  (id) => {
    const options = id === 'spider' ? { suits: 1 } : {};
    const match = new Match(games[id], {
      seed: winnableSeed(games[id], 'tea', options, { seconds: Infinity }),
      options,
    });
    for (const { piles, move } of stepsOf(
      games[id],
      match.state,
      solve(games[id], match.state, within(Infinity)).moves,
    )) {
      expect(match.view(0).piles).toEqual(piles);
      match.play(0, move);
      while (match.moves(0)[0]?.kind === 'auto') match.play(0, { kind: 'auto' });
    }
    expect(match.outcome.winners).toEqual([0]);
  },
);

function anyRules(random) {
  const pick = (...items) => random.pick(items);
  const build = pick('suit', 'suit', 'suit', 'suit', 'whole-suits', 'up-or-down', 'pairs');
  const start = build === 'suit' ? pick('empty', 'empty', 'aces', 'dealt') : 'empty';
  const to = pick('waste', 'waste', 'columns');
  return {
    id: 'any',
    suits: build === 'whole-suits' ? 1 : pick(4, 4, 4, 2),
    columns: {
      deal: Array.from({ length: 4 + random.int(4) }, () => 2 + random.int(4)),
      faceDown: pick('none', 'all-but-top'),
      build:
        build === 'pairs' ? 'none' : pick('alternate-colours', 'alternate-colours', 'same-suit', 'any-suit'),
      move: pick('one', 'by-cells', 'run', 'run', 'suit-run', 'any'),
      spaces: pick('any', 'king', 'none', to === 'waste' ? 'waste' : 'any'),
    },
    cells: { count: pick(0, 0, 1, 2) },
    ...pick({}, {}, { reserve: { cards: 5, fillsSpaces: pick(true, false) } }),
    stock:
      to === 'waste'
        ? { draw: pick(1, 2, 3), passes: pick(0, 0, 1, 2) }
        : { to, overSpaces: pick(true, false) },
    foundations: { build, start, giveBack: build === 'suit' && start !== 'dealt' && pick(true, false) },
  };
}

// The solver leaves out many moves. The game leaves out none, so it can show a verdict to be wrong.
test(
  'under any rules, solutions win, and no move leads from a lost position to a won one',
  { tags: 'exhaustive' },
  () => {
    const counts = { solved: 0, unsolvable: 0, unknown: 0 };
    for (let seed = 0; seed < Number(process.env.RULE_SETS ?? 150); seed++) {
      const random = createRandom(seed);
      const game = patience(anyRules(random));
      const about = `seed ${seed}: ${JSON.stringify(game.rules)}`;
      const match = new Match(game, { seed });
      const judge = (state) => solve(game, state, within(2000));
      const { verdict, moves } = judge(match.state);
      if (verdict === 'solved') {
        expect(isWonBy(match, moves), about).toBe(true);
        match.seek(random.int(match.position));
      }
      for (let step = 0, isLost = false; step < 25 && !match.outcome; step++) {
        const choices = match.moves(0).slice(0, -1);
        const now = judge(match.state).verdict;
        counts[now]++;
        if (now === 'unknown' || choices.length === 0) break;
        if (now === 'unsolvable' && !isLost)
          for (const move of choices)
            expect(judge(game.play(match.state, 0, move)).verdict, about).not.toBe('solved');
        if (isLost) expect(now, about).toBe('unsolvable');
        isLost = now === 'unsolvable';
        match.play(0, random.pick(choices));
      }
    }
    expect(Math.min(counts.solved, counts.unsolvable)).toBeGreaterThan(200);
  },
);

test('the last winnable position is the one before the mistake', () => {
  const game = games.golf;
  const match = new Match(game, { seed: winnableSeed(game, 'tea') });
  const verdicts = [];
  for (; !match.outcome; match.play(0, match.moves(0).at(-2)))
    verdicts.push(solve(game, match.state).verdict);
  expect(verdicts).toContain('unsolvable');
  expect(lastWinnable(game, match.save())).toEqual({
    position: verdicts.lastIndexOf('solved'),
    isProved: true,
  });
});

test('the odds are a Wilson interval, with unknown deals counted both ways', () => {
  // For 10 wins in 10, the interval starts at 10 / (10 + 1.96²).
  expect(odds(games.freecell, { deals: 10 })).toMatchObject({
    solved: 10,
    low: expect.closeTo(0.7225, 4),
    high: expect.closeTo(1),
  });
  expect(odds(games.freecell, { deals: 10, positions: 1 })).toMatchObject({
    unknown: 10,
    low: expect.closeTo(0),
    high: expect.closeTo(1),
  });
});

test('a day has one seed', () => {
  expect([0, 23].map((hour) => dailySeed(new Date(2026, 2, 9, hour)))).toEqual([
    'daily-2026-03-09',
    'daily-2026-03-09',
  ]);
});
