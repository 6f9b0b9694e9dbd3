import { standardDeck, type Card, type CardSet } from '@cards/deck';
import { intern } from './intern.js';
import { planPiles, type PilePlan } from './piles.js';
import { compile, type Instruction } from './program.js';
import type { CardRules } from './rules.js';

const MOST_SEATS = 10;

/** A game's rules, checked and made ready to run. */
export interface Plan {
  readonly rules: CardRules;
  readonly seats: { readonly min: number; readonly max: number };
  readonly deck: readonly Card[];
  /** Each card's place in the deck. */
  readonly places: ReadonlyMap<Card, number>;
  readonly set: CardSet | undefined;
  readonly piles: readonly PilePlan[];
  readonly names: Readonly<Record<string, readonly string[] | undefined>>;
  readonly program: readonly Instruction[];
}

export function planOf(rules: CardRules): Plan {
  const { id, teams, deck: given = standardDeck() } = rules;
  const seats = typeof rules.seats === 'number' ? { min: rules.seats, max: rules.seats } : rules.seats;
  if (!(seats.min >= 1 && seats.max <= MOST_SEATS))
    throw new RangeError(`'${id}' must seat from 1 to ${MOST_SEATS}`);
  const set = 'cards' in given ? given : undefined;
  const deck = (set?.cards ?? (given as readonly Card[])).map(intern);
  const twice = deck.find((card, index) => deck.indexOf(card) !== index);
  if (twice)
    throw new RangeError(
      `The deck of '${id}' has ${twice} twice; call the second ${twice}#2, as cardSet does`,
    );
  const piles = planPiles(rules.piles, seats.max, teams);
  const names = Object.fromEntries([
    ['stock', Array<string>(seats.max).fill('stock')],
    ...piles.map(({ name, names }) => [name, names] as const),
  ]);
  const places = new Map(deck.map((card, place) => [card, place]));
  return { rules, seats, deck, places, set, piles, names, program: compile(rules.steps) };
}
