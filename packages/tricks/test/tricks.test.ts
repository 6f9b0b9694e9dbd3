import { parseCards } from '@cards/deck';
import { adviceBot, searchBot } from '@cards/flow';
import { euchre, hearts, heartsRules, ohHell, spades, spadesRules, trickGame, whist } from '@cards/tricks';
import { createRandom, Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { sharedData } from '@parlour/tooling/shared-data';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const games = [hearts, spades, euchre, ohHell, whist];
const path = sharedData('tricks.jsonl');
const oneDeal = (game, deal, options = {}) =>
  new Match(game, { seats: 4, seed: 1, options: { deals: 1, deal, ...options } });
const playAll = (match, moves) => moves.split(' ').forEach((move) => match.play(match.actors[0], move));
const legal = (match) => match.moves(match.actors[0]).flat().sort().join(' ');

// The recorded Spades never lets spades be led, even once they are broken, which is against its own stated rule.
// There, and nowhere else, the legal moves are the recorded ones and the hand's spades.
test.skipIf(!path)('all 400 recorded deals have the same legal moves and the same scores', () => {
  const deals = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  let widened = 0;
  for (const [
    line,
    { game: id, hands, dealer, upcard, pass, passed, turns, tricks, scores },
  ] of deals.entries()) {
    const match = oneDeal(
      games.find((game) => game.id === id),
      { hands: hands.map((hand) => hand.split(' ')), dealer, upcard, pass },
      id === 'spades' ? { nilTricksCount: true } : {},
    );
    if (pass && pass !== 'none') passed.forEach((cards, seat) => match.play(seat, cards.split(' ')));
    for (const [turn, [seat, move, recorded]] of turns.entries()) {
      const played = turns.slice(4, turn).map(([, card]) => card);
      const mayLeadSpades = id === 'spades' && turn % 4 === 0 && played.some((card) => card[1] === 's');
      const moves = mayLeadSpades
        ? hands[seat]
            .split(' ')
            .filter((card) => !played.includes(card))
            .join(' ')
        : recorded;
      if (moves.length !== recorded.length) widened++;
      expect([match.actors, legal(match)], `line ${line + 1}`).toEqual([
        [seat],
        moves.split(' ').sort().join(' '),
      ]);
      match.play(seat, move);
    }
    const signed = scores.map((score) => (id === 'hearts' ? 0 - score : score));
    expect([match.state.vars.tricks, match.outcome.scores], `line ${line + 1}`).toEqual([tricks, signed]);
  }
  expect([deals.length, widened]).toEqual([400, 315]);
});

test.each(games)('$id passes the conformance check, plain and with all of its house rules', (game) => {
  const every = Object.fromEntries(
    Object.entries(game.options)
      .filter(([, { kind }]) => kind === 'toggle')
      .map(([key]) => [key, true]),
  );
  expect(checkGame(game, { matches: 3, options: { deals: 2 } }).moves).toBeGreaterThan(100);
  expect(checkGame(game, { matches: 1, options: { ...every, deals: 2 } }).moves).toBeGreaterThan(10);
});

test.each(games)('a whole game of $id ends, with a row of scores for each deal', (game) => {
  const match = new Match(game, { seed: 2 });
  playOut(match, Array(4).fill(adviceBot(game)));
  const { rounds, totals, target } = game.standings(match.state);
  expect(totals.map((_, side) => rounds.reduce((sum, round) => sum + round[side], 0))).toEqual(totals);
  expect(target ? Math.max(...totals) >= target : rounds.length === 7).toBe(true);
});

test('in Hearts cards go left, right, across, and then stay', () => {
  const match = new Match(hearts, { seed: 2, options: { target: 1000 } });
  const playOn = (goesOn) => {
    while (goesOn()) match.play(match.actors[0], match.moves(match.actors[0])[0]);
  };
  const receivers = [0, 1, 2, 3].map((deal) => {
    playOn(() => match.state.deals < deal);
    const card = deal < 3 ? match.moves(0)[0][0] : match.state.piles.hand0.cards[0];
    playOn(() => match.moves(match.actors[0])[0].length === 3);
    expect(match.moves(match.actors[0])).toEqual(['2c']);
    return [0, 1, 2, 3].find((seat) => match.state.piles[`hand${seat}`].cards.includes(card));
  });
  expect(receivers).toEqual([1, 3, 2, 0]);
});

const ENDING = { pass: 'none', hands: ['Ac Ad', '2c Qs', '3c 2h', '4c Jd'] };

test.each([
  ['the moon gives the others its points', hearts, {}, [0, -14, -14, -14]],
  ['or takes them off the shooter', hearts, { moonSubtracts: true }, [14, 0, 0, 0]],
  [
    'the jack of diamonds is worth −10 besides',
    trickGame({ ...heartsRules, id: 'omnibus', points: { h: 1, Qs: 13, Jd: -10 } }),
    {},
    [10, -14, -14, -14],
  ],
])('%s', (_, game, options, scores) => {
  const match = oneDeal(game, ENDING, options);
  playAll(match, '2c 3c 4c Ac Ad Qs 2h Jd');
  expect(match.outcome.scores).toEqual(scores);
});

test('each refusal gives its rule', () => {
  const match = oneDeal(hearts, { pass: 'none', hands: ['Ac 5h 6d', '2c Qs 3d', '9d 2h 3h', '4c Jd 4d'] });
  const refusal = (card) => () => match.play(match.actors[0], card);
  expect(refusal('3d')).toThrow('The two of clubs leads');
  playAll(match, '2c');
  expect(refusal('2h')).toThrow('No points may be played to the first trick');
  playAll(match, '9d');
  expect(refusal('Jd')).toThrow('You must follow suit');
  expect(refusal('Ac')).toThrow('not yours');
  playAll(match, '4c Ac');
  expect(hearts.choices(match.state, 0)[0].refused).toEqual({
    '5h': 'You can’t lead hearts until one has been played',
  });
});

test('a guess keeps to the suits that were failed, the left bower among them, and to the cards that were passed', () => {
  const match = oneDeal(euchre, {
    dealer: 3,
    upcard: '9h',
    hands: ['Ah Kh 9c Tc Jc', '9d Td Qd Kd Ad', 'Th Qh Qc Kc Ac', 'Jd 9s Ts Js Qs'],
  });
  playAll(match, 'hearts 9s partner Ah 9d');
  const passing = new Match(hearts, { seed: 3 });
  for (const seat of [0, 1, 2, 3]) passing.play(seat, passing.moves(seat)[0]);
  const random = createRandom(1);
  const held = new Set();
  for (let guess = 0; guess < 200; guess++) {
    const { piles } = euchre.guess(match.view(2), random);
    for (const card of piles.hand1.cards) held.add(card);
    expect(piles.hand3.cards).toContain('9h');
    expect(hearts.guess(passing.view(0), random).piles.hand1.cards).toEqual(
      expect.arrayContaining(passing.turns[0][1]),
    );
  }
  expect([...held].sort()).toEqual(parseCards('9c Tc Jc Td Qd Kd Ad 9s Ts Js Qs Ks As').sort());
});

test('in Whist the dealer’s last card sets trumps, and tricks past six score', () => {
  const suit = (letter) => [...'23456789TJQKA'].map((rank) => rank + letter);
  const match = oneDeal(whist, { dealer: 1, hands: ['c', 'd', 'h', 's'].map(suit) });
  expect([match.view(0).piles.hand1.at(-1), match.actors]).toEqual(['Ad', [2]]);
  expect(playOut(match).scores).toEqual([0, 7, 0, 7]);
});

test('in Whist the dealer picks up the turned card on playing to the first trick, and the others remember it', () => {
  const match = oneDeal(whist, { dealer: 3, upcard: 'Ad', hands: ['2c 3c', '4c 5c', '6c 7c', '8c Ad'] });
  playAll(match, '2c 4c 6c');
  expect(match.view(0).piles.hand3).toEqual([null, 'Ad']);
  playAll(match, '8c');
  expect([match.view(0).piles.hand3, match.view(0).known.hand3]).toEqual([[null], ['Ad']]);
});

// North bids nil and takes a trick; South bids two and takes one. East and West bid one each, and take none.
const FAILED_NIL = { dealer: 3, hands: ['Ac 2d', '2c 3d', '3c Ad', '4c 4d'] };
test.each([
  ['are bags, and leave the contract short', {}, -100 - 20 + 1],
  ['make the contract by the house rule', { nilTricksCount: true }, -100 + 20],
])('a failed nil’s tricks %s', (_, options, score) => {
  const match = oneDeal(spades, FAILED_NIL, options);
  playAll(match, 'nil 1 2 1 Ac 2c 3c 4c 2d 3d Ad 4d');
  expect(match.outcome.scores).toEqual([score, -20, score, -20]);
});

test.each([spades, trickGame({ ...spadesRules, id: 'spades' })])(
  'a first save of Spades keeps its scores (%#)',
  (game) => {
    const moves = 'nil 1 2 1 Ac 2c 3c 4c 2d 3d Ad 4d'.split(' ').map((move, turn) => [turn % 4, move]);
    const options = { deals: 1, deal: FAILED_NIL };
    const match = Match.load(game, {
      format: 1,
      game: 'spades',
      version: 1,
      options,
      seats: 4,
      seed: '1',
      moves,
    });
    expect([match.outcome.scores[0], Match.load(game, match.save()).outcome.scores[0]]).toEqual([-80, -80]);
  },
);

test.each([
  ['mustTrump', { mustTrump: true }, ['9c 9h', '2s 3d', 'Tc 4d', '8c 5d'], '9c', '2s', '3d', 'must trump'],
  ['mustWin', { mustWin: true }, ['9c 9h', '2c Kc', 'Tc 4d', '8c 5d'], '9c', 'Kc', '2c', 'must win'],
  [
    'mustWin with a void',
    { mustWin: true },
    ['9c 9h', '2s Ad', 'Tc 4d', '8c 5d'],
    '9c',
    '2s',
    'Ad',
    'must win',
  ],
  [
    'mustWin after following',
    { mustWin: true },
    ['9c 9h', '2c As', 'Tc 4d', '8c 5d'],
    '9c',
    '2c',
    'As',
    'follow suit',
  ],
])('%s leaves one card', (_, rules, hands, led, open, barred, reason) => {
  const match = oneDeal(trickGame({ id: 'strict', seats: 4, trump: 's', ...rules }), { dealer: 3, hands });
  playAll(match, led);
  expect(legal(match)).toBe(open);
  expect(() => match.play(1, barred)).toThrow(reason);
});

test('ten bags cost 100, over more than one deal', () => {
  const match = new Match(spades, { seed: 5, options: { deals: 6, noNil: true } });
  const [bags, expected] = [
    [0, 0],
    [0, 0],
  ];
  while (!match.outcome) {
    const { state } = match;
    match.play(match.actors[0], match.moves(match.actors[0])[0]);
    const won = spades.events({ after: match.state }, 0).find(({ kind }) => kind === 'trick-won');
    for (const side of match.state.deals > state.deals ? [0, 1] : []) {
      const over = state.vars.tricks[side] + state.vars.tricks[side + 2] + (won.seat % 2 === side) - 2;
      expected[side] += over < 0 ? -20 : 20 + over;
      for (bags[side] += Math.max(0, over); bags[side] >= 10; bags[side] -= 10) expected[side] -= 100;
    }
  }
  expect(match.state.totals).toEqual(expected);
  expect(Math.min(...expected)).toBeLessThan(0);
});

test.each([
  [{ deal: { hands: ['As', 'As', '2c', '3c'] } }, 'has As twice'],
  [{ deal: { hands: ['As Ks', '4c', '2c', '3c'] } }, 'of one size'],
  [{ deal: { hands: ['As', 'Zz', '2c', '3c'] } }, 'deal.hands[1]'],
  [{ deal: { pass: 'up' } }, 'deal.pass must be left, right, across, none'],
  [{ taget: 50 }, "no option 'taget'"],
  [{ target: 0 }, 'a number of 1 or more'],
  [{ deals: 1.5 }, "'deals' must be a whole number"],
])('the options %j are refused', (options, message) => {
  expect(() => new Match(hearts, { options })).toThrow(message);
});

test('a set deal is no part of any view', () => {
  expect(JSON.stringify(oneDeal(hearts, ENDING).view(0))).not.toContain('Qs');
});

test('over 40 deals of Hearts, even a short search takes clearly fewer points than random players', () => {
  const bot = searchBot(hearts, { deals: 4 });
  const margins = Array.from({ length: 40 }, (_, seed) => {
    const { scores } = playOut(new Match(hearts, { seed, options: { deals: 1 } }), [bot]);
    return scores[0] - (scores[1] + scores[2] + scores[3]) / 3;
  });
  const mean = margins.reduce((a, b) => a + b) / 40;
  expect(mean).toBeGreaterThan(
    3 * Math.sqrt(margins.reduce((sum, one) => sum + (one - mean) ** 2, 0) / 39 / 40),
  );
});

test('the rules are put into words, with those of the scoring', () => {
  expect(hearts.look.howToPlay).toEqual([
    'There are no trumps.',
    'First pass 3 cards to the left, then to the right, then across, then not at all.',
    'The two of clubs leads. Follow suit if you can. The highest card of the suit led takes the trick. You can’t lead hearts until one has been played. No points may go on the first trick.',
    'Cards that you take count 1 for each of the hearts and 13 for the queen of spades. Take every penalty point, and everyone else gets them instead. When someone reaches the target, the lowest score wins.',
  ]);
});

test.each([
  [{ trumps: 's' }, "trumps is not a known field; did you mean 'trump'?"],
  [{ seats: undefined }, 'seats is missing'],
  [{ pass: 3 }, 'pass must be an object, with cards and ways'],
  [
    { pass: { cards: 3, ways: ['rigth'] } },
    "pass.ways.0 must be one of left, right, across, none, not 'rigth'; did you mean 'right'?",
  ],
  [{ points: { hearts: 1 } }, 'points.hearts must be a card, a rank, or one of the suits c, d, h, s'],
  [{ mustBreak: 'hearts' }, "mustBreak must be one of c, d, h, s, not 'hearts'"],
  [{ firstLead: '2C' }, "did you mean '2c'?"],
  [{ best: 'lowest' }, 'best must be one of high, low'],
  [{ houseRules: { quick: { to: 5 } } }, 'houseRules.quick.to is not a known field'],
])('the rules %j are refused by name', (fields, message) => {
  expect(() => trickGame({ id: 'mine', seats: 4, ...fields })).toThrow(message);
});
