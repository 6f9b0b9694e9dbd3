import { cardEntry, fanOf } from '@cards/flow/plugin';
import type { Plugin } from '@parlour/core';

const entry = cardEntry(async () => (await import('./rules.js')).seasons, {
  id: 'seasons',
  group: 'Family games',
  summary: 'Match the season or the sign, and shed your hand first.',
  art: fanOf('3●', '7▲', '+2✦'),
  rules: [
    'Play a card that matches the discard pile in its season or its sign. If you can’t, draw one. The first with no cards wins.',
    'Ø makes the next player miss a turn, and +2 makes them draw two as well. ⇄ turns play round. A wild card goes on anything, and you name the season.',
  ],
  seats: { min: 2, max: 6, default: 4 },
  translations: { de: () => import('./languages/de.json'), es: () => import('./languages/es.json') },
});

export default {
  id: 'seasons',
  title: 'Seasons',
  games: [entry],
  cardSets: [{ id: 'seasons', title: 'Seasons', load: async () => (await import('./cards.js')).seasonCards }],
} satisfies Plugin as Plugin;
