import type { Card } from '@cards/deck';
import { DECK, naturalNumbers, PokerError, RANK_LETTERS } from '../hands/cards.js';

/** One holding in a range, and how likely it is beside the others. */
export interface Combo {
  /** Highest first. */
  readonly cards: readonly Card[];
  readonly weight: number;
}

const MAX_LENGTH = 100_000;
const CLASS = /^([2-9TJQKA])([2-9TJQKA])([SO]?)(?:(\+)|-([2-9TJQKA])([2-9TJQKA])([SO]?))?$/;
export const RANDOM = /^\s*(random|any|xx|\*)\s*$/i;
const FORMS = 'write hands such as AsKs, QQ+, 88-55, AKs, ATo+, A5s-A2s, AK:0.5 or random';

/** The holdings of two ranks: suited (`S`), offsuit (`O`) or both. */
function classCombos(high: number, low: number, suits: string): number[][] {
  const combos: number[][] = [];
  for (let a = 4 * high + 3; a >= 4 * high; a--) {
    for (let b = Math.min(a - 1, 4 * low + 3); b >= 4 * low; b--) {
      if (suits !== ((a & 3) === (b & 3) ? 'O' : 'S')) combos.push([a, b]);
    }
  }
  return combos;
}

const ranksOf = (...letters: (string | undefined)[]): [number, number] =>
  letters.map((letter) => RANK_LETTERS.indexOf(letter!)).sort((a, b) => b - a) as [number, number];

function expandClass(term: string, [, a, b, suits = '', plus, c, d, endSuits]: RegExpExecArray): number[][] {
  const [high, low] = ranksOf(a, b);
  const isPair = high === low;
  if (isPair && suits === 'S') throw new PokerError(`'${term}' is no hand: a pair can't be suited`);
  const [endHigh, endLow] = c ? ranksOf(c, d) : !plus ? [high, low] : isPair ? [12, 12] : [high, high - 1];
  const slides = high - low === endHigh - endLow;
  if ((c && endSuits !== suits) || !(slides || (high === endHigh && !isPair && endHigh !== endLow))) {
    throw new PokerError(`The ends of '${term}' don't match: write a run such as 88-55, A5s-A2s or T9s-65s`);
  }
  const combos: number[][] = [];
  for (let rank = Math.min(low, endLow); rank <= Math.max(low, endLow); rank++) {
    combos.push(...classCombos(slides ? rank + high - low : high, rank, suits));
  }
  return combos;
}

const matchClass = (term: string): RegExpExecArray | null =>
  CLASS.exec(term.toUpperCase().replaceAll('10', 'T'));

function expand(term: string): number[][] {
  if (RANDOM.test(term)) return DECK.flatMap((_, a) => Array.from({ length: a }, (_, b) => [a, b]));
  const found = matchClass(term);
  if (found) return expandClass(term, found);
  let cards: number[];
  try {
    cards = naturalNumbers(term);
  } catch (cause) {
    if (!(cause as Error).message.startsWith('Unknown')) throw cause;
    throw new PokerError(`Unknown card or range '${term.slice(0, 40)}': ${FORMS}`, { cause });
  }
  if (![2, 4, 5, 6].includes(cards.length)) {
    const amount = cards.length > 2 ? `too many cards (${cards.length})` : 'too few cards';
    throw new PokerError(`'${term}' has ${amount}: a hand has 2, or 4 to 6 in Omaha`);
  }
  return [cards.sort((a, b) => b - a)];
}

function readWeight(term: string, text: string): number {
  const weight = /^(\d+\.?\d*|\.\d+)(e-?\d+)?%?$/.test(text)
    ? parseFloat(text) / (text.endsWith('%') ? 100 : 1)
    : NaN;
  if (weight === 0 || (weight >= 1e-9 && weight <= 1e9)) return weight;
  throw new PokerError(`The weight in '${term}' must be a number such as 0.5 or 50%`);
}

