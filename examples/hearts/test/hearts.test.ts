import { hiddenCards, parseCards, pile } from '@cards/deck';
import { createRandom, Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { heartsBot } from '../src/bot.js';
import { hearts } from '../src/rules.js';

function position(cards, rest = {}) {
  const { state } = new Match(hearts, { seed: 1 });
  const piles = Object.entries(state.piles).map(([name, { visibility, owner }]) => [
    name,
    pile(parseCards(cards[name] ?? ''), visibility, owner),
  ]);
  return { ...state, piles: Object.fromEntries(piles), leader: 0, ...rest };
}
const options = (state, seat) => hearts.moves(state, seat).flat().join(' ');

test('it passes the conformance check', () => {
  // A player knows the cards that they passed, and everyone saw the last trick of the deal before.
  const secrets = (state, viewer) =>
    hiddenCards(state.piles, viewer).filter(
      (card) => !state.passed[viewer]?.includes(card) && !state.lastTrick?.cards.includes(card),
    );
  expect(checkGame(hearts, { secrets, matches: 3 }).moves).toBeGreaterThan(600);
});

test('cards go left, right, across, and then stay', () => {
  const match = new Match(hearts, { seed: 2, options: { target: 1000 } });
  const receivers = [0, 1, 2, 3].map((deal) => {
    while (match.state.deals < deal) match.play(match.actors[0], match.moves(match.actors[0])[0]);
    const [[card]] = match.state.leader === null ? match.moves(0) : [match.state.piles.hand0.cards];
    while (match.state.leader === null) match.play(match.actors[0], match.moves(match.actors[0])[0]);
    expect(match.moves(match.actors[0])).toEqual([['2c']]);
    return [0, 1, 2, 3].find((seat) => match.state.piles[`hand${seat}`].cards.includes(card));
  });
  expect(receivers).toEqual([1, 3, 2, 0]);
});

test('a player follows suit, and leads a heart only once they are broken or nothing else is left', () => {
  expect(options(position({ trick0: '4d', hand1: '2d Kd Ah' }), 1)).toBe('2d Kd');
  expect(options(position({ hand0: '2d Ah' }), 0)).toBe('2d');
  expect(options(position({ hand0: '2d Ah' }, { isBroken: true }), 0)).toBe('2d Ah');
  expect(options(position({ hand0: '2h Ah' }), 0)).toBe('2h Ah');
  expect(options(position({ trick0: '2c', hand1: 'Qs 5d 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh' }), 1)).toBe('5d');
});

test.each([
  ['Ac', [0, 0, 25, 1]],
  ['2c', [26, 26, 0, 26]],
])('with %s played last, the deal scores %j', (last, points) => {
  const won2 = 'Qs 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah';
  const state = position({ trick0: '3c', trick1: '2h', trick2: 'Kc', hand3: last, won2 });
  expect(hearts.play(state, 3, [last], createRandom(1)).totals).toEqual(points);
});

test(
  'over 500 deals, even a short search takes clearly fewer points than random players',
  { tags: 'exhaustive' },
  () => {
    const margins = Array.from({ length: 500 }, (_, seed) => {
      const match = new Match(hearts, { seed, options: { target: 1 } });
      playOut(
        match,
        [0, 1, 2, 3].map((seat) => (seat === seed % 4 ? heartsBot(30) : undefined)),
      );
      const own = match.state.totals[seed % 4];
      return (match.state.totals.reduce((a, b) => a + b) - own) / 3 - own;
    });
    const mean = margins.reduce((a, b) => a + b) / 500;
    const standardError = Math.sqrt(
      margins.reduce((sum, margin) => sum + (margin - mean) ** 2, 0) / 499 / 500,
    );
    expect(mean).toBeGreaterThan(5 * standardError);
  },
);
