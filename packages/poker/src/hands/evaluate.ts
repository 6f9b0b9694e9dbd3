import type { Card, Rank } from '@cards/deck';
import {
  distinctNumbers,
  JOKER,
  numberOf,
  PokerError,
  RANK_LETTERS,
  readCards,
  repeated,
  SHORT_DECK_START,
  type Cards,
} from './cards.js';
import { readStrength, type Category } from './describe.js';
import { bestChoice, bestOmahaChoice, isLow, lowStrength, STRAIGHTS, type Ranking } from './rankings.js';
import { countBits } from './score.js';
import { omahaStrength, ranksInSuit, strengthIn } from './strength.js';
import { fullDeckTables, shortDeckTables, type Tables } from './tables.js';

/** What a hand is worth. */
export interface HandValue {
  readonly category: Category;
  /** Higher for a better hand and equal for a tie, among hands valued by one ranking. */
  readonly strength: number;
  /** The cards that play, in the order in which they count. A wild card stands where its value would. */
  readonly cards: readonly Card[];
  /** Such as `Full house, kings full of fours`. */
  readonly description: string;
}

/** How hands are valued. */
export interface HandRules {
  /** Default `high`. */
  readonly ranking?: Ranking;
  /** Ranks that are wild, such as `['2']`. Jokers always are. */
  readonly wild?: readonly Rank[];
}

function rankingOf({ ranking = 'high' }: HandRules): Ranking {
  if (Object.hasOwn(STRAIGHTS, ranking)) return ranking;
  throw new PokerError(`Unknown ranking '${ranking}': use ${Object.keys(STRAIGHTS).join(', ')}`);
}

const tablesFor = (ranking: Ranking): Tables => (ranking === 'high' ? fullDeckTables() : shortDeckTables());

/** The cards' numbers, with `JOKER` for each that is wild. */
function numbersUnder(cards: readonly Card[], rules: HandRules): number[] {
  const numbers = distinctNumbers(cards, rules.ranking === 'short-deck' ? SHORT_DECK_START : 0);
  if (!rules.wild) return numbers;
  const wild = Array.from(rules.wild, (rank) => {
    const index = [...RANK_LETTERS].indexOf(String(rank).toUpperCase().replace('10', 'T'));
    if (index < 0) throw new PokerError(`Unknown wild rank '${rank}': use 2-9, T, J, Q, K or A`);
    return index;
  });
  return numbers.map((number) => (wild.includes(number >> 2) ? JOKER : number));
}

function strengthUnder(numbers: readonly number[], ranking: Ranking): number {
  if (numbers.includes(JOKER)) return bestChoice(numbers, ranking).strength;
  if (isLow(ranking)) return lowStrength(numbers, ranking);
  return strengthIn(tablesFor(ranking), numbers, 0, numbers.length);
}

/** The strength of checked card numbers, alone or with a board. Where `omaha`, exactly two of them play. */
export function strengthWith(hole: number[], board: number[], ranking: Ranking, omaha: boolean): number {
  if (!omaha) {
    const all = hole.slice();
    for (const card of board) all.push(card);
    return strengthUnder(all, ranking);
  }
  if (!isLow(ranking) && board.length >= 3) return omahaStrength(tablesFor(ranking), hole, board);
  const mayPlay = (card: number): boolean => ranking !== 'eight-or-better' || card < 28 || card >= 48;
  const [mine, shared] = [hole.filter(mayPlay), board.filter(mayPlay)];
  return Math.max(0, bestOmahaChoice(mine, shared, (five) => strengthUnder(five, ranking)).strength);
}

