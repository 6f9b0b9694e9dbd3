import {
  cardsIn,
  deal,
  draw,
  guessPiles,
  hands,
  hiddenCards,
  moveCards,
  parseCards,
  pile,
  turnCards,
  viewPiles,
} from '@cards/deck';
import { createRandom } from '@parlour/core';
import { expect, test } from 'vitest';

const cards = parseCards('2c 3c 4c 5c 6c 7c');
const table = Object.freeze({ deck: pile(cards, 'faceDown'), discard: pile(), ...hands(2) });
const dealt = deal(table, 'deck', ['hand0', 'hand1'], 2);

test('a deal goes round from the top, a card at a time', () => {
  expect(['hand0', 'hand1', 'deck'].map((name) => cardsIn(dealt, name))).toEqual([
    ['7c', '5c'],
    ['6c', '4c'],
    ['2c', '3c'],
  ]);
});

test('a packet keeps its order, and drawing reverses it', () => {
  expect(cardsIn(moveCards(table, 'deck', 'discard', 2), 'discard')).toEqual(['6c', '7c']);
  expect(cardsIn(draw(table, 'deck', 'discard', 2), 'discard')).toEqual(['7c', '6c']);
});

test('a seat sees its own hand, and a spectator none', () => {
  expect(viewPiles(dealt, 1)).toEqual({
    deck: [null, null],
    discard: [],
    hand0: [null, null],
    hand1: ['6c', '4c'],
  });
  expect(hiddenCards(dealt, 'spectator').toSorted()).toEqual(cards);
});

test('a turned card shows until it leaves its pile', () => {
  const shown = turnCards(dealt, 'hand0', ['5c'], 'faceUp');
  expect(viewPiles(shown, 1).hand0).toEqual([null, '5c']);
  const returned = moveCards(moveCards(shown, 'hand0', 'deck', ['5c']), 'deck', 'hand0');
  expect(viewPiles(returned, 1).hand0).toEqual([null, null]);
});

test('a guess fits the view and uses each card once', () => {
  const guessed = guessPiles(viewPiles(dealt, 0), cards, table, createRandom(1));
  expect(viewPiles(guessed, 0)).toEqual(viewPiles(dealt, 0));
  expect(
    Object.values(guessed)
      .flatMap((one) => one.cards)
      .toSorted(),
  ).toEqual(cards);
});

test('an impossible move names its cause', () => {
  expect(() => draw(table, 'deck', 'discard', 7)).toThrow("Can't take 7 cards from 'deck', which holds 6");
  expect(() => moveCards(table, 'deck', 'discard', ['As'])).toThrow("As is not in 'deck'");
  expect(() => draw(table, 'deck', 'constructor')).toThrow("There is no pile 'constructor'");
});

test('a guess obeys what each pile may hold whenever some deal does', () => {
  const random = createRandom('voids');
  const view = { a: [null, null], b: [null, null], c: [null, null] };
  const orders = (rest) =>
    rest.length
      ? rest.flatMap((card) => orders(rest.filter((one) => one !== card)).map((order) => [card, ...order]))
      : [[]];
  const everyDeal = orders(cards);
  for (let trial = 0; trial < 300; trial++) {
    const allowed = Object.fromEntries(
      Object.keys(view).map((name) => [name, cards.filter(() => random.int(3) > 0)]),
    );
    const obeys = (order) => order.every((card, place) => allowed['abc'[place >> 1]].includes(card));
    const guess = () => guessPiles(view, cards, {}, random, (name, card) => allowed[name].includes(card));
    if (everyDeal.some(obeys)) expect(obeys(Object.values(guess()).flatMap((one) => one.cards))).toBe(true);
    else expect(guess).toThrow('No deal');
  }
});
