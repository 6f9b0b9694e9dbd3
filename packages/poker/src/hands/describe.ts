import { rankName } from '@cards/deck';
import { isLow, LOW_CEILING, type Ranking } from './rankings.js';

/** The categories of high hands, from the worst up. A royal flush is the best straight flush. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'five-of-a-kind',
] as const;

const BADUGI_SIZES = ['one-card', 'two-card', 'three-card', 'badugi'] as const;

/** The kind of a hand. An unpaired low is `high-card`; `no-low` failed to make eight or better. */
export type Category = (typeof CATEGORIES)[number] | (typeof BADUGI_SIZES)[number] | 'no-low';

/** The category of a `strength`. */
export function categoryOf(strength: number, ranking: Ranking = 'high'): Category {
  if (ranking === 'badugi') return BADUGI_SIZES[(strength >> 20) - 1]!;
  if (isLow(ranking)) return strength === 0 ? 'no-low' : CATEGORIES[(LOW_CEILING - strength) >> 20]!;
  const place = strength >> 20;
  return CATEGORIES[ranking === 'short-deck' && (place === 5 || place === 6) ? 11 - place : place]!;
}

/** All that follows from a strength. */
export interface Reading {
  readonly category: Category;
  readonly description: string;
  /** The ranks that play, from 0 for a two to 12 for an ace, in the order in which they count. */
  readonly ranks: readonly number[];
}

const letter = (rank: number): string => '23456789TJQKA'[rank]!;
const one = (rank: number): string => rankName(letter(rank));
const many = (rank: number): string => (rank === 4 ? 'sixes' : `${one(rank)}s`);
const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

function words(category: Category, ranks: readonly number[], ranking: Ranking): string {
  const [first = 0, , third = 0, fourth = 0] = ranks;
  const spelt = ranks.map(letter).join('-');
  switch (category) {
    case 'high-card':
      return isLow(ranking) ? `${capital(one(first))} low, ${spelt}` : `High card, ${one(first)}`;
    case 'pair':
      return `Pair of ${many(first)}`;
    case 'two-pair':
      return `Two pair, ${many(first)} and ${many(third)}`;
    case 'straight':
    case 'flush':
      return `${capital(category)}, ${one(first)} high`;
    case 'full-house':
      return `Full house, ${many(first)} full of ${many(fourth)}`;
    case 'straight-flush':
      return first === 12 ? 'Royal flush' : `Straight flush, ${one(first)} high`;
    case 'three-of-a-kind':
    case 'four-of-a-kind':
    case 'five-of-a-kind':
      return `${capital(category.replaceAll('-', ' '))}, ${many(first)}`;
    case 'no-low':
      return 'No low';
    case 'badugi':
      return `Badugi, ${spelt}`;
    default:
      return `${capital(category)} hand, ${spelt}`;
  }
}

const readings: Partial<Record<Ranking, Map<number, Reading>>> = {};

/** Kept once worked out: a ranking has only some thousands of strengths. */
export function readStrength(strength: number, ranking: Ranking): Reading {
  const known = (readings[ranking] ??= new Map<number, Reading>());
  let reading = known.get(strength);
  if (!reading) {
    const score = ranking === 'badugi' ? ~strength : isLow(ranking) ? LOW_CEILING - strength : strength;
    const values = [16, 12, 8, 4, 0].map((shift) => (score >> shift) & 15).filter((value) => value > 0);
    const ranks = values.map((value) => (value + 11) % 13);
    const category = categoryOf(strength, ranking);
    known.set(strength, (reading = { category, ranks, description: words(category, ranks, ranking) }));
  }
  return reading;
}
