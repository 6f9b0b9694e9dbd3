import { LiveMatch, Match, readOptions } from '@parlour/core';
import { optionFields, readPlayerOptions } from '@parlour/core/internal';
import { expect, test } from 'vitest';
import { nim } from './games.js';

const options = {
  heap: { kind: 'number', whole: true, min: 1, default: 10 },
  lastLoses: { kind: 'toggle', default: false },
  motto: { kind: 'text', default: 'Take care' },
  table: { kind: 'choice', choices: ['oak', { value: 2, label: 'Second' }, 'ash'], takesData: true },
  deal: { kind: 'number', once: true },
  cheat: { kind: 'toggle', hidden: true },
  script: { kind: 'data' },
};
const game = { ...nim, options };

test('a match fills in the defaults and saves them', () => {
  const match = new Match(game, { options: { motto: 'Go', heap: 1e9, deal: undefined } });
  expect(match.save().options).toEqual({ heap: 1e9, lastLoses: false, motto: 'Go' });
});

test.each([
  [{ heap: 1.5 }, "The option 'heap' must be a whole number of 1 or more, not 1.5"],
  [{ deal: NaN }, "The option 'deal' must be a number, not NaN"],
  [{ lastLoses: 'yes' }, 'must be true or false, not "yes"'],
  [{ motto: null }, 'must be text, not null'],
  [{ table: 'elm' }, 'must be oak, 2 or ash, not "elm"'],
  [{ toString: 1 }, "no option 'toString'; it has heap, lastLoses"],
  [[], 'must be an object'],
])('%j is refused', (given, message) => {
  expect(() => readOptions(options, given)).toThrow(message);
});

test('a player can set only what the dialog shows', () => {
  expect(optionFields(game).map(({ label }) => label)).toEqual([
    'Heap',
    'Last loses',
    'Motto',
    'Table',
    'Deal',
  ]);
  expect(readPlayerOptions(game, { motto: 'Hi' })).toEqual({ motto: 'Hi' });
  for (const given of [{ cheat: true }, { script: [] }, { table: {} }]) {
    expect(readOptions(options, given)).toMatchObject(given);
    expect(() => readPlayerOptions(game, given)).toThrow(RangeError);
  }
});

test('the next match keeps the options, but for those of one deal', () => {
  const live = new LiveMatch(game, { options: { heap: 5, deal: 7 } });
  live.start();
  live.close();
  expect(live.match.options).toEqual({ heap: 5, lastLoses: false, motto: 'Take care' });
});
