import {
  CardError,
  faceOf,
  isJoker,
  RANKS,
  rankOf,
  rankValue,
  suitOf,
  type Card,
  type Rank,
} from './card.js';

// prettier-ignore
const RANK_NAMES = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'jack', 'queen', 'king', 'ace'];
const SUIT_NAMES = /* @__PURE__ */ new Map([
  ['c', 'clubs'],
  ['d', 'diamonds'],
  ['h', 'hearts'],
  ['s', 'spades'],
]);

/** `queen` for `Q`. A custom rank is its own name. */
export function rankName(rank: string): string {
  return RANK_NAMES[RANKS.indexOf(rank as Rank)] ?? rank;
}

/** `spades` for `s`. A custom suit is its own name. */
export function suitName(suit: string): string {
  return SUIT_NAMES.get(suit) ?? suit;
}

const jokerColour = (card: Card): string => (suitOf(card) === 'r' ? 'red' : 'black');

/** `queen of spades`, or `red joker`. */
export function cardName(card: Card): string {
  return isJoker(card)
    ? `${jokerColour(card)} joker`
    : `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
}

/**
 * The card's file in a set of pictures. For the queen of spades `{value}` is `queen` (2 to 10 are digits),
 * `{suit}` is `spades`, `{name}` is `queen` (always a word), `{number}` is 12 (the ace is 1), `{r}` is `Q`,
 * `{s}` is `s` and `{card}` is `Qs`. `{Value}` gives `Queen` and `{VALUE}` gives `QUEEN`.
 */
export function pictureName(card: Card, pattern = '{value}_{suit}.gif'): string {
  const number = rankValue(card, 'low');
  const name = isJoker(card) ? 'joker' : rankName(rankOf(card));
  const fields = new Map([
    ['value', number >= 2 && number <= 10 ? String(number) : name],
    ['suit', isJoker(card) ? jokerColour(card) : suitName(suitOf(card))],
    ['name', name],
    ['number', number > 0 ? String(number) : name],
    ['r', rankOf(card)],
    ['s', suitOf(card)],
    ['card', faceOf(card)],
  ]);
  return pattern.replace(/\{(\w+)\}/g, (_, key: string) => {
    const text = fields.get(key.toLowerCase());
    if (text === undefined) {
      throw new CardError(
        `The pattern '${pattern}' has {${key}}; the fields are ${[...fields.keys()].join(', ')}`,
      );
    }
    if (key === key.toUpperCase()) return text.toUpperCase();
    return key === key.toLowerCase() ? text : text[0]!.toUpperCase() + text.slice(1);
  });
}
