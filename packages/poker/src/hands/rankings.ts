import { eachSubset, JOKER } from './cards.js';
import { countBits, FIVE_OF_A_KIND, scoreFlush, scoreRanks, type Straights } from './score.js';

/** A way to order hands. */
export type Ranking = 'high' | 'short-deck' | 'ace-to-five' | 'deuce-to-seven' | 'eight-or-better' | 'badugi';

export const STRAIGHTS: Readonly<Record<Ranking, Straights>> = {
  high: 'usual',
  'short-deck': 'short-deck',
  'ace-to-five': 'none',
  'deuce-to-seven': 'ace-high',
  'eight-or-better': 'none',
  badugi: 'none',
};

/** A low hand's strength is this less its score, so that higher is better under every ranking. */
export const LOW_CEILING = 0xa00000;

export const isLow = (ranking: Ranking): boolean => ranking !== 'high' && ranking !== 'short-deck';

/** 2 to 14, but 1 for an ace where aces are always low. */
export function faceValue(card: number, ranking: Ranking): number {
  return card >= 48 && STRAIGHTS[ranking] === 'none' ? 1 : (card >> 2) + 2;
}

/** The strength of cards that all play, given their values and the suits of those that are not wild. */
function strengthOfAll(values: readonly number[], suits: number, wilds: number, ranking: Ranking): number {
  let one = 0;
  let two = 0;
  let three = 0;
  let four = 0;
  for (const value of values) {
    const bit = 1 << value;
    if (four & bit) return isLow(ranking) ? 0 : FIVE_OF_A_KIND | (value * 0x11111);
    four |= three & bit;
    three |= two & bit;
    two |= one & bit;
    one |= bit;
  }
  const straights = STRAIGHTS[ranking];
  const mayFlush = straights !== 'none' && values.length === 5 && two === 0 && (suits & (suits - 1)) === 0;
  // A wild card takes the suit that helps: it fills a high hand's flush and breaks a low hand's.
  const isFlush = mayFlush && !(isLow(ranking) && wilds > 0);
  const score = isFlush ? scoreFlush(one, straights) : scoreRanks(one, two, three, four, straights);
  if (ranking === 'badugi') {
    const isRainbow = two === 0 && countBits(suits) + wilds === values.length;
    return isRainbow ? ((values.length + 1) << 20) - 1 - score : 0;
  }
  if (ranking === 'eight-or-better' && (values.length < 5 || score >= 0x90000)) return 0;
  return isLow(ranking) ? LOW_CEILING - score : score;
}

function bestOfSize(naturals: readonly number[], wilds: number, size: number, ranking: Ranking): Choice {
  const lowest = ranking === 'short-deck' ? 6 : faceValue(48, ranking) === 1 ? 1 : 2;
  const highest = lowest === 1 ? 13 : 14;
  let best: Choice = { strength: 0, naturals: [] };
  eachSubset(naturals, size - wilds, (subset) => {
    const values = subset.map((card) => faceValue(card, ranking));
    const suits = subset.reduce((mask, card) => mask | (1 << (card & 3)), 0);
    const substitute = (from: number): void => {
      if (values.length === size) {
        const strength = strengthOfAll(values, suits, wilds, ranking);
        if (strength > best.strength) best = { strength, naturals: subset.slice() };
        return;
      }
      for (let value = from; value <= highest; value++) {
        values.push(value);
        substitute(value);
        values.pop();
      }
    };
    substitute(lowest);
  });
  return best;
}

/** The strength of a low with no wild card, without a search where five different ranks settle it. */
export function lowStrength(cards: readonly number[], ranking: Ranking): number {
  if (ranking === 'ace-to-five' || ranking === 'eight-or-better') {
    let values = 0;
    for (const card of cards) values |= 1 << faceValue(card, ranking);
    if (ranking === 'eight-or-better') values &= 0x1ff;
    while (countBits(values) > 5) values ^= 1 << (31 - Math.clz32(values));
    if (countBits(values) === 5) return LOW_CEILING - scoreRanks(values, 0, 0, 0, 'none');
    if (ranking === 'eight-or-better') return 0;
  }
  if (ranking === 'badugi' || cards.length > 5) return bestChoice(cards, ranking).strength;
  const suits = cards.reduce((mask, card) => mask | (1 << (card & 3)), 0);
  return strengthOfAll(
    cards.map((card) => faceValue(card, ranking)),
    suits,
    0,
    ranking,
  );
}

export interface Choice {
  /** 0 when the cards make no hand. */
  readonly strength: number;
  /** The cards that play as themselves. Wild cards fill the other places. */
  readonly naturals: readonly number[];
}

/** The best hand under any ranking, by trying every choice of cards and every value for each `JOKER`. */
export function bestChoice(cards: readonly number[], ranking: Ranking): Choice {
  const naturals = cards.filter((card) => card !== JOKER);
  for (let size = Math.min(cards.length, ranking === 'badugi' ? 4 : 5); ; size--) {
    // A wild card can do whatever a natural one can, so as many play as there is room for.
    const best = bestOfSize(naturals, Math.min(size, cards.length - naturals.length), size, ranking);
    if (best.strength > 0 || ranking !== 'badugi' || size <= 1) return best;
  }
}

/** The best hand of exactly two hole cards and three of the board. Also gives those five. */
export function bestOmahaChoice<T>(
  hole: readonly T[],
  board: readonly T[],
  strengthOf: (five: readonly T[]) => number,
): { strength: number; five: readonly T[] } {
  let best = { strength: -1, five: [] as readonly T[] };
  eachSubset(hole, 2, (two) =>
    eachSubset(board, Math.min(3, board.length), (three) => {
      const five = two.concat(three);
      const strength = strengthOf(five);
      if (strength > best.strength) best = { strength, five };
    }),
  );
  return best;
}
