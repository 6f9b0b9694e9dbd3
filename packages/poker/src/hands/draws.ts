import type { Card } from '@cards/deck';
import {
  DECK,
  eachSubset,
  naturalNumbers,
  PokerError,
  readCards,
  SHORT_DECK_START,
  type Cards,
} from './cards.js';
import { strengthWith } from './evaluate.js';
import { bestStraight, countBits, STRAIGHT } from './score.js';
import { ranksInSuit } from './strength.js';

/** A straight or a flush that is not yet made. A `wrap` has three or more ranks to hit. */
export interface Draw {
  readonly kind: 'flush' | 'backdoor-flush' | 'open-ended' | 'double-gutshot' | 'gutshot' | 'wrap';
  /** The cards that complete it. None for a backdoor flush, which needs two. */
  readonly outs: readonly Card[];
}

/** What else is known. Four or more hole cards are played as Omaha. */
export interface DrawOptions {
  readonly dead?: Cards;
  readonly shortDeck?: boolean;
}

/** As `DrawOptions`, with the hands to beat. */
export interface OutsOptions extends DrawOptions {
  readonly against?: readonly Cards[];
}

function readSpot(
  hole: Cards,
  board: Cards,
  { dead = [], against = [], shortDeck }: OutsOptions,
): { mine: number[]; shared: number[]; theirs: number[][]; unseen: number[] } {
  const lowest = shortDeck ? SHORT_DECK_START : 0;
  const seen = naturalNumbers([hole, board, dead, ...against].flatMap(readCards), lowest);
  const [mine = [], shared = [], ...theirs] = [hole, board, ...against].map((cards) => naturalNumbers(cards));
  if (![2, 4, 5, 6].includes(mine.length) || theirs.some((hand) => hand.length !== mine.length)) {
    throw new PokerError('Each hand needs the same number of hole cards: 2, or 4 to 6 for Omaha');
  }
  if (shared.length !== 3 && shared.length !== 4) {
    throw new PokerError(`Draws and outs need a board of 3 or 4 cards, not ${shared.length}`);
  }
  return {
    mine,
    shared,
    theirs,
    unseen: [...DECK.keys()].filter((card) => card >= lowest && !seen.includes(card)),
  };
}

const names = (cards: readonly number[]): Card[] => cards.map((card) => DECK[card]!).reverse();
const rankSet = (cards: readonly number[]): number =>
  cards.reduce((set, card) => set | (4 << (card >> 2)), 0);

/** The flush and straight draws of a hand on the flop or the turn. Each uses a hole card. */
export function draws(hole: Cards, board: Cards, options: DrawOptions = {}): Draw[] {
  const { mine, shared, unseen } = readSpot(hole, board, options);
  const omaha = mine.length > 2;
  const found: Draw[] = [];
  let hasFlush = false;
  for (let suit = 0; suit < 4; suit++) {
    const held = Math.min(2, countBits(ranksInSuit(mine, suit)));
    if (held < (omaha ? 2 : 1)) continue;
    const missing = 5 - held - countBits(ranksInSuit(shared, suit));
    hasFlush ||= missing <= 0;
    if (missing === 1)
      found.push({ kind: 'flush', outs: names(unseen.filter((card) => (card & 3) === suit)) });
    if (missing === 2 && shared.length === 3) found.push({ kind: 'backdoor-flush', outs: [] });
  }

  const straights = options.shortDeck ? 'short-deck' : 'usual';
  const makesStraight = (table: readonly number[]): boolean => {
    if (!omaha)
      return bestStraight(rankSet([...mine, ...table]), straights) > bestStraight(rankSet(table), straights);
    let made = false;
    eachSubset(mine, 2, (two) =>
      eachSubset(table, 3, (three) => (made ||= bestStraight(rankSet(two) | rankSet(three), straights) > 0)),
    );
    return made;
  };
  if (hasFlush || makesStraight(shared)) return found;
  const hits = [...Array(13).keys()].filter((rank) => makesStraight([...shared, 4 * rank]));
  const outs = names(unseen.filter((card) => hits.includes(card >> 2)));
  if (outs.length === 0) return found;
  const held = rankSet([...mine, ...shared]);
  const lowestRank = options.shortDeck ? 4 : 0;
  const isOpen = hits.some((rank) => {
    const start = rank === 12 ? lowestRank : rank + 1;
    return hits.includes(start + 4) && ((held >> (start + 2)) & 15) === 15;
  });
  const twoWay = isOpen ? 'open-ended' : 'double-gutshot';
  return [...found, { kind: hits.length === 1 ? 'gutshot' : hits.length === 2 ? twoWay : 'wrap', outs }];
}

/**
 * The next cards that put a hand alone in the lead `against` the others. With no opponents given: those that
 * lift its category without pairing the board, or that give it a straight or better of its own.
 */
export function outs(hole: Cards, board: Cards, options: OutsOptions = {}): Card[] {
  const { mine, shared, theirs, unseen } = readSpot(hole, board, options);
  const ranking = options.shortDeck ? 'short-deck' : 'high';
  const strength = (hand: number[], table: number[]): number =>
    strengthWith(hand, table, ranking, hand.length > 2);
  const [before, boardBefore] = [strength(mine, shared) >> 20, strength([], shared) >> 20];
  return names(
    unseen.filter((card) => {
      const table = [...shared, card];
      const mineNow = strength(mine, table);
      if (theirs.length > 0) return theirs.every((hand) => strength(hand, table) < mineNow);
      if (mineNow >> 20 <= before) return false;
      const boardNow = strength([], table);
      const isBoardsOwn = mine.length === 2 && mineNow === boardNow;
      return mineNow < STRAIGHT ? boardNow >> 20 === boardBefore : !isBoardsOwn;
    }),
  );
}
