import { freeCellRules, patience, variant } from '@cards/patience';
import { patiencePlugin } from '@cards/patience/plugin';
import { Match } from '@parlour/core';
import { expect, test } from 'vitest';

const rulesWith = (changes) => variant(freeCellRules, { id: 'mine', ...changes });
const gameWith = (changes) => patiencePlugin(rulesWith(changes)).games[0].logic();

test('a save is refused once its rules have changed, but not for a new title', async () => {
  const save = new Match(await gameWith({ cells: { count: 3 } })).save();
  const [renamed, edited] = [
    await gameWith({ title: 'Mine!', cells: { count: 3 } }),
    await gameWith({ cells: { count: 2 } }),
  ];
  expect(Match.load(renamed, save).seed).toBe(save.seed);
  expect(() => Match.load(edited, save)).toThrow("the rules of 'mine' have changed since");
});

test('a save with no checksum of its rules still opens', async () => {
  const match = new Match(patience(rulesWith({})));
  expect(Match.load(await gameWith({}), match.save()).state).toEqual(match.state);
});
