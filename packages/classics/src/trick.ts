import { cardName, cardPhrases, shuffle, standardDeck, type Card } from '@cards/deck';
import { IllegalMove, type Game } from '@parlour/core';

/** Before the first column is pointed at, the player may name the place where their card is to land. */
export type TrickMove =
  { readonly kind: 'name'; readonly place: number } | { readonly kind: 'point'; readonly column: number };

/** Nothing is hidden in this trick, so its state is also its view. */
export interface TrickState {
  /** From the top of the packet. Card `i` is dealt to column `i % 3`. */
  readonly cards: readonly Card[];
  /** From 1 to 27. Unless the player names another, it is the middle: 14. */
  readonly place: number;
  /** How many times the player has pointed. */
  readonly round: number;
  /** The cards that were in every column pointed at: 27, then 9, 3 and 1. */
  readonly suspects: readonly Card[];
}

const SIZE = 27;
const isBelow = (value: unknown, bound: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < bound;

/** For each round, how many columns go on top of the chosen one: the digits of `place` − 1 in base three, units first. */
export function gatheringOrder(place: number): number[] {
  return [1, 3, 9].map((power) => Math.floor((place - 1) / power) % 3);
}

function gather({ cards, place, round, suspects }: TrickState, column: number): TrickState {
  const columns = [0, 1, 2].map((which) => cards.filter((_, index) => index % 3 === which));
  const chosen = columns.splice(column, 1)[0]!;
  columns.splice(gatheringOrder(place)[round]!, 0, chosen);
  return {
    cards: columns.flat(),
    place,
    round: round + 1,
    suspects: suspects.filter((card) => chosen.includes(card)),
  };
}

/** The 27-card trick. */
export const trick: Game<TrickState, TrickMove, TrickState, object> = {
  id: 'trick',
  version: 1,
  seats: { min: 1, max: 1 },

  setup(_options, _seats, random) {
    const cards = shuffle(standardDeck(), random).slice(0, SIZE);
    return { cards, place: 14, round: 0, suspects: cards };
  },

  actors: ({ round }) => (round < 3 ? [0] : []),

  moves: ({ round }) => [
    ...[0, 1, 2].map((column) => ({ kind: 'point', column }) as const),
    ...Array.from(
      { length: round === 0 ? SIZE : 0 },
      (_, index) => ({ kind: 'name', place: index + 1 }) as const,
    ),
  ],

  play(state, _seat, move) {
    if (move?.kind === 'point' && isBelow(move.column, 3)) return gather(state, move.column);
    if (move?.kind !== 'name') throw new IllegalMove('Point at one of the three columns');
    if (state.round > 0) throw new IllegalMove('The place must be named before the first column');
    if (!isBelow(move.place, SIZE + 1) || move.place === 0)
      throw new IllegalMove('Name a place from 1 to 27');
    return { ...state, place: move.place };
  },

  view: (state) => state,
  events: ({ move, after: { cards, place, round } }) => [
    move.kind === 'name' ? { kind: 'place-named', place } : { kind: 'pointed', column: move.column + 1 },
    ...(round === 3 ? [{ kind: 'found', place, card: cards[place - 1] }] : []),
  ],
  phrases: {
    ...cardPhrases,
    'place-named': 'The card is to land at place {place}.',
    pointed: 'You point at column {column}, and the cards are gathered.',
    found: 'Card number {place} is the {card}.',
  },

  outcome: ({ cards, place, round }) =>
    round < 3
      ? undefined
      : { winners: [], summary: `Card number ${place} is the ${cardName(cards[place - 1]!)}.` },
};
