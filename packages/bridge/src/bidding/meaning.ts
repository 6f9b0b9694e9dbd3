// What a call says about a hand, and whether a hand fits that.
import type { Card } from '@cards/deck';

/** From the least to the most. */
export type Range = readonly [least: number, most: number];

/** Suits are numbered as they rank: clubs 0 to spades 3. */
export const SUIT_LETTERS = 'CDHS';
export const ANY_STRENGTH: Range = [0, 40];
export const ANY_LENGTH: Range = [0, 13];

export interface Meaning {
  readonly call: string;
  /** Its phrase is `meaning.NAME`. */
  readonly name: string;
  /** High-card points; those with points for long suits; or those with points for short suits, given trumps. */
  readonly measure: 'hcp' | 'points' | 'support';
  readonly strength: Range;
  readonly lengths: readonly Range[];
  readonly trump?: number;
  readonly isBalanced?: boolean;
  /** A suit that no other is longer than, and one that has good honours. */
  readonly longest?: number;
  readonly good?: number;
  /** Suits that the hand can stop at no-trumps. */
  readonly stops?: readonly number[];
  readonly aces?: readonly number[];
  readonly forcing?: 'round' | 'game';
}

export interface Shape {
  readonly hcp: number;
  readonly points: number;
  readonly lengths: readonly number[];
  /** Each suit's high-card points, with 1 for the ten as a half. */
  readonly honours: readonly number[];
  readonly aces: number;
  readonly isBalanced: boolean;
}

const HONOURS: Readonly<Record<string, number>> = { A: 4, K: 3, Q: 2, J: 1, T: 0.5 };

export function shapeOf(hand: readonly Card[]): Shape {
  const [lengths, honours] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  let [hcp, aces] = [0, 0];
  for (const card of hand) {
    const [suit, worth] = ['cdhs'.indexOf(card[1]!), HONOURS[card[0]!] ?? 0];
    lengths[suit]!++;
    honours[suit]! += worth;
    hcp += Math.floor(worth);
    if (worth === 4) aces++;
  }
  const [first, second, third, fourth] = lengths.toSorted((a, b) => b - a) as [
    number,
    number,
    number,
    number,
  ];
  return {
    hcp,
    points: hcp + Math.max(0, first + second - 8),
    lengths,
    honours,
    aces,
    isBalanced: fourth >= 2 && third >= 3,
  };
}

function strengthOf(shape: Shape, { measure, trump }: Meaning): number {
  if (measure !== 'support') return shape[measure];
  return shape.lengths.reduce(
    (sum, length, suit) => sum + (suit === trump ? 0 : Math.max(0, 3 - length)),
    shape.hcp,
  );
}

const outside = (value: number, range: Range): number => Math.max(0, range[0] - value, value - range[1]);
const stops = ({ honours, lengths }: Shape, suit: number): boolean =>
  honours[suit]! >= 1 &&
  honours[suit]! + lengths[suit]! >= 5 &&
  lengths[suit]! > (honours[suit] === 4 ? 0 : 1);

/** 0 if the hand fits, and more the further it is from fitting. A card too few counts as two points. */
export function misfit(shape: Shape, meaning: Meaning): number {
  const { lengths, isBalanced, longest, good, aces } = meaning;
  let distance = outside(strengthOf(shape, meaning), meaning.strength);
  for (let suit = 0; suit < 4; suit++) distance += 2 * outside(shape.lengths[suit]!, lengths[suit]!);
  if (isBalanced && !shape.isBalanced) distance += 2;
  if (longest !== undefined && shape.lengths[longest]! < Math.max(...shape.lengths)) distance++;
  if (good !== undefined && shape.honours[good]! < 3.5) distance++;
  if (meaning.stops?.some((suit) => !stops(shape, suit))) distance++;
  if (aces && !aces.includes(shape.aces)) distance += 4;
  return distance;
}

/** All that is sure of a hand that fits one of some meanings. */
export function either([first, ...others]: readonly Meaning[]): Meaning {
  const widest = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
  return others.reduce(
    (all, one) => ({
      call: all.call,
      name: all.name,
      measure: all.measure === one.measure ? all.measure : 'points',
      trump: all.trump,
      strength: widest(all.strength, one.strength),
      lengths: all.lengths.map((range, suit) => widest(range, one.lengths[suit]!)),
      isBalanced: all.isBalanced && one.isBalanced,
      forcing: one.forcing && all.forcing,
      aces: all.aces && one.aces && [...all.aces, ...one.aces],
    }),
    first!,
  );
}

const TERM = /^(\d+)(\+|-\d+|-)? (\w+)$/;

/** Reads conditions such as `15-17 hcp, balanced, 5+ M`. `suitOf` gives the suit that a letter stands for. */
export function readConditions(
  text: string,
  suitOf: (letter: string) => number,
  theirSuits: readonly number[],
): Omit<Meaning, 'call' | 'name'> {
  const lengths = Array<Range>(4).fill(ANY_LENGTH);
  const meaning: { -readonly [Key in keyof Omit<Meaning, 'call' | 'name'>]: Meaning[Key] } = {
    measure: 'hcp',
    strength: ANY_STRENGTH,
    lengths,
  };
  for (const term of text.split(', ').filter(Boolean)) {
    const [, number, bound, what] = TERM.exec(term) ?? [];
    const [word, letter] = term.split(' ');
    const rangeUpTo = (top: number): Range =>
      bound === '-'
        ? [0, Number(number)]
        : [Number(number), bound === '+' ? top : Number(bound?.slice(1) ?? number)];
    if (what === 'hcp' || what === 'points' || what === 'support')
      [meaning.measure, meaning.strength] = [what, rangeUpTo(40)];
    else if (what === 'aces') meaning.aces = [Number(number)];
    else if (what === 'unbid')
      lengths.forEach((_, suit) => theirSuits.includes(suit) || (lengths[suit] = rangeUpTo(13)));
    else if (what === 'theirs') for (const suit of theirSuits) lengths[suit] = rangeUpTo(13);
    else if (what) lengths[suitOf(what)] = rangeUpTo(13);
    else if (word === 'longest' || word === 'good') meaning[word] = suitOf(letter!);
    else if (term === 'balanced') meaning.isBalanced = true;
    else if (term === 'stopper') meaning.stops = theirSuits;
    else if (term === 'forcing' || term === 'forcing to game')
      meaning.forcing = term === 'forcing' ? 'round' : 'game';
    else throw new RangeError(`A bidding system has the condition '${term}', which is not known`);
  }
  if (meaning.isBalanced)
    lengths.forEach(([least, most], suit) => (lengths[suit] = [Math.max(2, least), Math.min(5, most)]));
  return meaning;
}
