import { adviceBot } from '@cards/flow';
import { guilds, lanterns, masque, skirmish } from '@cards/originals';
import { createRandom, Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { dearest, drawThree } from './scripted.js';

const games = [guilds, skirmish, masque, lanterns].map((game) => [game.id, game]);

test.each(games)('%s keeps the contract and its secrets', (_, game) => {
  expect(checkGame(game, { matches: game === guilds ? 1 : 3 }).moves).toBeGreaterThan(30);
});

test.each(games)('%s does so at every size of table', { tags: 'exhaustive' }, (_, game) => {
  expect(checkGame(game, { matches: 15 }).matches).toBe(15);
});

function scriptedShares(matches) {
  const counts = [0, 0, 0];
  for (let seed = 0; seed < matches; seed++) {
    const players = seed % 2 ? [drawThree, dearest] : [dearest, drawThree];
    const { winners } = playOut(new Match(guilds, { seed }), players);
    counts[winners.length > 1 ? 2 : Number(players[winners[0]] === drawThree)]++;
  }
  return counts.map((count) => (100 * count) / matches);
}

const missOf = (shares) => Math.max(...[16.0, 57.2, 26.8].map((share, at) => Math.abs(share - shares[at])));

test('two scripted players of Guilds win about as often as in a plain simulation', () => {
  expect(missOf(scriptedShares(120))).toBeLessThan(10);
});

test(
  'over 10,000 matches they are within 1.5 points of it',
  { tags: 'exhaustive', timeout: 1_800_000 },
  () => {
    expect(missOf(scriptedShares(10_000))).toBeLessThan(1.5);
  },
);

/** Plays at random until the state passes the test. */
function reach(game, holds, setup) {
  for (let seed = 0; ; seed++) {
    const [match, random] = [new Match(game, { ...setup, seed }), createRandom(seed)];
    while (!match.outcome) {
      if (holds(match)) return match;
      match.play(match.actors[0], random.pick(match.moves(match.actors[0])));
    }
  }
}
const pilesOf = (match) => match.view(match.actors[0]).piles;

test('a Foreman plays a Printer twice, for six cards', () => {
  const holdsBoth = (match) =>
    match.moves(0).includes('foreman') &&
    pilesOf(match).hand0.includes('printer') &&
    pilesOf(match).hand0.includes('foreman') &&
    pilesOf(match).played0.length === 0 &&
    pilesOf(match).hand0.length === 5;
  const match = reach(guilds, holdsBoth, { options: { trades: 'foreman' } });
  match.play(0, 'foreman');
  expect(match.view(1).asking).toBe('foreman');
  match.play(0, 'printer');
  const { hand0, played0 } = match.view(0).piles;
  expect(hand0.length + played0.length).toBe(11);
});

test('a creature of Skirmish keeps its damage into the next turn', () => {
  const damaged = (match) => match.view(0).marks.field1?.find((mark) => mark.state.damage > 0);
  const isCalm = (match) => !pilesOf(match).field1.some((card) => card.startsWith('herbalist'));
  const match = reach(skirmish, (one) => one.actors[0] === 0 && damaged(one) && isCalm(one));
  const { serial, state } = damaged(match);
  match.play(0, 'pass');
  expect(match.view(1).marks.field1.find((mark) => mark.serial === serial).state.damage).toBe(state.damage);
});

test('in Masque the lower card of a duel is out, and only the two see the higher', () => {
  const options = { deal: { hands: ['diva', 'valet', 'host'] } };
  const match = reach(masque, (one) => one.position === 0 && pilesOf(one).hand0.includes('fencer'), {
    seats: 3,
    options,
  });
  match.play(0, { card: 'fencer', target: 1 });
  expect([match.view(2).out, match.view(1).known.hand0, match.view(2).known.hand0]).toEqual([
    [1],
    ['diva'],
    undefined,
  ]);
});

test('in Lanterns you see every hand but your own, and a hint stays on the cards that it touches', () => {
  const hands = ['red-1 red-2 gold-1 blue-3 green-4', 'red-3 blue-1 red-5 gold-2 violet-1'];
  const match = new Match(lanterns, { seed: 1, options: { deal: { hands } } });
  expect([match.view(1).piles.hand1, match.view(1).piles.hand0.length]).toEqual([Array(5).fill(null), 5]);
  match.play(0, { colour: match.view(0).piles.hand1[0] });
  match.play(1, { play: 'hand1@1' });
  const view = match.view(1);
  expect(view.marks.hand1.map(({ state }) => state.colour)).toEqual(['red', 'red', '', '', '']);
  for (let seed = 0; seed < 20; seed++) {
    const { cards } = lanterns.guess(view, createRandom(seed)).piles.hand1;
    expect(cards.slice(0, 4).map((card) => card.startsWith('red'))).toEqual([true, true, false, false]);
  }
  expect(view.totals).toEqual([1]);
});

test('the rules of thumb of Lanterns score more than a simple bot’s published 16.9', () => {
  const bots = Array(2).fill(adviceBot(lanterns));
  const scores = [0, 1, 2, 3, 4, 5].map((seed) => playOut(new Match(lanterns, { seed }), bots).scores[0]);
  expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(16.9);
});
