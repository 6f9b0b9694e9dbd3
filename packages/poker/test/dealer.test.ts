import { winners } from '@cards/poker';
import { Hand, VARIANTS } from '@cards/poker/dealer';
import { parseAction } from '@cards/poker/history';
import { createRandom, IllegalMove } from '@parlour/core';
import { describe, expect, test } from 'vitest';
import { randomAction, randomHand } from './random-play.js';

const play = (hand, script) =>
  script
    .split(',')
    .map(parseAction)
    .reduce((each, action) => (action ? each.act(action) : each), hand);
const dealt = (setup, holes, script = '') =>
  play(new Hand(setup), `${holes.map((cards, i) => `d dh p${i + 1} ${cards}`)},${script}`);
const blind = (setup, script = '') =>
  play(new Hand({ variant: 'NT', blinds: [5, 10], ...setup }, createRandom(1)), script);
const deep = (players) => Array(players).fill(1000);
const STUD = { variant: 'F7S', antes: 1, bringIn: 3, smallBet: 10, bigBet: 20 };
const checks = (...players) => players.map((player) => `p${player} cc`).join();

describe('betting', () => {
  test('heads up, the button posts the small blind, acts first before the flop and last after it', () => {
    const hand = blind({ stacks: deep(2) });
    expect(hand.turn).toMatchObject({ player: 1, call: 5 });
    expect(play(hand, 'p2 cc').turn).toMatchObject({ player: 0, call: 0 });
    expect(play(hand, 'p1 cc').turn.player).toBe(0);
    expect(blind({ stacks: deep(2), blinds: [10, 10] }).turn.player).toBe(1);
  });

  test('a straddle acts last, and sets the size of a raise', () => {
    const hand = blind({ stacks: deep(4), blinds: [5, 10, 20] });
    expect(hand.turn).toMatchObject({ player: 3, call: 20, raise: { min: 40 } });
    expect(play(hand, checks(4, 1, 2)).turn).toMatchObject({ player: 2, call: 0 });
  });

  test('a raise is at least as large as the last', () => {
    expect(blind({ stacks: deep(3) }, 'p3 cbr 45').turn.raise).toEqual({ min: 80, max: 1000 });
  });

  test('a pot-sized raise counts the call first', () => {
    const hand = blind({ variant: 'PO', stacks: deep(3) });
    expect(hand.turn.raise.max).toBe(35);
    expect(play(hand, 'p3 cbr 35').turn.raise.max).toBe(115);
  });

  test('a short all-in does not reopen the betting, but two that add up to a raise do', () => {
    const one = blind({ stacks: [130, 1000, 1000] }, 'p3 cbr 100, p1 cbr 130');
    expect(one.turn.raise.min).toBe(220);
    expect(play(one, 'p2 cc').turn).toEqual({ kind: 'bet', player: 2, call: 30 });
    expect(() => play(one, 'p3 cbr 400')).toThrow(/does not reopen the betting. p3 may fold or call 30/);
    expect(
      blind({ stacks: [190, 1000, 1000, 130] }, 'p3 cbr 100, p4 cbr 130, p1 cbr 190, p2 cc').turn.raise.min,
    ).toBe(280);
  });

  test('a player who checked may not raise an all-in for less than a bet', () => {
    expect(blind({ stacks: [1000, 14, 1000] }, `${checks(3, 1, 2, 1)}, p2 cbr 4, p3 cc`).turn).toEqual({
      kind: 'bet',
      player: 0,
      call: 4,
    });
  });

  test('in fixed limit, half a bet reopens the betting', () => {
    const after = (stack) =>
      blind({ variant: 'FT', stacks: [stack, 1000, 1000] }, `p3 cbr 20, p1 cbr ${stack}, p2 cc`).turn.raise;
    expect([after(24), after(25)]).toEqual([undefined, { min: 35, max: 35 }]);
  });

  test('fixed limit doubles on the turn, and is capped at four raises', () => {
    const hand = blind({ variant: 'FT', stacks: deep(3) }, 'p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50');
    expect(() => play(hand, 'p1 cbr 60')).toThrow(/capped/);
    expect(play(hand, checks(1, 2, 1, 2, 3)).turn.raise).toEqual({ min: 20, max: 20 });
  });

  test('the whole big blind is owed even if its player is short', () => {
    expect(blind({ stacks: [1000, 4, 1000] }).turn.call).toBe(10);
  });

  test('an uncalled bet comes back', () => {
    const hand = blind({ stacks: deep(3) }, 'p3 cbr 500, p1 f, p2 f');
    expect([hand.stacks, hand.view('all').total]).toEqual([[995, 990, 1015], 25]);
  });

  test.each([
    [
      'p3 cbr 15',
      "p3 can't raise to 15: that is under the minimum. p3 may fold, call 10 or raise to between 20 and 1000.",
    ],
    ['p3 cbr 1001', 'they have only 1000'],
    ['p3 cbr 20.5', 'chips are whole numbers'],
    ['p1 f', "It is not p1's turn"],
    ['p9 f', 'no such player'],
    ['p3 sm -', 'while there is betting to come'],
    ['p3 sd', "can't draw now"],
    ['p3 pb', 'No bring-in is due'],
    ['d db AsKsQs', 'The board is due 0 cards'],
  ])('%s is refused, and changes nothing', (action, message) => {
    const hand = blind({ stacks: deep(3) });
    const before = JSON.stringify([hand.view('all'), hand.actions]);
    expect(() => play(hand, action)).toThrow(message);
    expect(() => hand.act(null)).toThrow(IllegalMove);
    expect(JSON.stringify([hand.view('all'), hand.actions])).toBe(before);
  });
});

