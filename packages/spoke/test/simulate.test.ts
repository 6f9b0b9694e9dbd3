import { compile, simulate } from '@cards/spoke';
import { sources } from '@cards/spoke/games';
import { expect, test } from 'vitest';
import { main } from './examples.js';

test.each(Object.entries(sources))('1,000 simulated games of %s end', { tags: 'exhaustive' }, (_, source) => {
  const program = compile(source);
  const { min, max } = program.about.seats;
  const runs = [400, 300, 150, 100, 50].map((games, i) =>
    simulate(program, { games, seats: Math.min(min + i, max), random: i % 2 === 0 }),
  );
  expect(runs.flatMap((run) => run.failures)).toEqual([]);
  expect(runs.reduce((sum, run) => sum + run.finished, 0)).toBe(1000);
});

test('a game that asks for ever is a failure, with its seed', () => {
  const program = compile(
    main('game=create CardGame(0,0)\ntrue=>\n\taskQuestion(game.users[0],"?",["a"],game)'),
  );
  expect(simulate(program, { games: 1, seed: 's', maxMoves: 50 })).toMatchObject({
    finished: 0,
    failures: [{ seed: 's-1', moves: 50, error: 'the game did not end in 50 moves' }],
  });
});
