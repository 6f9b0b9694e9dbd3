import { RANKS, type Card } from '@cards/deck';
import { checkOneOf, COMPASS, STRAINS, type Compass, type Strain } from '../contract.js';
import { checkCards, completeHands, parseDeal, readHands, SUIT_ORDER, type Hands } from '../hands.js';
import type { TrickTable } from './par.js';
import { createSearch, OutOfTime, type Search } from './search.js';

/** A moment in the play. */
export interface Position {
  /** The cards that are still held, as lists or in PBN's notation. */
  readonly hands: Hands | string;
  readonly strain: Strain;
  /** Who led to this trick, or is about to. */
  readonly leader: Compass;
  /** Its cards so far, in the order of play. */
  readonly trick?: readonly Card[];
}

let shared: Search | undefined;

const codeOf = (card: Card): number => (SUIT_ORDER.indexOf(card[1]!) << 4) | RANKS.indexOf(card[0] as never);
const trumpCode = (strain: Strain): number =>
  checkOneOf(strain, STRAINS, 'The strain') === 'NT' ? 4 : SUIT_ORDER.indexOf(strain.toLowerCase());
const whole = (deal: Hands | string): Hands =>
  typeof deal === 'string' ? parseDeal(deal) : completeHands(deal);

function searchFor(hands: Hands, strain: Strain, deadline = Infinity): Search {
  const holdings = new Int32Array(16);
  hands.forEach((hand, seat) => {
    for (const code of hand.map(codeOf)) holdings[4 * seat + (code >> 4)]! |= 1 << (code & 15);
  });
  (shared ??= createSearch()).begin(holdings, trumpCode(strain), deadline);
  return shared;
}

/** The most that passes a test, found in steps from a guess, since searches near the answer share their work. */
function mostThatPasses(passes: (tricks: number) => boolean, guess: number): number {
  if (passes(guess)) while (passes(guess + 1)) guess++;
  else while (!passes(--guess));
  return guess;
}

/** By points and trumps, for the side of North and South. */
function guessTricks(hands: Hands, strain: Strain): number {
  const worth = (card: Card): number =>
    Math.max(0, RANKS.indexOf(card[0] as never) - 8) / 4.6 + (card[1] === strain.toLowerCase() ? 0.4 : 0);
  const lead = hands.reduce(
    (sum, hand, seat) => sum + (seat % 2 ? -1 : 1) * hand.reduce((all, card) => all + worth(card), 0),
    0,
  );
  const { length } = hands[0]!;
  return Math.max(1, Math.min(length, Math.round(length / 2 + lead)));
}

function declarersTricks(search: Search, size: number, declarer: number, guess: number): number {
  return mostThatPasses((tricks) => !search.canTake(size, (declarer + 1) % 4, size - tricks + 1), guess);
}

/** The tricks that one declarer takes, if all four play as well as can be with every card in view. */
export function solveContract(deal: Hands | string, strain: Strain, declarer: Compass): number {
  const hands = whole(deal);
  const [seat, size] = [COMPASS.indexOf(checkOneOf(declarer, COMPASS, 'The declarer')), hands[0]!.length];
  const guess = guessTricks(hands, strain);
  return declarersTricks(searchFor(hands, strain), size, seat, seat % 2 ? size - guess : guess);
}

/** The twenty results of a deal: each declarer's tricks in each strain. */
export function solveTable(deal: Hands | string): TrickTable {
  const hands = whole(deal);
  const size = hands[0]!.length;
  const table = { N: {}, E: {}, S: {}, W: {} } as Record<Compass, Record<Strain, number>>;
  for (const strain of STRAINS) {
    const search = searchFor(hands, strain);
    search.forget();
    table.N[strain] = declarersTricks(search, size, 0, guessTricks(hands, strain));
    table.S[strain] = declarersTricks(search, size, 2, table.N[strain]);
    table.E[strain] = declarersTricks(search, size, 1, size - table.S[strain]);
    table.W[strain] = declarersTricks(search, size, 3, table.E[strain]);
  }
  return table;
}

/** Milliseconds. */
const SLICE = 12;

/** The same table, found in slices so that a page stays alive. The search's memory carries each on from the last. */
export async function solveTableInSlices(deal: string): Promise<TrickTable> {
  const hands = parseDeal(deal);
  const table = { N: {}, E: {}, S: {}, W: {} } as Record<Compass, Record<Strain, number>>;
  for (const strain of STRAINS)
    for (const [seat, declarer] of COMPASS.entries())
      // A slice grows, in case the memory fills and what was found is lost.
      for (let slice = SLICE; table[declarer][strain] === undefined; slice *= 1.02) {
        await new Promise((resolve) => setTimeout(resolve));
        const guess = table.N[strain] ?? guessTricks(hands, strain);
        try {
          table[declarer][strain] = declarersTricks(
            searchFor(hands, strain, performance.now() + slice),
            13,
            seat,
            seat % 2 ? 13 - guess : guess,
          );
        } catch (error) {
          if (!(error instanceof OutOfTime)) throw error;
        }
      }
  return table;
}

export interface Limits {
  /** By `performance.now()`. The search then throws `OutOfTime`. */
  readonly deadline?: number;
  /** A card that loses more tricks than this is said to lose just this many. */
  readonly mostLost?: number;
}

export function valueCards(
  { hands: given, strain, leader, trick = [] }: Position,
  { deadline, mostLost = 13 }: Limits,
): Record<Card, number> {
  const held = typeof given === 'string' ? readHands(given) : given;
  const first = COMPASS.indexOf(checkOneOf(leader, COMPASS, 'The leader'));
  if (trick.length > 3) throw new RangeError('A trick in play has at most three cards');
  checkCards([...held.flat(), ...trick]);
  if (held.flat().length + trick.length === 0) return {};
  const hands = completeHands(
    held.map((hand, seat) => [...hand, ...trick.filter((_, turn) => (first + turn) % 4 === seat)]),
  );
  const playable = (seat: number): readonly Card[] => {
    const following = hands[seat]!.filter((card) => card[1] === trick[0]?.[1]);
    return following.length > 0 ? following : hands[seat]!;
  };
  const revoke = trick.find((card, turn) => !playable((first + turn) % 4).includes(card));
  if (revoke) throw new RangeError(`${revoke} does not follow suit`);

  const [search, size, seat] = [
    searchFor(hands, strain, deadline),
    hands[0]!.length,
    (first + trick.length) % 4,
  ];
  const takes = (cards: readonly Card[], tricks: number): boolean =>
    trick.length % 2 === 0
      ? search.canTakeAfter(size, first, tricks, cards.map(codeOf))
      : !search.canTakeAfter(size, first, size - tricks + 1, cards.map(codeOf));
  const guess = guessTricks(hands, strain);
  const best = mostThatPasses((tricks) => takes(trick, tricks), seat % 2 ? size - guess : guess);

  const codes = hands
    .flat()
    .map(codeOf)
    .sort((a, b) => a - b);
  const values: Record<Card, number> = {};
  let lower: Card | undefined;
  for (const card of playable(seat).toSorted((a, b) => codeOf(a) - codeOf(b))) {
    const isEqual = lower?.[1] === card[1] && codes[codes.indexOf(codeOf(card)) - 1] === codeOf(lower!);
    let tricks = isEqual ? values[lower!]! : best;
    while (!isEqual && tricks > best - mostLost && !takes([...trick, card], tricks)) tricks--;
    values[(lower = card)] = tricks;
  }
  return values;
}

/** For each card that may be played next: how many of the remaining tricks, with this one, its side then takes. */
export const solveCards = (position: Position): Record<Card, number> => valueCards(position, {});
