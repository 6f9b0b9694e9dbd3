import { CardError, parseCard, rankValue, suitOf, type Card } from '@cards/deck';
import { pipsOf } from './deadwood.js';
import { cardsAt, listOf, type Cards } from './melds.js';

export interface CribbagePart {
  readonly name: 'fifteen' | 'pair' | 'run' | 'flush' | 'nobs' | 'thirty-one';
  readonly points: number;
  readonly cards: readonly Card[];
}

export interface CribbageScore {
  readonly points: number;
  /** Each fifteen, pair and run by itself, in the order in which they are called. */
  readonly parts: readonly CribbagePart[];
}

const rankOf = (card: Card): number => rankValue(card, 'low');
const totalOf = (parts: CribbagePart[]): CribbageScore => ({
  points: parts.reduce((sum, { points }) => sum + points, 0),
  parts,
});

/** Whether these ranks, as bits, are just so many in a row. */
const isRun = (ranks: number, length: number): boolean =>
  length >= 3 && ranks / (ranks & -ranks) === (1 << length) - 1;

// For each subset of five cards, as bits: its size, pips and ranks, each found from the subset with one card fewer.
const [sizes, pips, rankBits] = [new Int32Array(32), new Int32Array(32), new Int32Array(32)];

/** What four cards and the starter count in the show. A crib's flush needs the starter too. */
export function cribbageScore(
  hand: Cards,
  starter: Card,
  { crib = false }: { readonly crib?: boolean } = {},
): CribbageScore {
  const four = listOf(hand);
  if (four.length !== 4) throw new CardError(`A cribbage hand has four cards, not ${four.length}`);
  const cards = [...four, rankOf(starter) ? starter : parseCard(starter)];
  const ranks = cards.map(rankOf);
  const wrong = cards.find((card, place) => ranks[place] === 0 || cards.indexOf(card) !== place);
  if (wrong) throw new CardError(`'${wrong}' is ${rankOf(wrong) ? 'there twice' : 'not a standard card'}`);

  const parts: CribbagePart[] = [];
  const pairs: CribbagePart[] = [];
  let runs: CribbagePart[] = [];
  for (let bits = 1; bits < 32; bits++) {
    const [rest, rank] = [bits & (bits - 1), ranks[31 - Math.clz32(bits & -bits)]!];
    const size = (sizes[bits] = sizes[rest]! + 1);
    rankBits[bits] = rankBits[rest]! | (1 << rank);
    if ((pips[bits] = pips[rest]! + Math.min(10, rank)) === 15)
      parts.push({ name: 'fifteen', points: 2, cards: cardsAt(bits, cards) });
    if (size === 2 && rankBits[bits] === rankBits[rest])
      pairs.push({ name: 'pair', points: 2, cards: cardsAt(bits, cards) });
    if (isRun(rankBits[bits]!, size) && size >= (runs[0]?.points ?? 0)) {
      if (size !== runs[0]?.points) runs = [];
      runs.push({ name: 'run', points: size, cards: cardsAt(bits, cards) });
    }
  }
  parts.push(...pairs, ...runs);

  const [suit, starterSuit] = [suitOf(four[0]!), suitOf(cards[4]!)];
  if (four.every((card) => suitOf(card) === suit) && (!crib || suit === starterSuit)) {
    parts.push(
      suit === starterSuit ? { name: 'flush', points: 5, cards } : { name: 'flush', points: 4, cards: four },
    );
  }
  const nobs = four.find((card, place) => ranks[place] === 11 && suitOf(card) === starterSuit);
  if (nobs) parts.push({ name: 'nobs', points: 1, cards: [nobs] });
  return totalOf(parts);
}

export const countOf = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + pipsOf(card), 0);

/** What the last of these cards pegs, when they have been played in this order since the count began. */
export function peggingScore(played: Cards): CribbageScore {
  const cards = listOf(played);
  const parts: CribbagePart[] = [];
  const count = countOf(cards);
  if (count === 15 || count === 31)
    parts.push({ name: count === 15 ? 'fifteen' : 'thirty-one', points: 2, cards });
  let [ranks, alike, run] = [0, 0, 0];
  for (let length = 1; length <= cards.length; length++) {
    ranks |= 1 << rankOf(cards[cards.length - length]!);
    if ((ranks & (ranks - 1)) === 0) alike = length;
    if (isRun(ranks, length)) run = length;
  }
  if (alike > 1) parts.push({ name: 'pair', points: alike * (alike - 1), cards: cards.slice(-alike) });
  if (run > 0) parts.push({ name: 'run', points: run, cards: cards.slice(-run) });
  return totalOf(parts);
}
