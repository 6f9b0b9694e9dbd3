import { followCards } from '@cards/layout';
import { expect, test } from 'vitest';

const origins = (before, after) =>
  Object.fromEntries(
    [...followCards(before, after)].map(([pile, spots]) => [
      pile,
      spots.map((spot) => spot && spot.pile + spot.index),
    ]),
  );

test('a seen card is followed by its face, and the card under it turns where it lies', () => {
  expect(origins({ a: [null, null, '5h'], b: ['6s'] }, { a: [null, 'Kd'], b: ['6s', '5h'] })).toEqual({
    a: ['a0', 'a1'],
    b: ['b0', 'a2'],
  });
});

test('a deal comes off the top of the deck, round the hands', () => {
  const after = { deck: [null], me: ['As', 'Ks'], you: [null, null] };
  expect(origins({ deck: Array(5).fill(null), me: [], you: [] }, after)).toEqual({
    deck: ['deck0'],
    me: ['deck4', 'deck2'],
    you: ['deck3', 'deck1'],
  });
});

test('a card played from a hidden hand comes from that hand', () => {
  expect(origins({ hand: [null, null], trick: ['2c'] }, { hand: [null], trick: ['2c', 'Ac'] }).trick).toEqual(
    ['trick0', 'hand1'],
  );
});

test('one face never turns into another', () => {
  expect(origins({ a: ['2c'] }, { a: ['3c'] })).toEqual({ a: [undefined] });
});
