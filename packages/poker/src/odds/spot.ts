import {
  choose,
  DECK,
  eachSubset,
  naturalNumbers,
  PokerError,
  readCards,
  SHORT_DECK_START,
  type Cards,
} from '../hands/cards.js';
import { fullDeckTables, shortDeckTables, type Tables } from '../hands/tables.js';
import { RANDOM } from '../ranges/expression.js';
import { checkGame, handSizeOf, readRange, type EquityGame } from '../ranges/range.js';

/** The cards that everyone knows about, and the game. */
export interface SpotOptions {
  /** Up to five cards. */
  readonly board?: Cards;
  /** Cards that can't come. */
  readonly dead?: Cards;
  /** Default: `omaha` if a hand has four or more cards, else `holdem`. */
  readonly game?: EquityGame;
}

/** Hole cards, with the same cards as two masks: numbers below 32, and the rest. */
export interface Holding {
  readonly cards: readonly number[];
  readonly low: number;
  readonly high: number;
  readonly weight: number;
}

/** A question about equity, checked and in numbers. */
export interface Spot {
  readonly tables: Tables;
  readonly holeSize: number;
  /** Half of the pot goes to the best low of eight or better, if there is one. */
  readonly isHighLow: boolean;
  readonly board: readonly number[];
  /** The cards that are neither on the board nor dead. */
  readonly deck: readonly number[];
  /** Undefined for any hand at all, which in Omaha can be too many to list. */
  readonly ranges: readonly (readonly Holding[] | undefined)[];
}

export function holding(cards: readonly number[], weight = 1): Holding {
  let low = 0;
  let high = 0;
  for (const card of cards) {
    if (card < 32) low |= 1 << card;
    else high |= 1 << (card - 32);
  }
  return { cards, low, high, weight };
}

export const overlap = (a: Holding, b: Holding): boolean => ((a.low & b.low) | (a.high & b.high)) !== 0;

export function rangeSizes({ ranges, deck, holeSize }: Spot): number[] {
  return ranges.map((range) => range?.length ?? choose(deck.length, holeSize));
}

/** The ranges, with `random` written out. */
export function listRanges({ ranges, deck, holeSize }: Spot): (readonly Holding[])[] {
  const all: Holding[] = [];
  if (ranges.includes(undefined)) eachSubset(deck, holeSize, (cards) => all.push(holding(cards.slice())));
  return ranges.map((range) => range ?? all);
}

function forPlayer<T>(player: number, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new PokerError(`Player ${player + 1}: ${(cause as Error).message}`, { cause });
  }
}

function readPlayers(hands: readonly Cards[], game: EquityGame | undefined): Spot['ranges'] {
  const texts = hands.map((hand, player) =>
    forPlayer(player, () => (typeof hand === 'string' ? hand : readCards(hand).join(' '))),
  );
  const sizes = texts.map((text, player) => forPlayer(player, () => handSizeOf(text, game)));
  return texts.map((text, player) =>
    forPlayer(player, () => {
      if (RANDOM.test(text)) return undefined;
      // Without a game, `AA` against an Omaha hand is more likely a slip than a pattern.
      const range = readRange(text, game ? Math.max(...sizes) : sizes[player]!, game);
      if (range.length === 0) throw new PokerError('The range is empty');
      return range.map(({ cards, weight }) => holding(cards, weight));
    }),
  );
}

function holeSizeOf(ranges: Spot['ranges'], game: SpotOptions['game']): number {
  const sizes = new Set(ranges.flatMap((range) => range?.map(({ cards }) => cards.length) ?? []));
  const isOmaha = game?.startsWith('omaha');
  const [size = isOmaha ? 4 : 2, other] = sizes;
  if (other)
    throw new PokerError(`Hands of ${size} and ${other} cards can't meet: give each the same number`);
  if (isOmaha && size === 2)
    throw new PokerError('An Omaha hand has 4, 5 or 6 cards, not 2: write AsAh** for any two more');
  if (game && !isOmaha && size > 2) throw new PokerError(`Too many cards: a ${game} hand has 2, not ${size}`);
  return size;
}

export function readSpot(hands: readonly Cards[], { board = [], dead = [], game }: SpotOptions): Spot {
  if (!Array.isArray(hands)) throw new PokerError("The hands are given as a list, such as ['AsAh', 'QQ+']");
  if (hands.length < 2 || hands.length > 10) {
    throw new PokerError(`Equity is worked out for 2 to 10 hands, not ${hands.length}`);
  }
  checkGame(game);
  const lowest = game === 'short-deck' ? SHORT_DECK_START : 0;
  const [shared, gone] = [readCards(board), readCards(dead)];
  if (shared.length > 5)
    throw new PokerError(`Too many cards on the board: ${shared.length}, where 5 is the most`);
  const written = readPlayers(hands, game);
  const holeSize = holeSizeOf(written, game);
  const known = written.flatMap((range) =>
    range?.length === 1 ? range[0]!.cards.map((card) => DECK[card]!) : [],
  );
  const out = naturalNumbers([...shared, ...gone, ...known], lowest).slice(0, shared.length + gone.length);
  const deck = [...DECK.keys()].filter((card) => card >= lowest && !out.includes(card));
  const needed = hands.length * holeSize + 5 - shared.length;
  if (needed > deck.length) {
    throw new PokerError(
      `Too many cards: the hands and the board need ${needed}, and only ${deck.length} are left`,
    );
  }
  const missing = holding([...Array(lowest).keys(), ...out]);
  const ranges = written.map((range, player) => {
    const live = range?.filter((hand) => !overlap(hand, missing));
    if (live?.length !== 0) return live;
    const cause = lowest > 0 ? 'on the board, dead or below a six' : 'on the board or dead';
    throw new PokerError(
      `Player ${player + 1}'s range can't be dealt: each of its hands needs a card that is ${cause}`,
    );
  });
  const tables = lowest > 0 ? shortDeckTables() : fullDeckTables();
  return {
    tables,
    holeSize,
    isHighLow: game === 'omaha-high-low',
    board: out.slice(0, shared.length),
    deck,
    ranges,
  };
}
