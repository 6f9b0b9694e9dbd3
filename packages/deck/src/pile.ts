import type { Random, Seat } from '@parlour/core';
import { CardError, type Card } from './card.js';
import { shuffle } from './shuffle.js';
import { sortCards, type SortOptions } from './sort.js';

/** Who may see a card: everyone, nobody, or the pile's owner. */
export type Visibility = 'faceUp' | 'faceDown' | 'faceUpIfOwned';

export interface Pile {
  /** From the bottom up: the last card is the top one. */
  readonly cards: readonly Card[];
  readonly visibility: Visibility;
  readonly owner?: Seat;
  /** Further seats that see whatever its owner does. */
  readonly sharedWith?: readonly Seat[];
  /** Cards that differ from the rest, such as a dealer's hole card. A card that leaves the pile loses its mark. */
  readonly turned?: Readonly<Record<Card, Visibility>>;
}

/** A table's piles by name. Every function here returns new piles and leaves the old ones as they were. */
export type Piles = Readonly<Record<string, Pile>>;

export function pile(cards: readonly Card[] = [], visibility: Visibility = 'faceUp', owner?: Seat): Pile {
  return owner === undefined ? { cards, visibility } : { cards, visibility, owner };
}

/** An empty pile for each seat that only its owner sees, named `hand0`, `hand1` and so on. */
export function hands(seats: number, name = 'hand'): Piles {
  return Object.fromEntries(
    Array.from({ length: seats }, (_, seat) => [name + seat, pile([], 'faceUpIfOwned', seat)]),
  );
}

function named(piles: Piles, name: string): Pile {
  if (Object.hasOwn(piles, name)) return piles[name]!;
  throw new CardError(`There is no pile '${name}'; there are ${Object.keys(piles).join(', ')}`);
}

/** The cards of a pile, from the bottom up. */
export function cardsIn(piles: Piles, name: string): readonly Card[] {
  return named(piles, name).cards;
}

function withCards(source: Pile, cards: readonly Card[]): Pile {
  const plain = pile(cards, source.visibility, source.owner);
  if (source.sharedWith) Object.assign(plain, { sharedWith: source.sharedWith });
  if (!source.turned || cards.length === 0) return plain;
  if (cards.length > source.cards.length) return Object.assign(plain, { turned: source.turned });
  const marks = Object.entries(source.turned).filter(([card]) => cards.includes(card));
  return marks.length > 0 ? { ...plain, turned: Object.fromEntries(marks) } : plain;
}

function split(
  cards: readonly Card[],
  which: number | readonly Card[],
  name: string,
): [Card[], readonly Card[]] {
  if (typeof which === 'number') {
    if (!Number.isInteger(which) || which < 0 || which > cards.length) {
      throw new CardError(`Can't take ${which} cards from '${name}', which holds ${cards.length}`);
    }
    return [cards.slice(0, cards.length - which), cards.slice(cards.length - which)];
  }
  const rest = cards.slice();
  for (const card of which) {
    const index = rest.indexOf(card);
    if (index < 0) throw new CardError(`${card} is not in '${name}'`);
    rest.splice(index, 1);
  }
  return [rest, which];
}

function transfer(
  piles: Piles,
  from: string,
  to: string,
  which: number | readonly Card[],
  singly: boolean,
): Piles {
  const source = named(piles, from);
  const [rest, taken] = split(source.cards, which, from);
  const result = { ...piles };
  result[from] = withCards(source, rest);
  const target = named(result, to);
  const cards = target.cards.slice();
  for (const card of singly ? taken.toReversed() : taken) cards.push(card);
  result[to] = withCards(target, cards);
  return result;
}

/** Moves these cards, or this many from the top as one packet, onto another pile. */
export function moveCards(
  piles: Piles,
  from: string,
  to: string,
  which: number | readonly Card[] = 1,
): Piles {
  return transfer(piles, from, to, which, false);
}

/** Takes cards from the top one at a time, which reverses their order. */
export function draw(piles: Piles, from: string, to: string, count = 1): Piles {
  return transfer(piles, from, to, count, true);
}

/** Deals round the piles `to`, a card at a time: `count` to each, or until none is left. */
export function deal(piles: Piles, from: string, to: readonly string[], count?: number): Piles {
  const total = count === undefined ? cardsIn(piles, from).length : count * to.length;
  const [rest, taken] = split(cardsIn(piles, from), to.length > 0 ? total : 0, from);
  const inTurn = taken.toReversed();
  const result = { ...piles, [from]: withCards(named(piles, from), rest) };
  to.forEach((name, place) => {
    const target = named(result, name);
    result[name] = {
      ...target,
      cards: target.cards.concat(inTurn.filter((_, i) => i % to.length === place)),
    };
  });
  return result;
}

/** Sets who may see some cards of a pile. */
export function turnCards(piles: Piles, name: string, cards: readonly Card[], visibility: Visibility): Piles {
  const source = named(piles, name);
  split(source.cards, cards, name);
  const turned = { ...source.turned };
  for (const card of cards) {
    if (visibility === source.visibility) delete turned[card];
    else turned[card] = visibility;
  }
  return { ...piles, [name]: withCards({ ...source, turned }, source.cards) };
}

export function shufflePile(piles: Piles, name: string, random: Random): Piles {
  return { ...piles, [name]: { ...named(piles, name), cards: shuffle(cardsIn(piles, name), random) } };
}

export function sortPile(piles: Piles, name: string, options?: SortOptions): Piles {
  return { ...piles, [name]: { ...named(piles, name), cards: sortCards(cardsIn(piles, name), options) } };
}
