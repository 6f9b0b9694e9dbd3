import { distinctNumbers, readCards, type Cards } from './cards.js';
import { evaluate, evaluateOmaha, type HandRules, type HandValue } from './evaluate.js';

/** How the hands at a showdown are made. */
export interface ShowdownRules extends HandRules {
  /** Cards that everyone shares. */
  readonly board?: Cards;
  /** Each player uses exactly two hole cards. */
  readonly omaha?: boolean;
}

/** A hand's value, and where it came. */
export interface PlacedHand extends HandValue {
  /** 1 for the best. Ties share a place, and the next is skipped: 1, 1, 3. */
  readonly place: number;
}

export function valueAtShowdown(hole: Cards, rules: ShowdownRules): HandValue {
  const board = rules.board ?? [];
  if (rules.omaha) return evaluateOmaha(hole, board, rules);
  return evaluate([...readCards(hole), ...readCards(board)], rules);
}

/** The value and the place of each hand, in the order given. With a `board`, no two hands may share a card. */
export function rankHands(hands: readonly Cards[], rules: ShowdownRules = {}): PlacedHand[] {
  const values = hands.map((hand) => valueAtShowdown(hand, rules));
  if (rules.board) distinctNumbers(hands.flatMap(readCards));
  const places = new Map<number, number>();
  const bestFirst = values.map(({ strength }) => strength).sort((a, b) => b - a);
  bestFirst.forEach((strength, index) => places.has(strength) || places.set(strength, index + 1));
  return values.map((value) => ({ ...value, place: places.get(value.strength)! }));
}

/** The indexes of the best hands: several for a tie, and none when no low qualifies. */
export function winners(hands: readonly Cards[], rules: ShowdownRules = {}): number[] {
  return rankHands(hands, rules).flatMap(({ place, strength }, index) =>
    place === 1 && strength > 0 ? [index] : [],
  );
}
