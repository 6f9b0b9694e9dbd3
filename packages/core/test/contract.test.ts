import { createRandom, createSay, isOffered, mctsBot, moveFor, sampleMove } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test, vi } from 'vitest';
import { secrets } from './secrets.js';

test('a game that keeps its secrets passes with none named', () => {
  expect(checkGame(secrets).moves).toBe(60);
});

test.each([
  ['its whole state', { view: (state) => state }, /leaks to a spectator: view.hands.\d.cards.\d is "\dc"/],
  ['a hint', { view: ({ hands }) => hands[1].cards.some((card) => card < '3') }, /view is (true|false), but/],
  ['an event', { events: ({ move }) => [{ kind: 'laid', card: move }] }, /events.0.card is "\dc"/],
  ['too few choices', { choices: () => [{ kind: 'answer', answers: [] }] }, /no choice offers/],
])('a game that gives %s fails by itself', (_, fault, message) => {
  expect(() => checkGame({ ...secrets, ...fault })).toThrow(message);
});

test('cards in plain lists are found too, when the view is the state', () => {
  const open = {
    ...secrets,
    setup: () => ({ hands: [['2c', '3c', '4c'], ['5c']] }),
    view: (state) => state,
    standings: undefined,
  };
  expect(() => checkGame({ ...open, actors: () => [0], outcome: () => undefined })).toThrow(
    'is the whole state',
  );
});

test('a choice’s name turns an answer into a move, and back', () => {
  const pass = {
    kind: 'cards',
    from: 'hand',
    cards: ['2c', '3c', '4c'],
    count: { min: 2, max: 2 },
    name: 'pass',
  };
  const bet = { kind: 'number', min: 10, max: 30, step: 10, name: 'to', fields: { kind: 'bet' } };
  expect(moveFor(pass, ['2c', '4c'])).toEqual({ pass: ['2c', '4c'] });
  const refused = [
    { pass: ['2c', '2c'] },
    { pass: ['2c'] },
    { give: ['2c', '3c'] },
    { kind: 'bet', to: 40 },
    { to: 20 },
    null,
  ];
  expect(refused.filter((move) => isOffered([pass, bet], move))).toEqual([]);
  const random = createRandom(1);
  const sampled = Array.from({ length: 300 }, () => sampleMove([pass, bet], random));
  expect(sampled.every((move) => isOffered([pass, bet], move))).toBe(true);
  // Six ordered pairs, and three bets.
  expect(new Set(sampled.map((move) => JSON.stringify(move))).size).toBe(9);
});

test('phrases agree with their subject, and take a language’s plurals', () => {
  const took = '{seat} {seat|take|takes} {count} {count|card|cards} from {other:seat}';
  const english = createSay({ players: ['Me', '{count}'], you: 0 });
  expect(english(took, { seat: 0, other: 1, count: 1 })).toBe('You take 1 card from {count}');
  expect(english(took, { seat: 1, other: 0, count: 2 })).toBe('{count} takes 2 cards from you');
  const cards = { one: '{count} karta', few: '{count} karty', many: '{count} kart', other: '{count} karty' };
  const polish = createSay({ locale: 'pl', phrases: { cards } });
  expect([1, 3, 5, 22].map((count) => polish({ phrase: 'cards', count }))).toEqual([
    '1 karta',
    '3 karty',
    '5 kart',
    '22 karty',
  ]);
  expect(english('constructor')).toBe('constructor');
});

test('a search stops when its host’s time is up', () => {
  let [clock, guesses] = [0, 0];
  const now = vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const state = secrets.setup({}, 2, createRandom(1));
  const bot = mctsBot({ ...secrets, guess: () => ((clock += 10), guesses++, state) });
  bot({ view: null, seat: 0, moves: state.hands[0].cards, random: createRandom(2), time: 70 });
  now.mockRestore();
  expect([guesses, clock]).toEqual([6, 60]);
});
