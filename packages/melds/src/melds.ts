import { CardError, isJoker, parseCards, rankValue, suitOf, type Card } from '@cards/deck';

export interface MeldOptions {
  /** Cards that can stand for any other. Default: jokers. */
  readonly wild?: (card: Card) => boolean;
  /** Where an ace goes in a run. Default `low`. */
  readonly aces?: 'low' | 'high' | 'either';
}

/** Cards, as a list or as text such as `'As 2s 3s'`. */
export type Cards = string | readonly Card[];

const [SHORTEST, LONGEST_RUN, LARGEST_SET, MOST_CARDS] = [3, 13, 4, 30];

export function listOf(cards: Cards): readonly Card[] {
  const list = typeof cards === 'string' ? parseCards(cards) : cards;
  if (list.length > MOST_CARDS)
    throw new CardError(`Melds are found among ${MOST_CARDS} cards at most, not ${list.length}`);
  return list;
}

/** Some natural cards, as bits by their places in the hand, with the wild ones that they need to be a meld. */
export interface Candidate {
  readonly bits: number;
  readonly wilds: number;
}

/** Every way to make a meld of natural cards and at most `wilds` wild ones. A set has each suit once. */
export function candidates(
  cards: readonly Card[],
  wilds: number,
  aces: MeldOptions['aces'] = 'low',
): Candidate[] {
  const ranks = cards.map((card) => rankValue(card, aces === 'high' ? 'high' : 'low'));
  const suits = cards.map(suitOf);
  const stranger = ranks.indexOf(0);
  if (stranger >= 0) throw new CardError(`'${cards[stranger]}' is neither wild nor a standard card`);
  const found: Candidate[] = [];
  const note = (bits: number, size: number, gaps: number): void => {
    const needed = Math.max(gaps, SHORTEST - size);
    if (needed <= wilds) found.push({ bits, wilds: needed });
  };

  function growSet(bits: number, last: number, used: string): void {
    note(bits, used.length, 0);
    for (let next = last + 1; next < cards.length; next++) {
      if (ranks[next] === ranks[last] && !used.includes(suits[next]!))
        growSet(bits | (1 << next), next, used + suits[next]);
    }
  }
  function growRun(bits: number, suit: string, top: number, size: number, gaps: number): void {
    if (size > 1) note(bits, size, gaps);
    for (let next = 0; next < cards.length; next++) {
      const rank = aces === 'either' && ranks[next] === 1 ? 14 : ranks[next]!;
      const missing = gaps + rank - top - 1;
      if (
        suits[next] === suit &&
        rank > top &&
        missing <= wilds &&
        size + missing < LONGEST_RUN &&
        !(bits & (1 << next))
      ) {
        growRun(bits | (1 << next), suit, rank, size + 1, missing);
      }
    }
  }
  for (let first = 0; first < cards.length; first++) {
    growSet(1 << first, first, suits[first]!);
    growRun(1 << first, suits[first]!, ranks[first]!, 1, 0);
  }
  return found;
}

export const cardsAt = (bits: number, cards: readonly Card[]): Card[] =>
  cards.filter((_, place) => bits & (1 << place));

/** Whether these cards, all together, are a set or a run. */
export function meldKind(
  given: Cards,
  { wild = isJoker, aces }: MeldOptions = {},
): 'set' | 'run' | undefined {
  const cards = listOf(given);
  const naturals = cards.filter((card) => !wild(card));
  if (cards.length < SHORTEST || cards.length > LONGEST_RUN || naturals.length === 0) return undefined;
  const all = 2 ** naturals.length - 1;
  if (!candidates(naturals, cards.length - naturals.length, aces).some(({ bits }) => bits === all))
    return undefined;
  const isOneRank = naturals.every((card) => rankValue(card) === rankValue(naturals[0]!));
  if (isOneRank && cards.length <= LARGEST_SET) return 'set';
  return isOneRank && naturals.length > 1 ? undefined : 'run';
}

/** Every meld among these cards, each with as few wild cards as it needs. They may overlap. */
export function meldsIn(given: Cards, { wild = isJoker, aces }: MeldOptions = {}): Card[][] {
  const cards = listOf(given);
  const [naturals, wilds] = [cards.filter((card) => !wild(card)), cards.filter(wild)];
  return candidates(naturals, wilds.length, aces).map((one) => [
    ...cardsAt(one.bits, naturals),
    ...wilds.slice(0, one.wilds),
  ]);
}
