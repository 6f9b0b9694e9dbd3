import { freeCell } from '@cards/classics';
import { parseCards, pile } from '@cards/deck';
import { microsoftDeal, solve } from '@cards/patience';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';

const deal = (number) => new Match(freeCell, { options: { deal: number } });

test.each([
  [1, 'JD 2D 9H JC 5D 7H 7C 5H'],
  [617, '7D AD 5C 3S 5S 8C 2D AH'],
])('deal %d begins %s', (number, row) => {
  const { piles } = deal(number).view(0);
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((column) => piles[`column${column}`][0])).toEqual(parseCards(row));
  expect(new Set(microsoftDeal(number)).size).toBe(52);
});

test('it passes the conformance check', () => {
  const stubborn = ({ moves, random }) =>
    moves.length > 1 && random.int(100) > 0 ? random.pick(moves.slice(0, -1)) : moves.at(-1);
  expect(checkGame(freeCell).matches).toBe(10);
  expect(checkGame(freeCell, { bot: stubborn }).moves).toBeGreaterThan(100);
});

test.each([
  [0, 0, 1],
  [2, 0, 3],
  [1, 1, 4],
  [2, 2, 12],
])('with %d free cells and %d spaces, %d cards move at once', (cells, spaces, most) => {
  const run = parseCards('Ks Qh Js Th 9s 8h 7s 6h 5s 4h 3s 2h As');
  const tryToMove = (count) => {
    const { state } = deal(1);
    const piles = { ...state.piles, column0: pile(run), column1: pile() };
    for (let cell = cells; cell < 4; cell++) piles[`cell${cell}`] = pile([`${cell + 2}c`]);
    for (let space = 0; space < spaces; space++) piles[`column${space + 2}`] = pile();
    // The space that the cards go to is no help.
    return freeCell.play({ ...state, piles }, 0, { kind: 'move', from: 'column0', to: 'column1', count });
  };
  expect(tryToMove(most).piles.column1.cards).toEqual(run.slice(-most));
  expect(() => tryToMove(most + 1)).toThrow(`move ${most} at once`);
});

test.each([1, 2, 3, 4, 5, 617])('the solution of deal %d wins it', (number) => {
  const match = deal(number);
  for (const move of solve(freeCell, match.state).moves) match.play(0, move);
  expect(match.outcome.winners).toEqual([0]);
});

test('deal 11982 is the famous one that can’t be won', () => {
  expect(solve(freeCell, deal(11_982).state).verdict).toBe('unsolvable');
  expect(() => deal(0)).toThrow('a whole number from 1');
});