describe('stud and draw', () => {
  const holes = ['AsAd2h', 'KsKd2c', 'QsQdKh'];

  test('the lowest card brings it in, by suit; in razz the highest does', () => {
    expect(dealt({ ...STUD, stacks: deep(3) }, holes).turn).toEqual({
      kind: 'bring-in',
      player: 1,
      chips: 3,
      raise: { min: 10, max: 10 },
    });
    expect(
      dealt({ ...STUD, variant: 'FR', stacks: deep(3) }, ['2s3dAh', '4s5dKc', '6s7dKh']).turn.player,
    ).toBe(2);
  });

  test('the bring-in has no option, the best board starts, and an open pair allows the big bet', () => {
    const hand = dealt(
      { ...STUD, stacks: deep(3) },
      holes,
      'p2 pb, p3 cc, p1 cc, d dh p1 2s, d dh p2 9c, d dh p3 Ah',
    );
    expect(hand.turn).toEqual({ kind: 'bet', player: 0, call: 0, raise: { min: 10, max: 20 } });
    expect(play(hand, 'p1 cbr 20').turn.raise).toEqual({ min: 40, max: 40 });
    expect(hand.view(1).players[0].cards).toEqual([null, null, '2h', '2s']);
  });

  test('eight players who all stay share the last card', () => {
    const hand = new Hand({ ...STUD, stacks: deep(8) }, createRandom(2));
    while (hand.turn) hand.act({ kind: hand.turn.kind === 'bet' ? 'call' : hand.turn.kind });
    const { board, players } = hand.view('all');
    expect([board.length, ...players.map(({ cards }) => cards.length)]).toEqual([1, 6, 6, 6, 6, 6, 6, 6, 6]);
  });

  test('badugi: four suits beat three, however low', () => {
    const pat = `p1 sd, p2 sd, ${checks(1, 2)}`;
    const hand = dealt(
      { variant: 'FB', blinds: [5, 10], stacks: deep(2) },
      ['As2d3c4c', 'KsQdJc9c'],
      checks(2, 1),
    );
    expect(() => play(hand, 'p1 sd 9h')).toThrow('p1 does not hold 9h');
    play(hand, `p1 sd, p2 sd 9c, d dh p2 Th, ${checks(1, 2)}, ${pat}, ${pat}, p1 sm -, p2 sm -`);
    expect(hand.stacks).toEqual([990, 1010]);
  });
});

