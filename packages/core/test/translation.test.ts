import { createSay, translator } from '@parlour/core';
import { titleOf } from '@parlour/core/internal';
import { expect, test } from 'vitest';

const speaking = (locale, translation, voice = {}) =>
  createSay({ locale, translate: translator(translation), players: ['Ada', 'Red', 'Cy'], you: 0, ...voice });

test('a key is translated by way of its English, so two games may use one key', () => {
  const german = { 'It is dealt.': 'Es ist gegeben.', 'A card each.': 'Je eine Karte.' };
  expect(speaking('de', german, { phrases: { dealt: 'It is dealt.' } })('dealt')).toBe('Es ist gegeben.');
  expect(speaking('de', german, { phrases: { dealt: 'A card each.' } })('dealt')).toBe('Je eine Karte.');
});

test('what is missing or empty stays in English', () => {
  expect(speaking('de', { Pass: '' })('Pass')).toBe('Pass');
  expect(speaking('de', {})('constructor')).toBe('constructor');
});

test('plurals follow the language', () => {
  const english = '{count} {count|card|cards}';
  const forms = (say, counts) => counts.map((count) => say(english, { count }));
  expect(forms(speaking('pl', { [english]: '{count} {count|karta|karty|kart}' }), [1, 3, 5, 22])).toEqual([
    '1 karta',
    '3 karty',
    '5 kart',
    '22 karty',
  ]);
  expect(forms(speaking('fr', { [english]: '{count} {count|carte|cartes}' }), [0, 1, 2])).toEqual([
    '0 carte',
    '1 carte',
    '2 cartes',
  ]);
});

test('English’s form for one card is not used for twenty-one, which Russian counts as singular', () => {
  const phrases = { drew: { one: 'a card', other: '{count} cards' } };
  const say = speaking(
    'ru',
    { 'a card': 'карта', '{count} cards': '{count} {count|карта|карты|карт}' },
    { phrases },
  );
  expect(say('drew', { count: 21 })).toBe('21 карта');
});

test('verbs agree with the reader, another player and groups, and lists follow the language', () => {
  const say = speaking('de', { you: 'du', '{seats} won': '{seats} {seats|hast|hat|haben|habt} gewonnen' });
  expect([[0], [1], [1, 2], [0, 2]].map((seats) => say('{seats} won', { seats }))).toEqual([
    'Du hast gewonnen',
    'Red hat gewonnen',
    'Red und Cy haben gewonnen',
    'Du und Cy habt gewonnen',
  ]);
});

test('a # in a form is the value', () => {
  const say = speaking('de', { 'For {seat}': 'Für {seat|dich|#}' });
  expect([0, 1].map((seat) => say('For {seat}', { seat }))).toEqual(['Für dich', 'Für Red']);
});

test('text that a program put together is known by the phrase that it fits', () => {
  const say = speaking('de', {
    'It is {season}': 'Es ist {season}',
    spring: 'Frühling',
    'It took {count} moves.': 'Es dauerte {count|einen Zug|# Züge}.',
    '{seat} won {number}.': '{seat} {seat|gewinnst|gewinnt} {number}.',
    you: 'du',
  });
  expect(say('It is spring')).toBe('Es ist Frühling');
  expect(say('It took 1 moves. It took 12 moves. Well done.')).toBe(
    'Es dauerte einen Zug. Es dauerte 12 Züge. Well done.',
  );
  expect(say('{seat} won 15.', { seat: 0 })).toBe('Du gewinnst 15.');
  expect(say('It is not over')).toBe('It is not over');
});

test('a player’s name and a value are never translated', () => {
  const say = speaking('de', {
    Red: 'Rot',
    '{name} leads': '{name} führt',
    '{file:text} is too large': '{file} ist zu groß',
  });
  expect(say('Red leads')).toBe('Red führt');
  expect(say('{name} leads', { name: 'Red' })).toBe('Red führt');
  expect(say('my cat.png is too large')).toBe('my cat.png ist zu groß');
});

test('a word may differ in one game, or under one key', () => {
  const german = {
    Hearts: 'Herz',
    'Hearts @hearts': 'Hearts',
    Light: 'Anzünden',
    'Light @theme.light': 'Hell',
  };
  const say = speaking('de', german, { phrases: { 'theme.light': 'Light' } });
  expect(
    ['Hearts', titleOf({ id: 'hearts', title: 'Hearts' }), 'Light', 'theme.light'].map((words) => say(words)),
  ).toEqual(['Herz', 'Hearts', 'Anzünden', 'Hell']);
  expect(speaking('de', german, { context: 'hearts' })('Hearts')).toBe('Hearts');
});

test('a text that fits a phrase in countless ways is given up on', () => {
  const text = `${'a of '.repeat(390)}nothing`;
  expect(speaking('de', { '{x} of {y}': '{x} von {y}', '{x} of {y} of {z}': '{z}{y}{x}' })(text)).toBe(text);
});
