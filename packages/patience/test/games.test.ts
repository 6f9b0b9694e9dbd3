import { hiddenCards, parseCards } from '@cards/deck';
import { arrange } from '@cards/layout';
import { hint, microsoftDeal, patience, shippedRules, variant } from '@cards/patience';
import { patienceLayout } from '@cards/patience/layout';
import { createSay, Match, narrate } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { describe, expect, test } from 'vitest';
import { followHints, games, moved, position } from './playing.js';

const stubborn = ({ moves, random }) =>
  moves.length > 1 && random.int(40) > 0 ? random.pick(moves.slice(0, -1)) : moves.at(-1);

describe.each(Object.keys(games))('%s', (id) => {
  test('it passes the conformance check', () => {
    const secrets = (state, viewer) => hiddenCards(state.piles, viewer);
    expect(checkGame(games[id], { bot: stubborn, matches: 2, secrets }).matches).toBe(2);
  });

  test('its hints come to an end', () => {
    expect(followHints(games[id], { seed: 2 }).last).not.toBe('circling');
  });

  test.each([
    [320, 400],
    [530, 280],
    [1280, 680],
  ])('every pile has a place on a table of %d by %d', (width, height) => {
    const { piles } = new Match(games[id], { seed: 1 }).view(0);
    const { spaces } = arrange(patienceLayout(shippedRules[id], width / height), piles, { width, height });
    expect(spaces.map(({ name }) => name).sort()).toEqual(Object.keys(piles).sort());
    for (const card of spaces.flatMap(({ cards }) => cards)) {
      expect(card.width).toBeGreaterThan(27);
      expect(Math.abs(card.x - width / 2)).toBeLessThan((width - card.width) / 2 + 1);
      expect(Math.abs(card.y - height / 2)).toBeLessThan((height - card.height) / 2 + 1);
    }
  });
});

// From fc-solve's make-microsoft-freecell-board.
test.each([
  [2 ** 31, 'QH QC 2H 6S 2S 3D KS 8C'],
  [3_000_000_000, '8D 4D 9H 9D 6H 9C 6C 8C'],
  [2 ** 32, 'TS 5S 2S TD 3C AD JC 6D'],
  [2 ** 33 - 1, 'TC 2S JS 5S 4D 6H 3H 7C'],
])('FreeCell deal %d begins %s', (number, row) => {
  expect(microsoftDeal(number).slice(0, 8)).toEqual(parseCards(row));
});

test('in Spider only a run of one suit moves, a whole suit leaves, and a space stops the deal', () => {
  const { spider } = games;
  const state = position(spider, {
    column0: '9d Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s',
    column1: '2s As',
    column2: '2h As#2',
    stock: '5c',
  });
  expect(() => moved(spider, state, 'column2', 'column0', 2)).toThrow('in one suit');
  const after = moved(spider, state, 'column1', 'column0', 2);
  expect([after.piles.column0.cards, after.piles.foundation0.cards.length, after.score]).toEqual([
    ['9d'],
    13,
    599,
  ]);
  expect(() => spider.play(after, 0, { kind: 'draw' })).toThrow('Fill every space');
  const suitsOf = (suits) =>
    new Set(new Match(spider, { options: { suits } }).state.piles.stock.cards.map((card) => card[1]));
  expect([1, 2, 4].map((suits) => suitsOf(suits).size)).toEqual([1, 2, 4]);
});

test('in Yukon a card moves with whatever lies on it', () => {
  const state = position(games.yukon, { column0: '8s 2d Kc', column1: '9h' });
  expect(moved(games.yukon, state, 'column0', 'column1', 3).piles.column1.cards).toEqual([
    '9h',
    '8s',
    '2d',
    'Kc',
  ]);
});

test('in Canfield the first card sets the rank, kings go on aces, and the reserve fills spaces', () => {
  const { canfield } = games;
  const state = position(canfield, {
    foundation0: '7h',
    column0: '7s',
    column1: 'Ad',
    column2: 'Kc',
    column3: 'As',
    reserve: '3d 4c 5c',
  });
  expect(() => moved(canfield, state, 'column1', 'foundation1')).toThrow('from the seven');
  expect(moved(canfield, state, 'column0', 'foundation1').piles.column0.cards).toEqual(['5c']);
  expect(moved(canfield, state, 'column2', 'column1').piles.column1.cards).toEqual(['Ad', 'Kc']);
});

