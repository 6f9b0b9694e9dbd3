import { cardSet, faceOf, standardDeck } from '@cards/deck';
import { cardGame } from '@cards/flow';
import { createRandom, Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { describe, expect, test } from 'vitest';

const base = { id: 'test', seats: 3, piles: { hand: 'hand', middle: 'face-up', bin: 'face-down' } };
const deal = (table) => table.deal('hand', 2);
const wait = { inTurn: { ask: 'Go on', choices: [{ pick: ['on', 'off'] }] } };
const dealt = (game, ...hands) => new Match(game, { seed: 1, options: { deal: { hands } } });
const eventsOf = (match, viewer) => match.game.events({ after: match.state }, viewer);
const sentTo = (match, viewer) => [match.view(viewer), eventsOf(match, viewer), match.actors];
const guesses = (match, viewer, length = 100) =>
  Array.from({ length }, (_, seed) => match.game.guess(match.view(viewer), createRandom(seed)));

test('after three players build different decks in public, no guess gives one another’s cards', () => {
  const game = cardGame({
    ...base,
    deck: cardSet({ ant: { count: 3 }, bee: { count: 3 }, cat: { count: 3 }, coin: { count: 9 } }),
    piles: {
      supply: { kind: 'market', start: 'rest' },
      deck: { kind: 'deck', start: { coin: 3 } },
      hand: 'hand',
    },
    steps: [
      {
        inTurn: (table) => {
          table.move('supply', 'deck', Array(3).fill(['ant', 'bee', 'cat'][table.seat]));
          table.shuffle('deck');
          table.draw(3);
        },
      },
      wait,
    ],
  });
  const all = guesses(new Match(game, { seed: 1 }), 0);
  for (const { piles } of all)
    expect([...piles.hand1.cards, ...piles.deck1.cards].sort().join()).toBe('bee,bee,bee,coin,coin,coin');
  expect(new Set(all.map(({ piles }) => piles.hand2.cards.toSorted().join())).size).toBe(4);
});

test('a seat with no blocking card is asked too, and looks like one that declines', () => {
  const rules = [{ only: (_, card) => card[0] === 'A', because: 'Only an ace blocks' }];
  const block = {
    ask: 'Block?',
    seat: () => 1,
    pass: 'No',
    choices: [{ card: 'hand', to: 'middle', rules }],
  };
  const game = cardGame({ ...base, steps: [deal, block, wait] });
  const [holder, other] = ['As 3d', '2d 3d'].map((hand) => dealt(game, '2c 3c', hand, '2h 3h'));
  expect([holder.moves(1), other.moves(1)]).toEqual([['As', 'pass'], ['pass']]);
  expect(sentTo(holder, 0)).toEqual(sentTo(other, 0));
  for (const match of [holder, other]) match.play(1, 'pass');
  expect(sentTo(holder, 0)).toEqual(sentTo(other, 0));
});

test('the others can’t see which of two face-down choices was taken at once', () => {
  const choices = [
    { name: 'keep', card: 'hand', to: 'kept' },
    { name: 'burn', card: 'hand', to: 'bin' },
  ];
  const piles = { ...base.piles, kept: 'secret' };
  const game = cardGame({ ...base, piles, steps: [deal, { allAtOnce: { ask: '', choices } }] });
  const [keeper, burner] = [0, 1].map(() => dealt(game, '2c 3c', '2d 3d', '2h 3h'));
  keeper.play(1, { keep: '2d' });
  burner.play(1, { burn: '3d' });
  expect(sentTo(keeper, 0)).toEqual(sentTo(burner, 0));
});

test('a note or a status that reads a hand is shown only to its holder', () => {
  const look = { note: ({ hand }) => hand.join(), status: (table) => table.top('hand', 2) };
  const match = dealt(cardGame({ ...base, look, steps: [deal, wait] }), '2c 3c', '2d 3d', '2h 3h');
  expect([0, 2].map((seat) => [match.view(seat).notes, match.view(seat).status])).toEqual([
    [['2c,3c', null, null], null],
    [[null, null, '2h,3h'], '3h'],
  ]);
});

test('a card of another’s hand is picked blind, and any of its cards may come', () => {
  const steal = { ask: '', seat: () => 0, choices: [{ card: ['hand', 1], to: 'hand' }] };
  const game = cardGame({ ...base, steps: [deal, steal, wait] });
  const stolen = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const match = new Match(game, { seed, options: { deal: { hands: ['2c 3c', '2d 3d', '2h 3h'] } } });
    expect(JSON.stringify([match.moves(0), game.choices(match.state, 0)])).not.toMatch(/[23]d/);
    expect(() => match.play(0, '2d')).toThrow();
    match.play(0, 'hand1@0');
    stolen.add(match.view(0).piles.hand0.at(-1));
  }
  expect([...stolen].sort()).toEqual(['2d', '3d']);
});

test('copies are one move, and nothing tells which was played', () => {
  const game = cardGame({
    ...base,
    deck: cardSet({ coin: { count: 15 } }),
    steps: [
      (table) => table.deal('hand', 5),
      { inTurn: { ask: '', choices: [{ card: 'hand', to: 'middle' }] } },
    ],
  });
  const match = new Match(game, { seed: 1 });
  expect(match.moves(0)).toEqual(['coin']);
  match.play(0, 'coin');
  expect(JSON.stringify([match.state, sentTo(match, 1)])).not.toContain('#');
});

