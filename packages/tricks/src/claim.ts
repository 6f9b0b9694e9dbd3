import type { Card } from '@cards/deck';
import { areAllies, handInTurn, partnerOf, pileOf, type TrickTable } from './part.js';
import { beats, TRUMP, type Standing } from './rank.js';
import type { RuleBook } from './rule-book.js';

/** From high to low. */
type Hand = readonly Standing[];

/** A claim that takes more lines of play than this to prove is not plain enough to offer. */
const MOST_LINES = 2000;

const without = (hand: Hand, card: Standing | undefined): Hand =>
  card ? hand.toSpliced(hand.indexOf(card), 1) : hand;
const ofSuit = (hand: Hand, suit: string): Hand => hand.filter((card) => card.suit === suit);
const isTrump = ({ power }: Standing): boolean => power >= TRUMP;
const ends = (hand: Hand): Hand => (hand.length > 1 ? [hand[0]!, hand.at(-1)!] : hand);
const endsOfSuits = (hand: Hand): Hand =>
  [...new Set(hand.map(({ suit }) => suit))].flatMap((suit) => ends(ofSuit(hand, suit)));

/** Whether a hand, or two that one player plays, can take every trick even if one opponent has all that is unseen. */
function takesAll(leader: Hand, other: Hand, unseen: Hand, budget: { lines: number }): boolean {
  if (leader.length === 0) return true;
  if (budget.lines-- <= 0) return false;
  const canRuff = (best: Standing): boolean => unseen.some((card) => isTrump(card) && beats(card, best));
  // One hand alone loses nothing by playing from the top.
  return (other.length > 0 ? endsOfSuits(leader) : [leader[0]!]).some((led) => {
    const [following, theirs] = [ofSuit(other, led.suit), ofSuit(unseen, led.suit)];
    const answers =
      other.length === 0 ? [undefined] : following.length > 0 ? ends(following) : endsOfSuits(other);
    return answers.some((answer) => {
      const best = answer && beats(answer, led) ? answer : led;
      if (canRuff(best) || (theirs[0] && beats(theirs[0], best))) return false;
      const [mine, partners, rest] = [
        without(leader, led),
        without(other, answer),
        without(unseen, theirs.at(-1)),
      ];
      return best === led ? takesAll(mine, partners, rest, budget) : takesAll(partners, mine, rest, budget);
    });
  });
}

/** Whether the rest of the tricks are sure, by nothing but what the player on lead can see. */
export function canClaim(book: RuleBook, table: TrickTable): boolean {
  const { vars } = table;
  const seat = handInTurn(table);
  if (vars.trick || vars.played === 0 || vars.size! - vars.played! < 2 || seat === vars.sitter) return false;
  const cards = book.cardsAt(table);
  const own = table.cards(pileOf(table, seat));
  const playsBoth = vars.player !== undefined && areAllies(table, seat, vars.player);
  const partners = playsBoth ? table.cards(pileOf(table, partnerOf(table, seat))) : [];
  if (!vars.isBroken && own.some((card) => cards.get(card)!.suit === book.at(table).mustBreak)) return false;

  const seen = new Map<Standing, number>();
  const handOf = (some: readonly Card[]): Standing[] =>
    some.map((card) => cards.get(card)!).sort((a, b) => b.power - a.power);
  for (const pile of [own, partners, ...table.seats.map((one) => table.cards('won', one))])
    for (const card of pile) seen.set(cards.get(card)!, (seen.get(cards.get(card)!) ?? 0) + 1);
  const unseen = book.faces.filter((card) => {
    const count = seen.get(cards.get(card)!);
    if (count) seen.set(cards.get(card)!, count - 1);
    return !count;
  });
  return takesAll(handOf(own), handOf(partners), handOf(unseen), { lines: MOST_LINES });
}
