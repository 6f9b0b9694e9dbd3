import { trick } from '@cards/classics';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';

test('each of the 27 cards lands at each of the 27 places', () => {
  for (let start = 0; start < 27; start++) {
    for (let place = 1; place <= 27; place++) {
      const match = new Match(trick, { seed: start });
      const thought = match.view(0).cards[start];
      match.play(0, { kind: 'name', place });
      while (!match.outcome)
        match.play(0, { kind: 'point', column: match.view(0).cards.indexOf(thought) % 3 });
      expect([match.view(0).cards.indexOf(thought) + 1, match.view(0).suspects]).toEqual([place, [thought]]);
    }
  }
});

test('the place can’t be changed once the trick has begun', () => {
  const match = new Match(trick);
  match.play(0, { kind: 'point', column: 1 });
  expect(() => match.play(0, { kind: 'name', place: 3 })).toThrow('before the first column');
});

test('it passes the conformance check', () => {
  expect(checkGame(trick).matches).toBe(10);
});