test('in Pyramid free cards that add up to 13 leave, and a king goes alone', () => {
  const { pyramid } = games;
  const state = position(pyramid, { place0: '4h', place1: '9c', place2: 'Kd', waste: '4s' });
  expect(() => moved(pyramid, state, 'place1', 'place0')).toThrow('still covered');
  expect(() => moved(pyramid, state, 'place1', 'place2')).toThrow('don’t add up to 13');
  const after = moved(pyramid, moved(pyramid, state, 'waste', 'place1'), 'place2', 'foundation0');
  expect(pyramid.outcome(after)).toMatchObject({
    winners: [],
    summary: 'No move is left. 1 card stays on the table.',
  });
});

test('a king follows an ace in TriPeaks but not in Golf, and a streak scores 1, 2, 3', () => {
  expect(() =>
    moved(games.golf, position(games.golf, { foundation0: 'As', column0: 'Kd' }), 'column0', 'foundation0'),
  ).toThrow('not one higher');
  const start = position(games.tripeaks, { foundation0: 'As', place18: 'Kd', place19: 'Qd', place20: 'Ks' });
  const end = [18, 19, 20].reduce(
    (state, place) => moved(games.tripeaks, state, `place${place}`, 'foundation0'),
    start,
  );
  expect(games.tripeaks.outcome(end)).toMatchObject({ winners: [0], scores: [6] });
});

test('Vegas costs 52, pays 5 a card, and allows three passes', () => {
  const vegas = games['klondike-vegas'];
  expect(moved(vegas, position(vegas, { waste: 'Ah' }), 'waste', 'foundation0').score).toBe(-47);
  const match = new Match(vegas, { seed: 1 });
  for (let turn = 0; turn < 3 * 8 + 2; turn++) match.play(0, { kind: 'draw' });
  expect(() => match.play(0, { kind: 'draw' })).toThrow('last pass');
});

test('a move and the card that it turns up are put into words', () => {
  const { game, state: before } = new Match(games.klondike, { seed: 'parlour' });
  const move = { kind: 'move', from: 'column4', to: 'column3', count: 1 };
  const events = game.events({ before, seat: 0, move, after: game.play(before, 0, move) }, 0);
  const words = events.map((event) => narrate(event, createSay({ phrases: game.phrases })));
  expect(words).toEqual([
    'The three of clubs goes to column 4.',
    expect.stringMatching(/is turned up in column 5\.$/),
  ]);
});

test('rules that don’t fit together are refused', () => {
  const rules = variant(shippedRules.freecell, { id: 'short', columns: { deal: [7, 7] } });
  expect(() => patience(rules)).toThrow('columns.deal leaves 38 cards over, and there is no stock');
});

/** Whether any order of moves turns up a card, by trying them all. Undefined if there are too many. */
function canTurnUp(game, start) {
  const hidden = ({ piles }) => Object.values(piles).flatMap(({ turned = {} }) => Object.keys(turned)).length;
  const seen = new Map([[JSON.stringify(start.piles), start]]);
  for (const state of seen.values()) {
    if (hidden(state) < hidden(start)) return true;
    if (seen.size > 1500) return undefined;
    for (const move of game.moves(state, 0).slice(0, -1)) {
      const next = game.play(state, 0, move);
      const key = JSON.stringify(next.piles);
      if (!seen.has(key)) seen.set(key, next);
    }
  }
  return false;
}

test('hints say that no moves are left only when no card can be turned up', () => {
  const ends = ['h15', 1, 2, 3, 4, 5, 6, 7].flatMap((seed) =>
    [1, 3].map((draw) => followHints(games.klondike, { seed, options: { draw } })),
  );
  const checked = ends
    .filter(({ last }) => last === 'stuck')
    .map(({ match }) => canTurnUp(games.klondike, match.state));
  expect(checked).toContain(false);
  expect(checked).not.toContain(true);
});

test('a hint finds a card that takes two moves to turn up, one of them back from home', () => {
  const { piles, ...rest } = games.klondike.view(
    position(games.klondike, { foundation0: 'Ah 2h 3h 4h 5h', column1: '6s' }),
    0,
  );
  const view = { ...rest, stockMayHelp: false, piles: { ...piles, column0: [null, '4c'] } };
  expect(hint(games.klondike, view).move).toEqual({
    kind: 'move',
    from: 'foundation0',
    to: 'column1',
    count: 1,
  });
});