function valueBySearch(cards: readonly Card[], numbers: readonly number[], ranking: Ranking): HandValue {
  const { strength, naturals } = bestChoice(numbers, ranking);
  const { category, description, ranks } = readStrength(strength, ranking);
  const unused = numbers.map((number) => (number === JOKER || naturals.includes(number) ? number : -1));
  const playing = ranks.map((rank) => {
    const natural = unused.findIndex((number) => number >> 2 === rank);
    const index = natural < 0 ? unused.indexOf(JOKER) : natural;
    unused[index] = -1;
    return cards[index]!;
  });
  return { category, strength, cards: playing, description };
}

function valueByTable(cards: readonly Card[], numbers: readonly number[], ranking: Ranking): HandValue {
  const strength = strengthIn(tablesFor(ranking), numbers, 0, numbers.length);
  const { category, description, ranks } = readStrength(strength, ranking);
  // A card fits a place if it equals the wanted card in every bit of `compared`.
  let suit = 0;
  let compared = ~3;
  if (category === 'flush' || category === 'straight-flush') {
    while (countBits(ranksInSuit(numbers, suit)) < 5) suit++;
    compared = ~0;
  }
  const playing = new Array<Card>(ranks.length);
  for (let place = 0, index = 0; place < ranks.length; place++) {
    const rank = ranks[place]!;
    index = place > 0 && rank === ranks[place - 1] ? index + 1 : 0;
    while ((numbers[index]! & compared) !== 4 * rank + suit) index++;
    playing[place] = cards[index]!;
  }
  return { category, strength, cards: playing, description };
}

/** The usual case, which skips the options and finds a repeated card by a mask. */
function valueHigh(cards: readonly Card[]): HandValue | undefined {
  const numbers = new Array<number>(cards.length);
  let low = 0;
  let high = 0;
  for (let index = 0; index < cards.length; index++) {
    const number = (numbers[index] = numberOf(cards[index]!));
    if (number === JOKER) return undefined;
    const inHigh = (number >> 5) << (number & 31);
    const inLow = (1 << (number & 31)) ^ inHigh;
    if ((low & inLow) | (high & inHigh)) throw repeated(cards[index]!);
    low |= inLow;
    high |= inHigh;
  }
  return valueByTable(cards, numbers, 'high');
}

/**
 * The best hand among one to seven cards. Fewer than five, as a stud player shows, make no straight or flush.
 * Throws a `PokerError` for an unknown card, a repeated card or too many.
 */
export function evaluate(cards: Cards, rules?: HandRules): HandValue {
  const list = readCards(cards);
  if (list.length === 0) throw new PokerError('There are no cards: a hand has 1 to 7');
  if (list.length > 7)
    throw new PokerError(`Too many cards: a hand has at most 7, and this has ${list.length}`);
  // `hands.map(evaluate)` passes an index here.
  if (typeof rules !== 'object') return valueHigh(list) ?? evaluate(list, {});
  const ranking = rankingOf(rules);
  const numbers = numbersUnder(list, rules);
  return (isLow(ranking) || numbers.includes(JOKER) ? valueBySearch : valueByTable)(list, numbers, ranking);
}

/** The best hand of exactly two of four to six hole cards, and three of a board of three to five. */
export function evaluateOmaha(hole: Cards, board: Cards, rules: HandRules = {}): HandValue {
  const [mine, shared] = [readCards(hole), readCards(board)];
  if (mine.length < 4 || mine.length > 6) {
    throw new PokerError(`An Omaha hand has 4, 5 or 6 hole cards, not ${mine.length}`);
  }
  if (shared.length < 3 || shared.length > 5) {
    throw new PokerError(`An Omaha board has 3, 4 or 5 cards, not ${shared.length}`);
  }
  const ranking = rankingOf(rules);
  const all = [...mine, ...shared];
  const numbers = numbersUnder(all, rules);
  const places = [...all.keys()];
  const { five } = bestOmahaChoice(places.slice(0, mine.length), places.slice(mine.length), (chosen) =>
    strengthUnder(
      chosen.map((place) => numbers[place]!),
      ranking,
    ),
  );
  return evaluate(
    five.map((place) => all[place]!),
    rules,
  );
}
