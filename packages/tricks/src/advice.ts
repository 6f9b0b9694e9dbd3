// Rules of thumb, as a beginner is taught them. Each reads one hand, and what all can see.
import { suitName, suitOf, type Card } from '@cards/deck';
import type { FlowMove } from '@cards/flow';
import { beats, TRUMP, type Standing } from './rank.js';
import type { RuleBook } from './rule-book.js';
import { areAllies, handInTurn, type TrickTable } from './part.js';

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
  return plain + trumps.reduce((sum, card) => sum + Math.max(0.15, topOfSuit(card)), 0) + 0.45 * length;
}

export function adviseBid(book: RuleBook, table: TrickTable, bids: readonly FlowMove[]): FlowMove {
  const hand = table.hand.map((card) => book.of(table, card));
  const likely = likelyTricks(hand, (hand.length * table.seats.length) / book.deck.length);
  return least(bids, (bid) => (bid === 'nil' ? likely + 0.1 : Math.abs(Number(bid) - likely)));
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

function wantsTricks(book: RuleBook, table: TrickTable, seat: number): boolean {
  const { best, bidding } = book.at(table);
  const bid = table.vars.bids?.[seat] ?? null;
  if (bid === null) return best !== 'low';
  return bidding?.none === 'zero' ? table.vars.tricks[seat]! < bid : bid > 0;
}

/** More than any card's power. */
const PREFERRED = 10_000;
const spent = ({ power, points }: Standing): number => power + 2 * Math.abs(points);

/** What it costs to play a card, by what the player is after. The cheapest is played. */
function costOfLead(card: Standing, wants: boolean, isMaker: boolean): number {
  const isSure = wants && (card.above === 0 || (card.power >= TRUMP && isMaker));
  return isSure ? -PREFERRED - card.power : spent(card);
}

function costOfTrying(card: Standing, best: Standing, led: string, isLast: boolean): number {
  if (!beats(card, best)) return spent(card);
  return !isLast && card.above === 0 && card.suit === led ? -2 * PREFERRED : spent(card) - PREFERRED;
}

function costOfDucking(card: Standing, best: Standing, isLast: boolean): number {
  if (!beats(card, best)) return -PREFERRED - card.power - 2 * card.points;
  return isLast ? 2 * card.points - card.power : spent(card);
}

export function advisePlay(book: RuleBook, table: TrickTable, moves: readonly FlowMove[]): FlowMove {
  const { trick, maker, sitter } = table.vars;
  const seat = handInTurn(table);
  const cards = book.cardsAt(table);
  const wants = wantsTricks(book, table, seat);
  const mayClaim = moves[moves.length - 1] === 'claim';
  if (mayClaim && wants && !book.at(table).bidding) return 'claim';

  const best = trick ? cards.get(trick.best)! : undefined;
  const isLast = trick?.cards === table.seats.length - (sitter === null ? 1 : 2);
  const isPartners =
    wants &&
    best &&
    (isLast || best.above <= 1) &&
    areAllies(table, trick!.winner, seat) &&
    wantsTricks(book, table, trick!.winner);
  let chosen = moves[0]!;
  let lowest = Infinity;
  for (let at = mayClaim ? moves.length - 2 : moves.length - 1; at >= 0; at--) {
    const card = cards.get(moves[at] as Card)!;
    let cost: number;
    if (!best) cost = costOfLead(card, wants, maker === seat);
    else if (!wants) cost = costOfDucking(card, best, isLast);
    else cost = isPartners ? spent(card) : costOfTrying(card, best, trick!.led, isLast);
    if (cost > lowest) continue;
    chosen = moves[at]!;
    lowest = cost;
  }
  return chosen;
}
