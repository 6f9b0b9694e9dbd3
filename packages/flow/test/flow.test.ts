import { cardSet, guessPiles, pile, turnCards, viewPiles } from '@cards/deck';
import { cardGame } from '@cards/flow';
import { arrange } from '@cards/layout';
import { createRandom, Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';

const base = { id: 'test', seats: 3, piles: { hand: 'hand', middle: 'face-up' } };
const eventsOf = (match, viewer) => match.game.events({ after: match.state }, viewer);

const auction = cardGame({
  ...base,
  vars: (seats) => ({ bids: seats.map(() => 0) }),
  scoring: { target: 20 },
  steps: {
    eachDeal: [
      {
        allAtOnce: {
          ask: 'Bid',
          choices: [{ number: { min: 0, max: 200 }, do: ({ vars, seat }, bid) => (vars.bids[seat] = bid) }],
        },
      },
      (table) => table.score(table.vars.bids.indexOf(Math.max(...table.vars.bids)), table.roll()),
    ],
  },
});

test('answers that are given all at once stay sealed until the last is in', () => {
  const match = new Match(auction, { seed: 1 });
  match.play(2, 177);
  expect([match.actors, JSON.stringify([match.view(0), eventsOf(match, 0)]).includes('177')]).toEqual([
    [0, 1],
    false,
  ]);
  expect(() => match.play(0, 201)).toThrow('from 0 to 200');
  match.play(0, 5);
  match.play(1, 6);
  const events = eventsOf(match, 'spectator');
  expect(events.filter(({ kind }) => kind === 'answered').map(({ answer }) => answer)).toEqual([5, 6, 177]);
  expect(match.state.totals).toEqual([0, 0, events.find(({ kind }) => kind === 'rolled').number]);
  expect([match.state.dealer, match.state.vars.bids]).toEqual([0, [0, 0, 0]]);
  expect(checkGame(auction).moves).toBeGreaterThan(100);
});

test('a team shares a pile and a score, and only the listed sets can be laid on it', () => {
  const pairsIn = ({ hand }) =>
    hand.flatMap((a, at) => hand.slice(at + 1).flatMap((b) => (a[0] === b[0] ? [[a, b]] : [])));
  const lay = {
    cards: 'hand',
    to: 'book',
    count: 2,
    sets: { among: pairsIn, because: 'Lay a pair' },
    do: (table) => table.score(table.seat, 1),
  };
  const game = cardGame({
    id: 'pairs',
    seats: 4,
    teams: 2,
    scoring: {},
    piles: { hand: 'hand', book: { kind: 'spread', per: 'team' } },
    steps: [(table) => table.deal('hand', 9), { inTurn: { ask: 'Lay', choices: [lay] } }],
  });
  const match = new Match(game, {
    options: { deal: { hands: ['2c 2d 3c', '4c 5c 6c', '7c 7d 7h', '8c 9c Tc'] } },
  });
  expect(() => match.play(0, ['2c', '3c'])).toThrow('Lay a pair');
  match.play(0, ['2d', '2c']);
  match.play(1, 'pass');
  match.play(2, ['7c', '7h']);
  match.play(3, 'pass');
  expect([match.view(1).piles.book0, match.outcome]).toEqual([
    ['2d', '2c', '7c', '7h'],
    { winners: [0, 2], scores: [2, 0, 2, 0] },
  ]);
  expect(checkGame(game).moves).toBeGreaterThan(10);
});

test('a card that was seen to go into a hand is remembered, until a card leaves that hand unseen', () => {
  const game = cardGame({
    ...base,
    seats: 2,
    piles: { ...base.piles, bin: 'face-down' },
    steps: [
      (table) => (table.deal('hand', 3), table.move('stock', 'middle')),
      {
        inTurn: { ask: '', choices: [{ draw: 'middle' }, { card: 'hand', to: 'bin' }] },
        until: (table) => table.cards('bin').length > 2,
      },
    ],
  });
  const match = new Match(game, { seed: 1 });
  const [shown] = match.view(1).piles.middle;
  const share = () =>
    Array.from({ length: 60 }, (_, seed) => game.guess(match.view(1), createRandom(seed))).filter(
      ({ piles }) => piles.hand0.cards.includes(shown),
    ).length;
  match.play(0, 'draw');
  expect([match.view(1).known, share()]).toEqual([{ hand0: [shown] }, 60]);
  match.play(1, match.moves(1)[0]);
  match.play(
    0,
    match.moves(0).find((card) => card !== shown),
  );
  expect([share() < 60, 'hand0' in match.view(1).known, eventsOf(match, 1)]).toEqual([
    true,
    false,
    [{ kind: 'played', seat: 0, count: 1 }],
  ]);
  expect(checkGame(game).moves).toBeGreaterThan(30);
});

test('a rule that reads a hidden hand teaches the others nothing', () => {
  const suitsAfter = (must) => {
    const rules = [{ must, because: '' }];
    const game = cardGame({
      ...base,
      steps: [
        (table) => table.deal('hand'),
        { inTurn: { ask: '', choices: [{ card: 'hand', to: 'middle', rules }] } },
      ],
    });
    const match = new Match(game, { options: { deal: { hands: ['2c 5c', '3h 6h', '4h 7h'] } } });
    match.play(0, '2c');
    const random = createRandom(1);
    const guesses = Array.from({ length: 80 }, () => game.guess(match.view(1), random));
    return [...new Set(guesses.map(({ piles }) => piles.hand0.cards[0][1]))].sort().join('');
  };
  expect(suitsAfter((_, card) => card[1] === 'h')).toBe('cds');
  expect(suitsAfter(({ hand }, card) => card[1] !== hand[0][1])).toBe('cdhs');
});

test('a set numbers its copies, and sorts a hand in its own order', () => {
  const set = cardSet({ cards: ['zebra', 'ant', 'zebra'] });
  const layout = {
    numberOfCardsHorizontal: 4,
    numberOfCardsVertical: 1,
    spaces: [{ name: 'hand', width: 4, sortOrder: 'Ascending' }],
  };
  const { spaces } = arrange(
    layout,
    { hand: ['ant', 'zebra#2', 'zebra'] },
    { width: 400, height: 140, order: set.cards },
  );
  expect(spaces[0].cards.map(({ card }) => card)).toEqual(['zebra', 'zebra#2', 'ant']);
});

test('a guess keeps cards that were turned the other way', () => {
  const plain = {
    dealer: pile(['2c', '3c']),
    deck: pile(['4c', '5c'], 'faceDown'),
    hand: pile(['6c', '7c'], 'faceUpIfOwned', 1),
  };
  const piles = [
    ['dealer', '2c', 'faceDown'],
    ['deck', '5c', 'faceUp'],
    ['hand', '7c', 'faceUp'],
  ].reduce((all, [name, card, face]) => turnCards(all, name, [card], face), plain);
  for (const like of [piles, plain]) {
    const guessed = guessPiles(
      viewPiles(piles, 0),
      ['2c', '3c', '4c', '5c', '6c', '7c'],
      like,
      createRandom(1),
    );
    expect(viewPiles(guessed, 0)).toEqual(viewPiles(piles, 0));
  }
});