test('a save from before copies were alike still names them by number', () => {
  const game = cardGame({
    ...base,
    deck: cardSet({ cards: Array(6).fill('coin') }),
    steps: [deal, { inTurn: { ask: '', choices: [{ card: 'hand', to: 'middle' }] } }],
  });
  const old = new Match(game, { seed: 1, revision: 0 });
  const numbered = old.moves(0).find((card) => card !== faceOf(card));
  old.play(0, numbered);
  expect(old.save()).not.toHaveProperty('revision');
  expect(Match.load(game, old.save()).view(1).piles.middle).toEqual([numbered]);
});

test.each([
  ['told', (table) => table.tell(0, 'saw', table.cards('hand', 1))],
  ['peeked at', (table) => table.peek(0, ['hand', 1])],
])('cards that a seat has %s stay known to it alone', (_, look) => {
  const match = dealt(cardGame({ ...base, steps: [deal, wait, look, wait] }), '2c 3c', '2d 3d', '2h 3h');
  for (const seat of [0, 1, 2, 0]) match.play(seat, 'on');
  const hands = (viewer) =>
    new Set(guesses(match, viewer, 20).map(({ piles }) => piles.hand1.cards.toSorted().join()));
  expect([...hands(0)]).toEqual(['2d,3d']);
  expect(hands(2).size).toBeGreaterThan(10);
});

test('a pile can be open to a team, or to all but its owner', () => {
  const piles = {
    hand: { kind: 'hand', visibility: 'faceUpToTeam' },
    brow: { kind: 'secret', visibility: 'faceUpToOthers' },
  };
  const steps = [deal, (table) => table.deal('brow', 1), wait];
  const view = new Match(cardGame({ id: 'test', seats: 4, teams: 2, piles, steps })).view(0);
  const seen = Object.keys(view.piles).filter((name) => view.piles[name][0]);
  expect(seen).toEqual(['hand0', 'hand2', 'brow1', 'brow2', 'brow3']);
});

test('roles are secret, are guessed from those left, and stay known once shown', () => {
  const roles = ['wolf', 'seer', 'lamb'];
  const look = (table) => table.revealSecret('role', 1, 0);
  const game = cardGame({ ...base, secrets: { role: { deal: roles } }, steps: [wait, look, wait] });
  const match = new Match(game, { seed: 2 });
  const deals = () =>
    new Set(guesses(match, 0, 30).map(({ secrets }) => secrets.role.map(({ value }) => value).join()));
  expect(match.view(0).secrets.role.map(({ value }) => value !== null)).toEqual([true, false, false]);
  expect(deals().size).toBe(2);
  for (const seat of [0, 1, 2]) match.play(seat, 'on');
  expect([...deals()]).toEqual([match.state.secrets.role.map(({ value }) => value).join()]);
  expect(checkGame(game, { matches: 2 }).moves).toBe(12);
});

describe('checkGame, with no secrets given', () => {
  const play = (more) => ({ inTurn: { ask: '', choices: [{ card: 'hand', to: 'bin', ...more }] } });

  test.each([
    ['copies a hand into vars', [deal, (table) => (table.vars.copy = table.cards('hand', 1).join()), wait]],
    ['says a hand in a sentence', [deal, play({ do: (table) => table.say(`I hold ${table.hand}.`) }), wait]],
    [
      'counts a hand’s hearts for all',
      [deal, (table) => table.score(0, table.hand.filter((card) => card[1] === 'h').length), wait],
    ],
  ])('fails a game that %s', (_, steps) => {
    expect(() => checkGame(cardGame({ ...base, vars: { copy: '' }, steps }))).toThrow('a secret leaks');
  });

  test.each([
    [
      'deals from a face-up supply',
      [
        (table) => table.move('stock', 'middle', 9),
        { inTurn: (table) => table.move('middle', 'hand', 2) },
        play(),
        wait,
      ],
    ],
    [
      'lets a player name a card',
      [
        deal,
        {
          inTurn: {
            ask: '',
            choices: [{ pick: standardDeck(), do: (table, card) => (table.vars.named = card) }],
          },
        },
        play(),
      ],
    ],
  ])('passes a game that %s', (_, steps) => {
    expect(checkGame(cardGame({ ...base, vars: { named: '' }, steps })).matches).toBe(10);
  });

  test('fails a game that never ends', () => {
    const game = cardGame({ ...base, steps: [deal, { ...wait, until: () => false }] });
    expect(() => checkGame(game)).toThrow('did not end in 10000 moves');
  });
});

test.each([
  ['played face up', { to: 'shown' }],
  ['revealed', { reveal: true }],
  ['given to the next seat', { to: (table) => ['hand', table.after(table.seat)] }],
])('a card that all choose at once is not %s until all have chosen', (_, where) => {
  const game = cardGame({
    id: 'draft',
    seats: 2,
    piles: { hand: 'hand', shown: 'spread' },
    steps: [
      (table) => table.deal('hand', 2),
      { allAtOnce: { ask: '', choices: [{ card: 'hand', ...where }] } },
      { ask: '', choices: [{ pick: ['on'] }] },
    ],
  });
  const seenAfter = (...moves) => {
    const match = new Match(game, { options: { deal: { hands: ['2c 3c', '4c 5c'] } } });
    const steps = moves.map((move, seat) => {
      const before = match.state;
      match.play(seat, move);
      return { before, seat, move, after: match.state };
    });
    return [match.view(1), steps.map((step) => game.events(step, 1))];
  };
  expect(seenAfter('2c')).toEqual(seenAfter('3c'));
  expect(JSON.stringify(seenAfter('2c', '4c')[1])).toContain('2c');
  checkGame(game, { matches: 3 });
});
