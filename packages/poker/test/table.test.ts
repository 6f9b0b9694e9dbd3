import { arrange, readLayout } from '@cards/layout';
import { Hand } from '@cards/poker/dealer';
import {
  actionEvent,
  awardEvents,
  holdem,
  omaha,
  POKER_PHRASES,
  pokerBot,
  pokerTable,
} from '@cards/poker/games';
import plugin from '@cards/poker/plugin';
import { createRandom, createSay, Match, randomBot } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';

const caller = ({ moves }) => moves.find(({ kind }) => kind !== 'fold');

function secrets({ key, hand, order }, viewer) {
  const hidden = hand.players.flatMap(({ cards, shown }, player) =>
    shown || order[player] === viewer ? [] : cards,
  );
  return [key, ...hand.stock, ...hidden];
}

test.each([
  [holdem, { hands: 3 }],
  [omaha, { hands: 3, stack: 20 }],
  [holdem, { format: 'tournament', stack: 60 }],
])('table %# keeps the game contract and its secrets', (game, options) => {
  expect(checkGame(game, { options, matches: 8, secrets }).moves).toBeGreaterThan(100);
});

test('a seed deals the same cards for ever, however the betting goes', () => {
  const boards = [[], [{ kind: 'raise', to: 1000 }]].map((opening) => {
    const match = new Match(holdem, { seed: 'pinned', options: { hands: 1 } });
    for (const move of opening) match.play(0, move);
    playOut(match, [caller, caller]);
    const { board, players } = match.view(0).hand;
    return [...players[1].cards, ...board].join(' ');
  });
  expect(boards[0]).toMatchInlineSnapshot(`"Ac Ad Kd 7h As 4h Jh"`);
  expect(boards[1]).toBe(boards[0]);
});

test('the next hand waits for every player, in any order, and the button moves', () => {
  const match = new Match(holdem, { seats: 3, seed: 1 });
  expect(() => match.play(0, { kind: 'raise', to: 11 })).toThrow(
    "You can't raise to 11: that is under the minimum. You may fold",
  );
  match.play(0, { kind: 'fold' });
  match.play(1, { kind: 'fold' });
  for (const seat of [2, 0, 1]) {
    expect(match.view('spectator').number).toBe(1);
    match.play(seat, { kind: 'next' });
  }
  expect(match.view('spectator')).toMatchObject({ number: 2, order: [2, 0, 1] });
});

test.each([holdem, omaha])('bots play a tournament of $id until one has all the chips', (game) => {
  const match = new Match(game, { seats: 5, seed: 2, options: { format: 'tournament', stack: 300 } });
  expect(playOut(match, Array(5).fill(pokerBot)).scores.toSorted((a, b) => a - b)).toEqual([
    -300, -300, -300, -300, 1200,
  ]);
});

test.each([
  ['holdem', 'a random player', 10_000, holdem, randomBot],
  ['holdem', 'one that always calls', 10_000, holdem, caller],
  ['omaha', 'a random player', 600, omaha, randomBot],
  ['omaha', 'one that always calls', 600, omaha, caller],
])(
  'at %s the bot beats %s over %i hands by more than three standard errors',
  { tags: 'exhaustive' },
  (_id, _name, hands, game, rival) => {
    const results = Array.from({ length: hands }, (_, seed) => {
      const bots = seed % 2 === 0 ? [pokerBot, rival] : [rival, pokerBot];
      return playOut(new Match(game, { seed, options: { hands: 1 } }), bots).scores[seed % 2];
    });
    const mean = results.reduce((sum, chips) => sum + chips) / hands;
    const error = Math.sqrt(
      results.reduce((sum, chips) => sum + (chips - mean) ** 2, 0) / (hands - 1) / hands,
    );
    expect(mean).toBeGreaterThan(3 * error);
  },
);

test('no two seats of the poker table overlap, nor does any leave the screen', () => {
  for (const [width, height] of [
    [1280, 640],
    [390, 520],
    [768, 850],
    [800, 700],
  ]) {
    for (let seats = 2; seats <= 10; seats++) {
      for (const holeCards of [2, 4, 7]) {
        const { areas } = arrange(
          pokerTable({ seats, aspect: width / height, holeCards }),
          {},
          { width, height },
        );
        const boxes = areas.filter(({ name }) => /^(hand|plate|board)/.test(name));
        const faults = boxes.flatMap((a, index) => [
          ...(Math.abs(a.x - width / 2) > (width - a.width) / 2 ||
          Math.abs(a.y - height / 2) > (height - a.height) / 2
            ? [a.name]
            : []),
          ...boxes
            .slice(0, index)
            .filter(
              (b) =>
                Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
                Math.abs(a.y - b.y) < (a.height + b.height) / 2,
            )
            .map((b) => `${a.name} ${b.name}`),
        ]);
        expect(faults, `${seats} seats, ${holeCards} cards, ${width} by ${height}`).toEqual([]);
      }
    }
  }
});

test("the manifest's games and layouts load", async () => {
  for (const { id, logic } of plugin.games) expect((await logic()).id).toBe(id);
  for (const { load } of plugin.layouts)
    expect(readLayout(JSON.stringify(await load())).areas.length).toBeGreaterThan(5);
});

test('in a tournament the big blind always passes to the next player still in', () => {
  const bigBlindOf = ({ order }) => order[order.length === 2 ? 0 : 1];
  let knockouts = 0;
  for (let seed = 0; seed < 60; seed++) {
    const match = new Match(holdem, {
      seats: 3 + (seed % 6),
      seed,
      options: { format: 'tournament', stack: 60 },
    });
    const random = createRandom(seed);
    for (let last = match.view('spectator'); !match.outcome;) {
      match.play(match.actors[0], random.pick(match.moves(match.actors[0])));
      const view = match.view('spectator');
      if (view.number === last.number) continue;
      const inTurn = view.order.toSorted((a, b) => a - b);
      expect(bigBlindOf(view)).toBe(inTurn.find((seat) => seat > bigBlindOf(last)) ?? inTurn[0]);
      knockouts += last.order.length - view.order.length;
      last = view;
    }
  }
  expect(knockouts).toBeGreaterThan(100);
});

test('a showdown names the kicker only where it decided, and an all-in call says so', () => {
  const ending = (second) => {
    const hand = new Hand({ variant: 'NT', stacks: [50, 90], blinds: [1, 2] });
    hand
      .act({ kind: 'deal', player: 0, cards: ['As', 'Qd'] })
      .act({ kind: 'deal', player: 1, cards: second });
    const before = hand.act({ kind: 'raise', to: 90 }).view('all');
    const call = actionEvent(hand.act({ kind: 'call' }).actions, hand.variant, before);
    for (const cards of [['Ah', 'Kc', '7d'], ['4s'], ['2h']]) hand.act({ kind: 'board', cards });
    const wins = awardEvents(hand.act({ kind: 'show' }).act({ kind: 'show' }).view('all'), hand.variant);
    const say = createSay({ players: ['Ann', 'Bo'], you: 0 });
    return [call, ...wins].map((event) => say(event.kind, event, POKER_PHRASES));
  };
  expect(ending(['Ad', 'Jc'])).toEqual(['You call 48, all in', 'You win 100: Pair of aces, queen kicker']);
  expect(ending(['Kd', 'Jc'])[1]).toBe('You win 100: Pair of aces');
});
