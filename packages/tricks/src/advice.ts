// Rules of thumb for all that comes before the play. Each reads one hand, and what all can see.
import { suitName, suitOf, type Card } from '@cards/deck';
import type { FlowMove } from '@cards/flow';
import { TRUMP, type Standing } from './rank.js';
import type { RuleBook } from './rule-book.js';
import { areAllies, type TrickTable } from './part.js';

export function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  let best: Item = items[0]!;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

/** Cards from the one that its holder would most like to be rid of. */
export function byDanger(book: RuleBook, table: TrickTable): Card[] {
  const cards = book.cardsAt(table);
  let worst: Standing | undefined;
  for (const card of cards.values()) if (card.points > (worst?.points ?? 1)) worst = card;
  function danger(card: Card): number {
    const { suit, power, points } = cards.get(card)!;
    if (points < 0) return power - 9;
    if (suit === worst?.suit) return power + (power >= worst.power ? 9 : -9);
    return power + Math.sign(points);
  }
  return table.hand
    .map((card) => ({ card, danger: danger(card) }))
    .sort((a, b) => b.danger - a.danger)
    .map(({ card }) => card);
}

/** About how many tricks these cards should take. */
export function likelyTricks(hand: readonly Standing[], dealt: number): number {
  // The more of the pack that is left undealt, the likelier that a higher card is among it.
  const topOfSuit = ({ above }: Standing): number => (1 - 0.55 * dealt) ** above * (above > 4 ? 0.3 : 1);
  const trumps = hand.filter(({ power }) => power >= TRUMP);
  const length = Math.max(0, trumps.length - hand.length / 4);
  const plain = hand.reduce(
    (sum, card) => sum + (card.power >= TRUMP ? 0 : topOfSuit(card) * (0.35 + 0.55 * dealt)),
    0,
  );
  const inTrumps = trumps.reduce((sum, card) => sum + Math.max(0.15, topOfSuit(card)), 0);
  return 1.15 * (plain + inTrumps + 0.45 * length);
}

/** A hand that should take less than this part of a fair share of the tricks bids nil. */
const NIL_BELOW = 0.53;

export function adviseBid(book: RuleBook, table: TrickTable, bids: readonly FlowMove[]): FlowMove {
  const hand = table.hand.map((card) => book.of(table, card));
  const likely = likelyTricks(hand, (hand.length * table.seats.length) / book.deck.length);
  const fairShare = hand.length / table.seats.length;
  const isPartnerNil = table.vars.bids!.some((bid, seat) => bid === 0 && areAllies(table, seat, table.seat));
  if (bids.includes('nil') && likely < NIL_BELOW * fairShare && !isPartnerNil) return 'nil';
  // Where only too few tricks lose, a partner can make up for a bid that is a little bold.
  const aim = likely + (book.at(table).bidding!.none === 'zero' ? 0 : 0.3);
  return least(bids, (bid) => (bid === 'nil' ? Infinity : Math.abs(Number(bid) - aim)));
}

function strengthIn(book: RuleBook, table: TrickTable, suit: string | null): number {
  const cards = book.cardsAt(table, suit);
  const worth = ({ power, above }: Standing): number =>
    power >= TRUMP ? Math.max(0.55, 1 - 0.13 * above) : above === 0 ? 0.5 : 0;
  return table.hand.reduce((sum, card) => sum + worth(cards.get(card)!), 0) / table.hand.length;
}

export function adviseCall(book: RuleBook, table: TrickTable, words: readonly FlowMove[]): FlowMove {
  const isOurs = table.sideOf(table.seat) === table.sideOf(table.dealer);
  const upcard = table.top('upcard') ? (isOurs ? 0.09 : -0.05) : 0;
  const suitCalled = (word: FlowMove): string => book.suits.find((suit) => suitName(suit) === word)!;
  return least(
    words,
    (word) => -(word === 'pass' ? 0.45 : strengthIn(book, table, suitCalled(word)) + upcard),
  );
}

export const adviseAlone = (book: RuleBook, table: TrickTable): FlowMove =>
  strengthIn(book, table, table.vars.trump) >= 0.72 ? 'alone' : 'partner';

export function adviseDiscard(book: RuleBook, table: TrickTable): Card {
  const lengthOf = (card: Card): number =>
    table.hand.filter((other) => suitOf(other) === suitOf(card)).length;
  return least(
    table.hand,
    (card) => book.of(table, card).power + (book.of(table, card).above === 0 ? 20 : 2 * lengthOf(card)),
  );
}
