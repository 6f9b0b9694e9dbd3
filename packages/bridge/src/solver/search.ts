// An alpha-beta search that answers one question: can the side on lead take so many tricks?
// Every answer comes with the ranks that decided it. Cards below those are all alike, in this position and others.
import { createCards } from './cards.js';
import { createMemory } from './memory.js';
import { createMoveOrder } from './move-order.js';
import { createQuickTricks } from './quick-tricks.js';

export interface Search {
  /** Takes four hands of one size. Past the deadline, a search throws `OutOfTime`, and must be begun again. */
  begin(holdings: Int32Array, trump: number, deadline: number): void;
  /** Empties the table. What it holds is true of any deal, but a small table is a fast one. */
  forget(): void;
  /** Whether the leader's side can take `need` of the `left` tricks. */
  canTake(left: number, leader: number, need: number): boolean;
  /** The same, once these cards of the hands have been played to the first trick. */
  canTakeAfter(left: number, leader: number, need: number, played: readonly number[]): boolean;
}

export class OutOfTime extends Error {}

export function createSearch(): Search {
  const cards = createCards();
  const { decisive, hands, NO_TRUMPS, setHands, shapes, unplayed } = cards;
  const { forget, recall, remember } = createMemory(cards);
  const { listFollows, listLeads, moves } = createMoveOrder(cards);
  const { hasQuickTricks, hasTrumpTricks } = createQuickTricks(cards);

  const KILLER_BITS = 16;
  /** The card that last refuted a position like this one. */
  const killers = new Int8Array(1 << KILLER_BITS);
  let trump = NO_TRUMPS;
  let deadline = Infinity;
  let searched = 0;
  /** Cards that must be played first, to reach a position in the middle of a trick. */
  let given: readonly number[] = [];
  let givenAt = 0;

  function begin(holdings: Int32Array, suit: number, until: number): void {
    setHands(holdings);
    [trump, deadline] = [suit, until];
  }

  function beginTrick(left: number): void {
    for (let suit = 0; suit < 4; suit++)
      unplayed[(left << 2) + suit] = hands[suit]! | hands[4 + suit]! | hands[8 + suit]! | hands[12 + suit]!;
  }

  function takesLastTrick(leader: number): boolean {
    let suit = trump;
    if (trump === NO_TRUMPS || unplayed[4 + trump] === 0) suit = (31 - Math.clz32(shapes[leader]!)) >> 2;
    const all = unplayed[4 + suit]!;
    const top = 1 << (31 - Math.clz32(all));
    decisive[0] = decisive[1] = decisive[2] = decisive[3] = 0;
    if (all !== top) decisive[suit] = top;
    return ((hands[(leader << 2) | suit]! | hands[((leader ^ 2) << 2) | suit]!) & top) !== 0;
  }

  function canTake(left: number, leader: number, need: number): boolean {
    if (need <= 0 || need > left) {
      decisive[0] = decisive[1] = decisive[2] = decisive[3] = 0;
      return need <= 0;
    }
    beginTrick(left);
    if (left === 1) return takesLastTrick(leader);
    if (trump !== NO_TRUMPS) {
      if (hasTrumpTricks(left, leader, trump, need, true)) return true;
      if (hasTrumpTricks(left, (leader + 1) & 3, trump, left - need + 1, false)) return false;
    }
    const known = recall(left, leader, trump, need);
    if (known >= 0) return known === 1;
    if (hasQuickTricks(left, leader, trump, need)) return true;
    if ((searched = (searched + 1) & 255) === 0 && performance.now() > deadline) throw new OutOfTime();
    const isMade = tryCards(left, 0, leader, need, 0, 0, 0, false);
    remember(left, leader, trump, isMade ? need : 0, isMade ? left : need - 1);
    return isMade;
  }

  /**
   * Plays a card as the `turn`th of its trick, and says whether the side that led then takes `need` tricks.
   * `best` is the card that is winning, played at `bestTurn`; `byRank` if it has beaten another of its suit.
   */
  function playCard(
    left: number,
    turn: number,
    seat: number,
    need: number,
    led: number,
    best: number,
    bestTurn: number,
    byRank: boolean,
    card: number,
  ): boolean {
    const suit = card >> 4;
    if (turn === 0) {
      led = suit;
      best = card;
    } else if (suit === best >> 4) {
      byRank = true;
      if (card > best) {
        best = card;
        bestTurn = turn;
      }
    } else if (suit === trump) {
      best = card;
      bestTurn = turn;
      byRank = false;
    }

    hands[(seat << 2) | suit]! ^= 1 << (card & 15);
    shapes[seat]! -= 1 << (suit << 2);
    let isMade: boolean;
    if (left === givenAt && turn + 1 < given.length)
      isMade = playCard(left, turn + 1, (seat + 1) & 3, need, led, best, bestTurn, byRank, given[turn + 1]!);
    else if (turn < 3) isMade = tryCards(left, turn + 1, (seat + 1) & 3, need, led, best, bestTurn, byRank);
    else {
      const winner = (seat + 1 + bestTurn) & 3;
      isMade = bestTurn & 1 ? !canTake(left - 1, winner, left - need) : canTake(left - 1, winner, need - 1);
      if (byRank) decisive[best >> 4]! |= 1 << (best & 15);
    }
    hands[(seat << 2) | suit]! ^= 1 << (card & 15);
    shapes[seat]! += 1 << (suit << 2);
    return isMade;
  }

  function killerPlace(
    left: number,
    turn: number,
    seat: number,
    led: number,
    best: number,
    bestTurn: number,
  ): number {
    const at = seat << 2;
    const following = turn === 0 ? 0 : hands[at | led]!;
    let key: number;
    if (following !== 0)
      key = Math.imul(unplayed[(left << 2) + led]! | (led << 13) | (best << 16), 0x2c1b3c6d) ^ following;
    else {
      key =
        Math.imul(hands[at]! | (hands[at + 1]! << 13), 0x2c1b3c6d) ^
        (hands[at + 2]! | (hands[at + 3]! << 13));
      if (turn > 0) key += Math.imul(trump === NO_TRUMPS ? bestTurn : best + 1, 0x297a2d39);
    }
    return Math.imul(key + (turn << 28) + (seat << 26), 0x9e3779b1) >>> (32 - KILLER_BITS);
  }

  function tryCards(
    left: number,
    turn: number,
    seat: number,
    need: number,
    led: number,
    best: number,
    bestTurn: number,
    byRank: boolean,
  ): boolean {
    const start = ((left << 2) | turn) << 4;
    const end =
      turn === 0
        ? listLeads(start, left, seat, trump)
        : listFollows(start, left, turn, seat, trump, led, best, turn - bestTurn === 2);
    const wanted = (turn & 1) === 0;
    let place = 0;
    if (end - start > 1) {
      place = killerPlace(left, turn, seat, led, best, bestTurn);
      const killer = killers[place]!;
      for (let at = start; at < end; at++) if ((moves[at]! & 63) === killer) moves[at]! += 200 << 12;
    }

    let spades = 0;
    let hearts = 0;
    let diamonds = 0;
    let clubs = 0;
    // Four bits to a suit: the cards below this rank are known to fail.
    let floors = 0;
    for (let at = start; at < end; at++) {
      let move = moves[at]!;
      for (let other = at + 1; other < end; other++) {
        const rival = moves[other]!;
        if (rival <= move) continue;
        moves[other] = move;
        move = rival;
      }
      const card = move & 63;
      const suit = card >> 4;
      if ((card & 15) < ((floors >> (suit << 2)) & 15)) continue;
      if (playCard(left, turn, seat, need, led, best, bestTurn, byRank, card) === wanted) {
        if (at > start) killers[place] = card;
        return wanted;
      }
      const ranks = decisive[suit]!;
      const floor = ranks === 0 ? 13 : 31 - Math.clz32(ranks & -ranks);
      // A card too low to matter fails as all such do. A higher one stands for its run only while that is unbroken.
      if ((card & 15) < floor) floors = (floors & ~(15 << (suit << 2))) | (floor << (suit << 2));
      else decisive[suit] = ranks | (1 << ((move >> 8) & 15));
      spades |= decisive[0]!;
      hearts |= decisive[1]!;
      diamonds |= decisive[2]!;
      clubs |= decisive[3]!;
    }
    decisive[0] = spades;
    decisive[1] = hearts;
    decisive[2] = diamonds;
    decisive[3] = clubs;
    return !wanted;
  }

  function canTakeAfter(left: number, leader: number, need: number, played: readonly number[]): boolean {
    if (played.length === 0) return canTake(left, leader, need);
    beginTrick(left);
    [given, givenAt] = [played, left];
    try {
      return playCard(left, 0, leader, need, 0, 0, 0, false, played[0]!);
    } finally {
      givenAt = 0;
    }
  }

  return { begin, forget, canTake, canTakeAfter };
}
