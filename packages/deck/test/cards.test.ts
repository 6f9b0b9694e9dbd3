import * as deck from '@cards/deck';
import {
  cardFromNumber,
  cardName,
  cardToNumber,
  createDeck,
  formatCards,
  parseCards,
  pictureName,
} from '@cards/deck';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('the numbers 0 to 51 go to cards and back', () => {
  expect([0, 1, 4, 51].map(cardFromNumber)).toEqual(['2c', '2d', '3c', 'As']);
  expect(deck.standardDeck().map(cardToNumber)).toEqual([...Array(52).keys()]);
  expect(() => cardToNumber('Xr')).toThrow('not one of the 52');
});

test.each([
  ['with jokers', deck.standardDeck(2), 54, '2c'],
  ['of 36', deck.strippedDeck(36), 36, '6c'],
  ['of 32', deck.strippedDeck(32), 32, '7c'],
  ['of 24', deck.strippedDeck(24), 24, '9c'],
  ['for pinochle', deck.pinochleDeck(), 48, '9c'],
  ['of six packs', deck.shoe(6), 312, '2c'],
  [
    'of custom cards',
    createDeck({ ranks: ['page', 'knight'], suits: ['cups', 'coins'], copies: 2 }),
    8,
    'page:cups',
  ],
])('a deck %s has distinct cards that survive JSON', (_, cards, size, lowest) => {
  expect(new Set(JSON.parse(JSON.stringify(cards))).size).toBe(size);
  expect(cards[0]).toBe(lowest);
});

test.each([
  'As Td',
  'AsTd',
  'as10D',
  'AS, 10d',
  'A♠ 10♦',
  'A♠\ufe0f,T♦\ufe0f',
  '🂡🃊',
  '\ufeff As\r\n\r\nTd\r\n',
])('%j reads as As Td', (text) => {
  expect(formatCards(parseCards(text))).toBe('As Td');
});

test('the Unicode glyphs skip the knight', () => {
  expect(parseCards('🂻 🂽 🂾')).toEqual(['Jh', 'Qh', 'Kh']);
  expect(() => parseCards('🂼')).toThrow(deck.CardError);
});

test.each([
  ['As 1d', /1d/],
  ['As Kx', /Kx/],
  ['As K', /K/],
])('%j is refused, with the faulty card named', (text, message) => {
  expect(() => parseCards(text)).toThrow(message);
});

test('any cards of a shoe read back as they were written, and any text is read or refused', () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray(deck.standardDeck(2)),
      (cards) => void expect(parseCards(formatCards(cards))).toEqual(cards),
    ),
    { seed: 1 },
  );
  const reads = (text) => {
    try {
      return Array.isArray(parseCards(text));
    } catch (error) {
      return error instanceof deck.CardError;
    }
  };
  fc.assert(fc.property(fc.string({ unit: 'binary' }), reads), { seed: 1 });
});

test('cards have names, and file names in a set of pictures', () => {
  expect(['Qs', 'Th#2', 'Xr', 'knight:cups'].map(cardName)).toEqual([
    'queen of spades',
    'ten of hearts',
    'red joker',
    'knight of cups',
  ]);
  expect([pictureName('Qs'), pictureName('Th'), pictureName('Ad', '{Suit}/{number}.png')]).toEqual([
    'queen_spades.gif',
    '10_hearts.gif',
    'Diamonds/1.png',
  ]);
  expect(() => pictureName('Qs', '{valeu}')).toThrow('{valeu}');
});

test('a hand sorts by suit in alternate colours, or by rank', () => {
  const hand = parseCards('Ah 2s Kc 3d 2c');
  expect(formatCards(deck.sortCards(hand))).toBe('2c Kc 3d 2s Ah');
  expect(formatCards(deck.sortCards(hand, { by: 'rank', aces: 'low' }))).toBe('Ah 2c 2s 3d Kc');
});

test('a ten may be written 0, as the Deck of Cards API does', () => {
  expect(parseCards('0C,10d AS0H')).toEqual(['Tc', 'Td', 'As', 'Th']);
  expect(() => parseCards('20C')).toThrow("Unknown card '20C'");
});
