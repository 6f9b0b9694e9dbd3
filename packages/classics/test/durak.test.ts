import { durak } from '@cards/classics';
import { suitOf } from '@cards/deck';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';

const HANDS = ['6s 7c 7d 9c Td Jd', '8c 7h 8h 9h Ah 7s', '8d 9d Qd Kd Tc Qc'];

/** A match in which spades are trumps, so that seat 0 attacks first. */
function deal(options = {}) {
  for (let seed = 0; ; seed++) {
    const match = new Match(durak, { seed, seats: 3, options: { ...options, deal: { hands: HANDS } } });
    if (suitOf(match.view(0).piles.trump[0]) === 's') return match;
  }
}
const sizes = (match) => [0, 1, 2].map((seat) => match.view(0).piles[`hand${seat}`].length);

test('an attack is beaten by a higher card of its suit or a trump, and anyone may throw in a rank on the table', () => {
  const match = deal();
  match.play(0, '7c');
  expect(match.moves(1).map((move) => move.card ?? move)).toEqual(['8c', '7s', 'take']);
  match.play(1, { card: '8c', target: '7c' });
  expect([match.moves(0), match.moves(2)]).toEqual([
    ['7d', 'pass'],
    ['8d', 'pass'],
  ]);
  match.play(0, 'pass');
  match.play(2, 'pass');
  expect([match.actors, sizes(match), match.view(0).piles.beaten.length]).toEqual([[1], [6, 6, 6], 2]);
});

test('a defender who takes gets what is thrown after, and loses the turn', () => {
  const match = deal();
  match.play(0, '7c');
  match.play(1, 'take');
  match.play(0, '7d');
  for (const seat of match.actors) match.play(seat, 'pass');
  expect([match.actors, sizes(match)]).toEqual([[2], [6, 8, 6]]);
});

test('with passing on, a card of the same rank sends the attack to the next player', () => {
  const [plain, passing] = [deal(), deal({ passingOn: true })];
  for (const match of [plain, passing]) match.play(0, '7c');
  expect(() => plain.play(1, { passOn: '7h' })).toThrow();
  passing.play(1, { passOn: '7h' });
  expect([passing.actors, passing.view(0).piles.bout]).toEqual([[2], ['7c', '7h']]);
});

test('Durak keeps the contract and its secrets', () => {
  expect(checkGame(durak, { matches: 2, options: { passingOn: true } }).moves).toBeGreaterThan(50);
});

test('it does so at every size of table, with each house rule', { tags: 'exhaustive' }, () => {
  for (const rule of ['passingOn', 'neighboursOnly', 'shortFirstBout'])
    expect(checkGame(durak, { matches: 5, options: { [rule]: true } }).matches).toBe(5);
});