/** Commas part the terms. So do spaces, except between the cards of one hand. */
function termsOf(text: string): string[] {
  return text.split(/[,;\n]/).flatMap((piece) => {
    const words = piece
      .trim()
      .replaceAll('–', '-')
      .split(/\s+/)
      .join(' ')
      .replace(/ ?([-:]) ?/g, '$1')
      .split(' ');
    const isOneHand = words.every(
      (word) => !matchClass(word.split(':')[0]!) && word.split(':')[0]!.length < 4,
    );
    return (isOneHand ? [words.join(' ')] : words).filter((word) => word !== '');
  });
}

export function readRange(text: string): { cards: number[]; weight: number }[] {
  if (text.length > MAX_LENGTH) throw new PokerError(`A range may be at most ${MAX_LENGTH} characters long`);
  // Only the last mention of a term counts, which also bounds the work that a long text can ask for.
  const weights = new Map<string, number>();
  for (const term of termsOf(text)) {
    const colon = term.indexOf(':');
    const hands = colon < 0 ? term : term.slice(0, colon);
    weights.delete(hands);
    weights.set(hands, colon < 0 ? 1 : readWeight(term, term.slice(colon + 1)));
  }
  const combos = new Map<number, { cards: number[]; weight: number }>();
  for (const [hands, weight] of weights) {
    for (const cards of expand(hands))
      combos.set(
        cards.reduce((id, card) => 53 * id + card + 1, 0),
        { cards, weight },
      );
  }
  return [...combos.values()].filter(({ weight }) => weight > 0);
}

/** The holdings in a range such as `QQ+,AKs,A5s-A2s:0.5`. Where terms overlap, the later weight counts. */
export function parseRange(text: string): Combo[] {
  if (typeof text !== 'string') throw new PokerError(`A range is text, not ${typeof text}`);
  return readRange(text).map(({ cards, weight }) => ({ cards: cards.map((card) => DECK[card]!), weight }));
}

/** Short text that `parseRange` reads as these holdings. */
export function formatRange(combos: readonly Combo[]): string {
  const name = (cards: readonly number[]): string => cards.map((card) => DECK[card]).join('');
  const left = new Map(
    combos.map(({ cards, weight }) => [name(naturalNumbers(cards).sort((a, b) => b - a)), weight]),
  );
  if (left.size === 1326 && [...left].every(([hand, weight]) => hand.length === 4 && weight === 1))
    return 'random';
  const terms: string[] = [];
  const add = (term: string, weight: number): unknown =>
    terms.push(weight === 1 ? term : `${term}:${weight}`);

  /** Writes the whole classes of one row, strongest first, joining neighbours of equal weight. */
  function addRow(row: readonly (readonly [number, number])[], suits: string): void {
    const labels = row.map(([high, low]) => RANK_LETTERS[high]! + RANK_LETTERS[low]! + suits.toLowerCase());
    const weights = row.map(([high, low]) => {
      const hands = classCombos(high, low, suits).map(name);
      const weight = left.get(hands[0]!);
      if (!hands.every((hand) => left.get(hand) === weight)) return undefined;
      for (const hand of hands) left.delete(hand);
      return weight;
    });
    for (let start = 0, end = 0; start < row.length; start = ++end) {
      const weight = weights[start];
      if (weight === undefined) continue;
      while (weights[end + 1] === weight) end++;
      add(
        start === end ? labels[end]! : start === 0 ? `${labels[end]}+` : `${labels[start]}-${labels[end]}`,
        weight,
      );
    }
  }

  const below = (rank: number): number[] => [...Array(rank).keys()].reverse();
  addRow(
    below(13).map((rank) => [rank, rank]),
    '',
  );
  for (const suits of 'SO')
    for (const high of below(13))
      addRow(
        below(high).map((low) => [high, low]),
        suits,
      );
  for (const [hand, weight] of left) add(hand, weight);
  return terms.join(',');
}