describe('pots', () => {
  const NT = { variant: 'NT', blinds: [1, 2] };
  const runOut = 'd db 2c7d9h, d db 3s, d db 4d';

  test('each all-in wins only what it matched', () => {
    const hand = dealt(
      { ...NT, stacks: [50, 200, 500] },
      ['AsAh', 'KsKh', 'QsQh'],
      `p3 cbr 500, p1 cc, p2 cc, p1 sm -, p2 sm -, p3 sm -, ${runOut}`,
    );
    expect(hand.view('all').pots).toEqual([
      { chips: 150, players: [0, 1, 2] },
      { chips: 300, players: [1, 2] },
    ]);
    expect(hand.stacks).toEqual([150, 300, 300]);
  });

  test('a side pot goes to the last of its players to muck', () => {
    expect(
      dealt(
        { ...NT, stacks: [50, 200, 200] },
        ['AsAh', 'KsKh', 'QsQh'],
        `p3 cbr 200, p1 cc, p2 cc, ${runOut}, p1 sm -, p3 sm, p2 sm`,
      ).stacks,
    ).toEqual([150, 300, 0]);
  });

  test('the odd chip goes to the first winner left of the button', () => {
    const down = ['d db AsKdQc', 'd db Jh', 'd db Ts'].map((cards) => `${cards}, ${checks(2, 3)}`);
    expect(
      dealt(
        { ...NT, stacks: deep(3) },
        ['2c3c', '2d3d', '2h3h'],
        `p3 cc, p1 f, p2 cc, ${down}, p2 sm -, p3 sm -`,
      ).stacks,
    ).toEqual([999, 1001, 1000]);
  });

  test('high takes the odd chip of a split pot, and a tied low is quartered', () => {
    const script = 'p3 cc, p1 cc, p1 sm -, p2 sm -, p3 sm -, d db 3c4d8h, d db Kc, d db Qd';
    const hand = dealt(
      { variant: 'FO/8', blinds: [2, 5], stacks: [5, 5, 5] },
      ['As2sKsKh', 'Ah2hJcJd', 'TsTh9s9h'],
      script,
    );
    expect(hand.stacks).toEqual([12, 3, 0]);
  });

  test('a player who is short of the ante wins all the antes, unless they are trimmed', () => {
    const stacks = (trimAntes) =>
      dealt(
        { ...NT, antes: 10, trimAntes, stacks: [100, 100, 4] },
        ['QsQh', 'KsKh', 'AsAh'],
        `p1 f, ${runOut}, p2 sm -, p3 sm -`,
      ).stacks;
    expect([stacks(false), stacks(true)]).toEqual([
      [89, 91, 24],
      [89, 103, 12],
    ]);
  });

  test('a mucked hand stays hidden and wins nothing', () => {
    const hand = dealt(
      { ...NT, stacks: [10, 10] },
      ['KsKh', 'AsAh'],
      `p2 cbr 10, p1 cc, ${runOut}, p1 sm -, p2 sm`,
    );
    expect([hand.stacks, hand.view(0).players[1].cards]).toEqual([
      [20, 0],
      [null, null],
    ]);
  });
});

test.each(Object.keys(VARIANTS))('in %s the pot goes to the hands that evaluate finds best', (variant) => {
  const random = createRandom(variant);
  const stakes = VARIANTS[variant].opening === 'blinds' ? { blinds: [1, 2] } : { bringIn: 1, smallBet: 2 };
  for (let round = 0; round < 200; round++) {
    const hand = new Hand({ variant, stacks: deep(3), ...stakes }, random);
    while (hand.turn)
      hand.act({
        kind: { bet: 'call', draw: 'discard' }[hand.turn.kind] ?? hand.turn.kind,
        ...(hand.turn.kind === 'draw' && { cards: [] }),
      });
    const { players, board, awards } = hand.view('all');
    const { rankings, omaha } = hand.variant;
    for (const ranking of rankings) {
      const paid = awards.filter((award) => award.ranking === ranking).map(({ player }) => player);
      expect(paid.sort()).toEqual(
        winners(
          players.map(({ cards }) => cards),
          { board, ranking, omaha },
        ),
      );
    }
  }
});

