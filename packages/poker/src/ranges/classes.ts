// The shorthand of hold'em, in which two ranks stand for a class of hands.
import { PokerError, RANK_LETTERS } from '../hands/cards.js';

const CLASS = /^([2-9TJQKA])([2-9TJQKA])([SO]?)(?:(\+)|-([2-9TJQKA])([2-9TJQKA])([SO]?))?$/;

/** The holdings of two ranks: suited (`S`), offsuit (`O`) or both. */
export function classCombos(high: number, low: number, suits: string): number[][] {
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

export function expandClass(
  term: string,
  [, a, b, suits = '', plus, c, d, endSuits]: RegExpExecArray,
): number[][] {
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

export const matchClass = (term: string): RegExpExecArray | null =>
  CLASS.exec(term.toUpperCase().replaceAll('10', 'T'));
