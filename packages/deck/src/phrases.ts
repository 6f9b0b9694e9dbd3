import type { Phrases } from '@parlour/core';
import { isJoker, rankOf, suitOf, type Card } from './card.js';

/** The English names of cards. With these, a phrase may hold `{card}`, `{cards}`, `{rank}` or `{suit}`. */
export const cardPhrases: Phrases = {
  'rank.2': 'two',
  'rank.3': 'three',
  'rank.4': 'four',
  'rank.5': 'five',
  'rank.6': 'six',
  'rank.7': 'seven',
  'rank.8': 'eight',
  'rank.9': 'nine',
  'rank.T': 'ten',
  'rank.J': 'jack',
  'rank.Q': 'queen',
  'rank.K': 'king',
  'rank.A': 'ace',
  'index.J': 'J',
  'index.Q': 'Q',
  'index.K': 'K',
  'index.A': 'A',
  'suit.c': 'clubs',
  'suit.d': 'diamonds',
  'suit.h': 'hearts',
  'suit.s': 'spades',
  'joker.r': 'red joker',
  'joker.b': 'black joker',
  'card.name': '{rank} of {suit}',
  'card.hidden': 'face-down card',
  'name.rank': ({ value }, say) => say(`rank.${value}` in cardPhrases ? `rank.${value}` : String(value)),
  'name.suit': ({ value }, say) => say(`suit.${value}` in cardPhrases ? `suit.${value}` : String(value)),
  'name.cards': ({ value }, say) => say('name.card', { value }),
  'name.card'({ value }, say) {
    const card = value as Card | null;
    if (card === null) return say('card.hidden');
    return isJoker(card)
      ? say(`joker.${suitOf(card)}`)
      : say('card.name', { rank: rankOf(card), suit: suitOf(card) });
  },
};
