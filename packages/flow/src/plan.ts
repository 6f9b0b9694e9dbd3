import { faceOf, standardDeck, type Card, type CardSet } from '@cards/deck';
import { checkKeys } from './mistakes.js';
import { Pack } from './pack.js';
import { placesFor, planPiles, type PilePlan, type Places } from './piles.js';
import { once } from './program/calls.js';
import { CardBook } from './program/card-book.js';
import type { Call } from './program/stack.js';
import type { CardRules } from './rules.js';
import { checkSecrets } from './secrets.js';

const MOST_SEATS = 10;
const MOST_CARDS = 2000;
// prettier-ignore
const KEYS = [
  'id', 'version', 'migrate', 'seats', 'teams', 'deck', 'options', 'piles', 'vars', 'keep', 'secrets', 'cardState',
  'scoring', 'steps', 'effects', 'triggers', 'look', 'phrases', 'bot',
];
const LOOK_KEYS = [
  'layout',
  'status',
  'note',
  'resources',
  'groups',
  'stacks',
  'counters',
  'openHand',
  'auction',
  'afterword',
  'sort',
  'howToPlay',
  'pegs',
];

/** A game's rules, checked and made ready to run. */
export interface Plan {
  readonly rules: CardRules;
  readonly seats: { readonly min: number; readonly max: number };
  readonly set: CardSet | undefined;
  readonly piles: readonly PilePlan[];
  readonly cards: CardBook;
  /** The outermost frame. */
  readonly main: Call;
  /** The saves of revision 0 name each copy of a card by its number, so in their matches all copies differ. */
  packAt(revision: number): Pack;
  placesAt(seats: number): Places;
}

export function planOf(rules: CardRules): Plan {
  checkKeys(rules, KEYS, `the rules of '${rules.id}'`);
  checkKeys(rules.look ?? {}, LOOK_KEYS, 'look');
  checkKeys(rules.scoring ?? {}, ['unit', 'best', 'target', 'of', 'isPublic'], 'scoring');
  checkKeys(rules.bot ?? {}, ['likelihood', 'value', 'convincing'], 'bot');
  checkSecrets(rules.secrets);
  const { id, teams, deck: given = standardDeck() } = rules;
  const seats = typeof rules.seats === 'number' ? { min: rules.seats, max: rules.seats } : rules.seats;
  if (!(seats?.min >= 1 && seats.max <= MOST_SEATS))
    throw new RangeError(`'${id}' must seat from 1 to ${MOST_SEATS}`);
  const set = 'cards' in given ? given : undefined;
  const deck = set?.cards ?? (given as readonly Card[]);
  if (deck.length > MOST_CARDS)
    throw new RangeError(`'${id}' has ${deck.length} cards; the most is ${MOST_CARDS}`);

  const pack = new Pack(deck.map(faceOf));
  const packs = [pack.hasCopies ? new Pack(deck) : pack, pack];
  const piles = planPiles(rules.piles, seats.max, teams);
  const places: Places[] = [];
  const cards = new CardBook(
    rules,
    set,
    [...pack.faces],
    piles.map(({ name }) => name),
  );
  const main = once(cards.compiler.block(rules.steps, 'steps'));
  return {
    ...{ rules, seats, set, piles, cards, main },
    packAt: (revision) => packs[revision]!,
    placesAt: (count) => (places[count] ??= placesFor(piles, count, teams)),
  };
}