test('a variant is data: five-card stud needs no code', () => {
  const variant = {
    ...VARIANTS.F7S,
    name: 'Five-card stud',
    streets: [{ down: 1, up: 1 }, { up: 1 }, { up: 1 }, { up: 1 }],
  };
  const hand = new Hand({ ...STUD, variant, stacks: deep(3) }, createRandom(3));
  while (hand.turn) hand.act({ kind: hand.turn.kind === 'bet' ? 'call' : hand.turn.kind });
  expect(hand.view('spectator').players.map(({ cards }) => cards.length)).toEqual([5, 5, 5]);
  expect(hand.stacks.toSorted((a, b) => a - b)).toEqual([996, 996, 1008]);
});

test.each([
  [{ variant: 'XX' }, /Unknown variant 'XX'/],
  [{ stacks: [100] }, /2 to 23 players/],
  [{ stacks: [100, 0.5], decimals: 0 }, /whole number/],
  [{ blinds: [1, 2, 4] }, /3 blinds for 2 players/],
  [{ variant: 'FR' }, /bring-in, not blinds/],
  [{ variant: { ...VARIANTS.NT, streets: [{ down: 9 }] } }, /at most 7/],
])('a bad setup is refused by cause: %#', (change, message) =>
  expect(() => blind({ stacks: deep(2), ...change })).toThrow(message),
);

test(
  'in 100,000 random hands no chip is made or lost, each hand ends, and no view holds a hidden card',
  { tags: 'exhaustive' },
  () => {
    const random = createRandom('many hands');
    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
    let sidePots = 0;
    for (let index = 0; index < 100_000; index++) {
      const hand = randomHand(index, random);
      const { stacks } = hand.setup;
      const fail = (why) =>
        expect.fail(`hand ${index}: ${why}: ${JSON.stringify([hand.setup, hand.actions])}`);
      // Who has seen which card is worked out from the actions alone.
      const seen = stacks.map(() => new Set());
      const open = new Set();
      let read = 0;
      for (let turns = 0; ; turns++) {
        for (const { kind, player, cards } of hand.actions.slice(read)) {
          const held = kind === 'deal' ? seen[player].size : 0;
          cards?.forEach((card, place) => {
            const isUp =
              kind === 'deal' && hand.variant.opening === 'bring-in' && held + place >= 2 && held + place < 6;
            if (isUp || kind === 'board' || kind === 'show') open.add(card);
            if (kind === 'deal') seen[player].add(card);
          });
        }
        read = hand.actions.length;
        const viewer = (index + turns) % (stacks.length + 1);
        const view = hand.view(viewer === stacks.length ? 'spectator' : viewer);
        const visible = [...view.board, ...view.players.flatMap(({ cards }) => cards)].filter(Boolean);
        if (visible.some((card) => !open.has(card) && !seen[viewer]?.has(card)))
          fail('a hidden card is in a view');
        if (
          index % 50 === 0 &&
          (JSON.stringify(view).match(/"[2-9TJQKA][cdhs]"/g) ?? []).length !== visible.length
        )
          fail('a card is elsewhere in a view');
        if (sum(hand.stacks) + (view.turn ? view.total : 0) !== sum(stacks)) fail('chips were made or lost');
        if (!hand.stacks.every((stack) => Number.isInteger(stack) && stack >= 0))
          fail('a stack is not whole');
        if (!view.turn) break;
        if (turns > 1000) fail('it does not end');
        hand.act(randomAction(hand, random));
      }
      const { players, board, pots } = hand.view('all');
      const inPlay = [
        ...board,
        ...players.flatMap(({ cards, status }) => (status === 'folded' ? [] : cards)),
      ];
      if (new Set(inPlay).size < inPlay.length || inPlay.includes(undefined)) fail('a card was dealt twice');
      if (
        hand.stacks.some(
          (stack, i) =>
            stack > sum(stacks.map((other) => Math.min(other, stacks[i]) + (hand.setup.antes === 0 ? 0 : 6))),
        )
      )
        fail('a player won more than they matched');
      if (pots.length > 1) sidePots++;
    }
    expect(sidePots).toBeGreaterThan(10_000);
  },
);
