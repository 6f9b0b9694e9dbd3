import {
  deal,
  pile,
  pinochleDeck,
  shoe,
  shuffle,
  standardDeck,
  strippedDeck,
  type Card,
  type Piles,
} from '@cards/deck';
import { arrange, type Layout } from '@cards/layout';

export const DECKS = {
  standard: { title: '52 cards', cards: (): Card[] => standardDeck() },
  jokers: { title: '52 and two jokers', cards: (): Card[] => standardDeck(2) },
  '36': { title: '36 cards', cards: (): Card[] => strippedDeck(36) },
  '32': { title: '32 cards', cards: (): Card[] => strippedDeck(32) },
  '24': { title: '24 cards', cards: (): Card[] => strippedDeck(24) },
  pinochle: { title: 'Pinochle', cards: pinochleDeck },
  double: { title: 'Two decks', cards: (): Card[] => shoe(2) },
};
export type DeckName = keyof typeof DECKS;

/** What comes before the id of a plugin's own cards, in a draft's `deck`. */
export const OWN_DECK = 'set:';

export const isDeck = (name: unknown): name is string =>
  typeof name === 'string' && (Object.hasOwn(DECKS, name) || name.startsWith(OWN_DECK));

export interface Trial {
  readonly piles: Piles;
  /** The pile that holds the deck. */
  readonly source: string;
}

/**
 * Shuffles a deck onto the table, and deals to each seat's first spread of cards, or with no seats to
 * every spread. A pile in a seat's hand is seen by that seat alone.
 */
export function dealTrial(layout: Layout, deck: readonly Card[], handSize: number): Trial {
  const { spaces } = arrange(layout, {}, { width: 1, height: 1 });
  const stacks = spaces.filter(({ spread, area }) => spread === 'stack' && area.seat === undefined);
  const source = (spaces.find(({ name }) => /^(deck|stock)$/i.test(name)) ?? stacks[0])?.name ?? 'deck';
  const spreads = spaces.filter(({ spread, name }) => spread !== 'stack' && name !== source);
  const hands = spreads.filter(
    ({ area }, at) =>
      area.seat !== undefined && spreads.findIndex((one) => one.area.seat === area.seat) === at,
  );

  const cards = shuffle(deck);
  const piles = Object.fromEntries([
    ...spaces.map(({ name }) => [name, pile()]),
    ...hands.map(({ name, area }) => [name, pile([], 'faceUpIfOwned', area.seat)]),
    [source, pile(cards, 'faceDown')],
  ]);
  const to = [...new Set((hands.length > 0 ? hands : spreads).map(({ name }) => name))];
  return {
    source,
    piles: deal(piles, source, to, handSize * to.length <= cards.length ? handSize : undefined),
  };
}
