import { cardSet } from '@cards/deck';
import { cancel, cardGame, draw, playOf, using } from '@cards/flow';
import { createRandom, Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';

const base = { id: 'test', seats: 3, piles: { hand: 'hand', middle: 'face-up' } };
const wait = { ask: 'Go on', choices: [{ pick: ['on'] }] };
const note = (word) => (table) => table.vars.log.push(`${word}${table.seat}`);
const put =
  (seat, pile, ...cards) =>
  (table) =>
    table.move('stock', [pile, seat], cards);
const withCards = (cards, steps, more) =>
  cardGame({
    ...base,
    deck: cardSet(cards),
    piles: { stock: 'box', hand: 'hand', field: 'field', discard: 'discard' },
    vars: { log: [] },
    steps,
    ...more,
  });

test('an effect runs another to any depth, asks on the way, and carries on where it was', () => {
  const twice = {
    ask: 'Which?',
    choices: [{ card: 'hand', to: 'field', then: (card) => [playOf(card), playOf(card)] }],
  };
  const game = withCards(
    {
      echo: { count: 2, play: [twice, note('echo')] },
      bell: { count: 2, play: { eachOther: [wait, note('bell')] } },
    },
    [put(0, 'hand', 'echo', 'bell', 'bell'), { as: 0, do: [playOf('echo'), note('end')] }],
  );
  let match = new Match(game);
  for (const move of ['echo', 'bell', 'on', 'on', 'on', 'on', 'bell', 'on', 'on', 'on', 'on']) {
    match.play(match.actors[0], move);
    match = Match.load(game, JSON.stringify(match.save()));
  }
  const bells = 'bell1 bell2 bell1 bell2';
  expect(match.state.vars.log.join(' ')).toBe(`${bells} echo0 ${bells} echo0 echo0 end0`);
});

test('triggers run in order: the game’s, the event’s card’s, then seat by seat from the one in turn', () => {
  const game = withCards(
    {
      ear: { count: 3, triggers: [{ when: 'rang', to: 'anyone', do: note('ear') }] },
      bell: { triggers: [{ when: 'rang', to: 'this', do: note('bell') }] },
    },
    [
      [0, 1, 2].map((seat) => put(seat, 'field', 'ear')),
      {
        inTurn: {
          if: ({ seat }) => seat === 1,
          do: { event: 'rang', about: { card: 'bell' }, do: note('do') },
        },
      },
    ],
    { triggers: [{ when: 'rang', do: note('game') }] },
  );
  expect(new Match(game).state.vars.log).toEqual(['game1', 'bell1', 'ear1', 'ear2', 'ear0', 'do1']);
});

test('a reaction from the hand cancels the event for its seat alone', () => {
  const game = withCards({ wall: { triggers: [{ when: 'hit', from: 'hand', do: cancel }] } }, [
    put(1, 'hand', 'wall'),
    { as: 0, do: { eachOther: { event: 'hit', do: note('hit') } } },
  ]);
  const match = new Match(game);
  match.play(1, 'wall');
  expect([match.outcome !== undefined, match.state.vars.log]).toEqual([true, ['hit2']]);
});

test('a lasting effect changes costs and rules only while its card is in play', () => {
  const read = (table) => table.vars.log.push([table.value('mill', 'cost'), table.rule('hand', 5)]);
  const lasting = { cost: (_, cost) => cost - 1, hand: (_, size) => size + 2 };
  const game = withCards({ mill: { cost: 4 }, fair: { count: 2, lasting } }, [
    [read, put(0, 'field', 'fair', 'fair'), read],
    [(table) => table.move(['field', 0], 'discard'), read],
  ]);
  expect(new Match(game).state.vars.log).toEqual([
    [4, 5],
    [2, 9],
    [3, 7],
  ]);
});

test('a card keeps its state and its attachment in play, and loses both when it leaves', () => {
  function arm(table) {
    const [wolf] = table.move('stock', 'field', ['wolf', 'wolf']);
    table.stateOf(wolf).damage = 2;
    table.attach('stock', 'claw', wolf);
  }
  const kill = {
    ask: '',
    choices: [{ card: 'field', to: 'discard', rules: [{ only: (_, card) => card !== 'claw', because: '' }] }],
  };
  const game = withCards(
    { wolf: { count: 2 }, claw: {} },
    { as: 0, do: [arm, kill] },
    { cardState: { damage: 0 } },
  );
  const match = new Match(game);
  expect(match.view(1).marks.field0.map(({ state, on }) => [state.damage, on])).toEqual([
    [2, undefined],
    [0, undefined],
    [0, 1],
  ]);
  match.play(0, match.moves(0)[0]);
  expect([match.view(1).piles.discard0, match.view(1).marks.discard0]).toEqual([['wolf', 'claw'], undefined]);
});

test('a deck refills from its discards, but for the cards to keep', () => {
  const game = cardGame({
    ...base,
    piles: {
      hand: 'hand',
      middle: 'face-up',
      stock: { kind: 'face-down', refill: { from: 'middle', keep: 1 } },
    },
    steps: { as: 0, do: [(table) => table.move('stock', 'middle', 50), draw(60)] },
  });
  const { piles } = new Match(game).view(0);
  expect([piles.hand0.length, piles.middle.length, piles.stock.length]).toEqual([51, 1, 0]);
});

test('a seat chooses a player, a pile and an order; anyone may answer; the last one in wins', () => {
  const game = cardGame({
    ...base,
    piles: { ...base.piles, bin: 'face-down' },
    steps: [
      (table) => table.deal('hand', 3),
      { ask: '', seat: () => 0, choices: [{ order: 'hand', to: 'bin' }] },
      {
        ask: '',
        seat: () => 0,
        choices: [{ pile: ['bin', ['hand', 1]], do: (table, pile) => table.move(pile, 'middle') }],
      },
      { ask: '', seat: () => 0, choices: [{ player: 'other', do: (table, seat) => table.knockOut(seat) }] },
      { anyone: { ask: '', choices: [{ pick: ['snap'], do: (table) => table.knockOut(table.others[0]) }] } },
    ],
  });
  const match = new Match(game, { options: { deal: { hands: ['2c 3c 4c', '2d 3d 4d', '2h 3h 4h'] } } });
  expect(match.moves(0)).toHaveLength(6);
  match.play(0, ['3c', '2c', '4c']);
  expect(match.moves(0)).toEqual(['bin', 'hand1']);
  match.play(0, 'bin');
  expect([match.view(1).piles.middle, match.moves(0)]).toEqual([['3c'], [1, 2]]);
  match.play(0, 1);
  expect(match.actors).toEqual([0, 2]);
  match.play(2, 'snap');
  expect(match.outcome.winners).toEqual([2]);
  expect(checkGame(game, { matches: 3 }).matches).toBe(3);
});

test('a derived score that reads a hand is shown only at the end', () => {
  const of = ({ hand }) => hand.filter((card) => card[0] === 'A').length;
  const game = cardGame({ ...base, scoring: { of }, steps: [(table) => table.deal('hand', 2), wait] });
  const match = new Match(game, { options: { deal: { hands: ['Ac Ad', 'Ah 2c', '3c 4c'] } } });
  expect(match.view(2).totals).toEqual([0, 0, 0]);
  match.play(2, 'on');
  expect(match.outcome).toEqual({ winners: [0], scores: [2, 1, 0] });
});

test('a step’s own variables last only as long as it does', () => {
  const inner = [
    using(
      ({ vars }) => vars.bid,
      (bid) => [(table) => (table.vars.kept = bid)],
    ),
    wait,
  ];
  const match = new Match(
    cardGame({ ...base, vars: { kept: 0 }, steps: [{ vars: { bid: 7 }, do: inner }, wait] }),
  );
  expect(match.state.vars).toEqual({ kept: 7, bid: 7 });
  match.play(2, 'on');
  expect(match.state.vars).toEqual({ kept: 7 });
});

test.each([
  [{ piles: { hand: 'hands' } }, "At piles.hand: the kind can't be 'hands'; did you mean 'hand'?"],
  [
    { piles: { hand: { kind: 'hand', visibility: 'secret' } } },
    "At piles.hand: the visibility can't be 'secret'",
  ],
  [{ steps: [{ inturn: [] }] }, /At steps\[0\]: .* this one has inturn; did you mean 'inTurn'/],
  [
    { steps: [wait, { inTurn: { repeat: wait, while: () => true } }] },
    "At steps[1].inTurn: 'while' is not a known key",
  ],
  [
    { steps: [(table) => table.move('stock', 'midle')] },
    "At steps[0]: There is no pile 'midle'; did you mean 'middle'?",
  ],
  [
    { steps: [{ ask: '', choices: [{ pick: ['a'] }, { pick: ['b', 'a'] }] }] },
    'At steps[0]: choices[0] and choices[1] both give the move "a"',
  ],
  [{ steps: [() => wait] }, 'At steps[0]: the function returned a step'],
  [{ steps: [() => draw(2)] }, 'At steps[0]: the function returned a step'],
  [{ steps: { repeat: () => {}, until: () => false } }, 'no question that anybody could answer'],
  [{ effects: { Az: {} } }, "At effects: there is no card 'Az'"],
])('a mistake in the rules is named with its place (%#)', (mistake, message) => {
  expect(() => new Match(cardGame({ ...base, steps: [], ...mistake }))).toThrow(message);
});

test('a pile’s cards are counted by id or by name, and their numbers added up', () => {
  const cards = { 'twin-oak': { name: 'Twin Oak', count: 3, points: 2 }, fern: { count: 2, points: 1 } };
  const counting = (read) =>
    withCards(cards, [
      put(0, 'field', 'twin-oak', 'fern', 'twin-oak'),
      { as: 0, do: [(table) => table.vars.log.push(...read(table)), wait] },
    ]);
  const game = counting((table) => [
    table.count('field', 'Twin Oak'),
    table.count('field', 'fern'),
    table.count('hand', 'fern'),
    table.sum('field', 'points'),
  ]);
  expect(new Match(game).view(0).vars.log).toEqual([2, 1, 0, 5]);
  expect(() => new Match(counting((table) => [table.count('field', 'Twin Oaks')]))).toThrow(
    /no card 'Twin Oaks'.*Twin Oak/,
  );
});

test.each([
  [1, ['6c', '2c', '4c']],
  [-1, ['4c', '6c', '2c']],
  [3, ['2c', '4c', '6c']],
])(
  'hands that are passed around by %i all move at once, and each seat remembers only what it held',
  (places, firsts) => {
    const hands = ['2c 3c', '4c 5c', '6c 7c'];
    const game = cardGame({
      ...base,
      steps: [(table) => table.deal('hand', 2), wait, (table) => table.passAround('hand', places), wait],
    });
    const match = new Match(game, { options: { deal: { hands } } });
    match.play(match.actors[0], 'on');
    expect([0, 1, 2].map((seat) => match.view(seat).piles[`hand${seat}`].toSorted()[0])).toEqual(firsts);
    const guesses = [1, 2, 3, 4, 5].map((seed) => game.guess(match.view(0), createRandom(seed)).piles);
    const differing = (seat) =>
      new Set(guesses.map((piles) => piles[`hand${seat}`].cards.toSorted().join())).size;
    const given = (3 + places) % 3;
    expect([0, 1, 2].map((seat) => differing(seat) === 1)).toEqual(
      [0, 1, 2].map((seat) => seat === 0 || seat === given),
    );
    checkGame(game, { matches: 3 });
  },
);
