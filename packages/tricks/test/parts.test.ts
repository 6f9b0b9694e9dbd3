import { parseCards, strippedDeck } from '@cards/deck';
import { adviceBot, cardGame } from '@cards/flow';
import {
  auction,
  callPartner,
  callTrumps,
  dealHands,
  playTricks,
  scoreDeal,
  takeWidow,
  trickTable,
} from '@cards/tricks';
import { euchre, hearts, ohHell, pinochle, pinochleMelds, spades, whist } from '@cards/tricks';
import { createRandom, createSay, Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';

const oneDeal = (game, deal, options = {}) =>
  new Match(game, { seed: 1, options: { deals: 1, deal, ...options } });
const playAll = (match, moves) => moves.split(' ').forEach((move) => match.play(match.actors[0], move));
const legal = (match) => match.moves(match.actors[0]).join(' ');

const JACKS = ['Jd', 'Jh', 'Js', 'Jc'];
const rules = {
  deck: strippedDeck(32),
  hand: 10,
  ranks: [...'789JQKTA'],
  topTrumps: JACKS,
  rankings: { misere: { topTrumps: [], ranks: [...'789TJQKA'] } },
  points: { A: 11, T: 10, K: 4, Q: 3, J: 2 },
};
const gameOf = (seats, ...middle) =>
  cardGame({
    ...trickTable(rules),
    id: 'solo',
    seats,
    scoring: {},
    steps: {
      eachDeal: [
        dealHands(rules),
        auction({ bids: ['18', '20', '22'], passIsFinal: true }),
        ...middle,
        playTricks(rules),
        scoreDeal(rules),
      ],
    },
  });
const trumps = callTrumps({ among: ['c', 'd', 'h', 's', 'grand', 'misere'] });
const HANDS = { dealer: 2, hands: ['Ah Tc', 'Jd 7h', 'Th Ac'] };

test('a jack is a trump and no diamond, and those who lost the auction score together', () => {
  const match = oneDeal(gameOf(3, trumps), HANDS);
  playAll(match, '18 pass pass grand Tc Jd Ac 7h Th Ah');
  expect(match.outcome.scores).toEqual([21, 23, 23]);
});

test('another contract puts the jack back in its suit', () => {
  const match = oneDeal(gameOf(3, trumps), HANDS);
  playAll(match, '18 20 pass pass misere Tc Jd Ac');
  expect(match.actors).toEqual([2]);
});

test('a called partner is not known until the card is played', () => {
  const match = oneDeal(gameOf(3, trumps, callPartner({ among: ['Ac', 'Ad'] })), HANDS);
  playAll(match, '18 pass pass grand Ac Ah 7h Th');
  expect(match.view(1).vars.partner).toBeUndefined();
  playAll(match, 'Tc Jd Ac');
  expect(match.outcome.scores).toEqual([21, 23, 21]);
});

test('with a widow, all 120 points are counted, and nothing leaks', () => {
  const game = gameOf(3, takeWidow(rules), trumps);
  const match = new Match(game, { seed: 4 });
  playAll(match, '18 pass pass');
  expect(match.view(0).piles.hand0).toHaveLength(12);
  const { scores } = playOut(match);
  expect(scores[0] + scores[1]).toBe(120);
  checkGame(game, { matches: 4 });
});

test.each([
  ['Ah Th Kh Qh Jh 9h', 160],
  ['Ah Th Kh Qh Jh Kh Qh', 190],
  ['Kh Qh Ks Qs Kd Qd Kc Qc', 240],
  ['Qs Jd Qs Jd', 300],
  ['Ah As Ad Ac Ah As Ad Ac', 1000],
  ['Ah Th Kh Qh Jh Ah Th Kh Qh Jh', 1500],
  ['Ks Qd 9c', 0],
])('with hearts as trumps, %s melds %i', (hand, points) => {
  const melds = pinochleMelds(
    hand.split(' ').flatMap((card) => parseCards(card)),
    'h',
  );
  expect(melds.reduce((sum, meld) => sum + meld.points, 0)).toBe(points);
});

test('in Pinochle the dealer is stuck with 250, and the tricks hold 250', () => {
  const match = new Match(pinochle, { seed: 1, options: { deals: 1 } });
  playAll(match, 'pass pass pass');
  expect(legal(match)).toBe('250');
  playOut(match);
  expect(match.state.vars.points.reduce((a, b) => a + b)).toBe(250);
});

test('Pinochle passes the conformance check, and a whole game ends', () => {
  checkGame(pinochle, { matches: 3, options: { deals: 2, claims: true } });
  const { scores } = playOut(new Match(pinochle, { seed: 2 }), Array(4).fill(adviceBot(pinochle)));
  expect(Math.max(...scores)).toBeGreaterThanOrEqual(1500);
});

test('a blind nil is bid before the deal, swaps two cards, and counts double', () => {
  const match = new Match(spades, { seed: 1, options: { deals: 2, blindNil: true } });
  playAll(match, '13 1 nil 1');
  while (match.state.deals === 0) match.play(match.actors[0], match.moves(match.actors[0])[0]);
  expect([match.actors, legal(match), match.view(2).piles.hand2]).toEqual([[2], 'look blind-nil', []]);
  playAll(match, 'blind-nil 1 1 1');
  expect([match.actors, match.moves(2)[0].length]).toEqual([[2], 2]);
  playOut(match);
  const [own, , nil] = match.state.vars.tricks;
  const { bags } = match.state.vars;
  const spare = Math.max(0, own - 1) + nil;
  expect(match.state.scores[1][0]).toBe(
    (nil ? -200 : 200) + (own ? 10 : -10) + spare - (bags[0] >= 10 ? 100 : 0),
  );
});

test('whenever a claim is offered, playing from the top takes every trick against any defence', () => {
  const random = createRandom(1);
  let claims = 0;
  for (let seed = 0; seed < 150; seed++) {
    const match = new Match(whist, { seed, options: { deals: 1, claims: true } });
    while (!match.outcome && !legal(match).includes('claim'))
      match.play(match.actors[0], random.pick(match.moves(match.actors[0])));
    if (match.outcome) continue;
    claims++;
    const [seat] = match.actors;
    const claimed = Match.load(whist, match.save());
    claimed.play(seat, 'claim');
    while (!match.outcome) {
      const [actor] = match.actors;
      match.play(actor, actor === seat ? match.view(seat).sorted.at(-1) : random.pick(match.moves(actor)));
    }
    expect(match.state.vars.tricks).toEqual(claimed.state.vars.tricks);
  }
  expect(claims).toBeGreaterThan(10);
});

test.each([hearts, spades, euchre, ohHell, whist, pinochle])('$id shows the arithmetic of a deal', (game) => {
  const match = new Match(game, { seed: 3, seats: 4, options: { deals: 1 } });
  playOut(match, Array(4).fill(adviceBot(game)));
  const say = createSay({ phrases: game.phrases });
  const events = game.events({ after: match.state }, 0).flatMap((event) => event.lines ?? event);
  const lines = events
    .filter(({ kind, phrase }) => (kind ?? phrase).startsWith('sum.'))
    .map((line) => say(line.kind ?? line.phrase, line));
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines) expect(line).toMatch(/^Player \d[^{}]+$/);
});
