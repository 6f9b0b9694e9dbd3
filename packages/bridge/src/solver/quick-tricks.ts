// Tricks that a side takes whatever the others do. Each test that succeeds leaves its ranks in `decisive`.
import type { Cards } from './cards.js';

export interface QuickTricks {
  /** Whether the side on lead can cash `need` tricks without losing the lead. */
  hasQuickTricks(left: number, leader: number, trump: number, need: number): boolean;
  /** Whether the trumps of `seat`'s side must take `need` tricks sooner or later. */
  hasTrumpTricks(left: number, seat: number, trump: number, need: number, isOnLead: boolean): boolean;
}

export function createQuickTricks(cards: Cards): QuickTricks {
  const { decisive, hands, holders, HOLDINGS, lengthOf, NO_TRUMPS, nthHighest, sizeOf, unplayed } = cards;

  /** A suit's plan: its tricks, and above them how many of its top cards those depend on. */
  const TRICKS = 15;
  const DEPTH = 4;
  const own = new Int32Array(4);
  const partners = new Int32Array(4);

  /** The cards of `all` that are above every card of `others`. */
  const above = (all: number, others: number): number =>
    others === 0 ? all : all & (-2 << (31 - Math.clz32(others)));

  /**
   * Plays a suit from the top, and ends with the lead in `seat`'s hand, for at most `rounds`. It starts there too,
   * unless `isEntry`. With `mayCross`, the other hand's winners are cashed on the way.
   */
  function planSuit(
    all: number,
    seat: number,
    suit: number,
    rounds: number,
    isEntry: boolean,
    mayCross: boolean,
  ): number {
    const mine = hands[(seat << 2) | suit]!;
    const other = hands[((seat ^ 2) << 2) | suit]!;
    const length = sizeOf[mine]!;
    let winners = sizeOf[above(all, all ^ mine)]!;
    if (mayCross && other !== 0 && length > 1) {
      const count = Math.min(length, rounds, sizeOf[above(all, all ^ mine ^ other)]!);
      const top = all & -nthHighest[(all << 4) | count]!;
      // The other hand needs a small card to come back with.
      if (count > winners && (top & mine) !== 0 && (other & ~top) !== 0) winners = count;
    }
    if (isEntry && (winners === 0 || other === 0)) return 0;
    const longest = Math.max(sizeOf[other]!, lengthOf((seat + 1) & 3, suit), lengthOf((seat + 3) & 3, suit));
    const tricks = Math.min(rounds, winners >= longest ? length : winners);
    const isPlain = sizeOf[above(all, all ^ mine)]! === winners;
    return tricks | ((isPlain ? Math.min(tricks, longest) : winners) << DEPTH);
  }

  /** Whether `seat`, on lead or reached by a trump if `byTrump`, can cash `need` tricks with its partner. */
  function cashes(left: number, seat: number, trump: number, need: number, byTrump: boolean): boolean {
    const base = left << 2;
    const next = (seat + 1) & 3;
    let total = 0;
    let trumpDepth = 0;
    let nextRuffs = false;
    let lastRuffs = false;
    let room = left;
    if (trump !== NO_TRUMPS) {
      const mine = lengthOf(seat, trump);
      const other = lengthOf(seat ^ 2, trump);
      const plan = planSuit(unplayed[base + trump]!, seat, trump, 13, byTrump, true);
      if (byTrump && plan === 0) return false;
      total = plan & TRICKS;
      trumpDepth = plan >> DEPTH;
      nextRuffs = lengthOf(next, trump) > total;
      lastRuffs = lengthOf(next ^ 2, trump) > total;
      // A hand that has only trumps left would have to ruff its partner's winner.
      if (nextRuffs || lastRuffs) room = left - Math.max(total, mine, other);
      else total = Math.max(mine, other);
    }

    let mine = 0;
    let both = 0;
    let entry = -1;
    let entryPlan = 0;
    let entryGain = -14;
    for (let suit = 0; suit < 4; suit++) {
      own[suit] = partners[suit] = 0;
      const all = unplayed[base + suit]!;
      if (suit === trump || all === 0 || ((holders[suit * HOLDINGS + all]! >> 22) ^ seat) & 1) continue;
      const rounds = Math.min(
        nextRuffs ? lengthOf(next, suit) : 13,
        lastRuffs ? lengthOf(next ^ 2, suit) : 13,
      );
      if (rounds === 0) continue;
      const here = (own[suit] = planSuit(all, seat, suit, rounds, false, true)) & TRICKS;
      const there = (partners[suit] = planSuit(all, seat ^ 2, suit, rounds, false, false)) & TRICKS;
      const plan = planSuit(all, seat ^ 2, suit, rounds, true, true);
      mine += here;
      both += Math.max(here, there);
      if (plan !== 0 && (plan & TRICKS) - Math.max(here, there) > entryGain) {
        entryGain = (plan & TRICKS) - Math.max(here, there);
        entry = suit;
        entryPlan = plan;
      }
    }

    const crosses = total + Math.min(room, mine) < need;
    if (crosses && (entry < 0 || total + Math.min(room, both + entryGain) < need)) return false;
    if (trump !== NO_TRUMPS) decisive[trump] = nthHighest[(unplayed[base + trump]! << 4) | trumpDepth]!;
    if (crosses) {
      decisive[entry] = nthHighest[(unplayed[base + entry]! << 4) | (entryPlan >> DEPTH)]!;
      total += entryPlan & TRICKS;
    }
    for (let suit = 0; suit < 4; suit++) {
      if (suit === trump || (crosses && suit === entry)) continue;
      const isTheirs = crosses && (partners[suit]! & TRICKS) > (own[suit]! & TRICKS);
      const plan = total >= need ? 0 : isTheirs ? partners[suit]! : own[suit]!;
      decisive[suit] = nthHighest[(unplayed[base + suit]! << 4) | (plan >> DEPTH)]!;
      total += plan & TRICKS;
    }
    return true;
  }

  function hasQuickTricks(left: number, leader: number, trump: number, need: number): boolean {
    if (cashes(left, leader, trump, need, false)) return true;
    if (trump === NO_TRUMPS) return false;
    const all = unplayed[(left << 2) + trump]!;
    return (
      holders[trump * HOLDINGS + all]! >> 22 === (leader ^ 2) && cashes(left, leader ^ 2, trump, need, true)
    );
  }

  function hasTrumpTricks(
    left: number,
    seat: number,
    trump: number,
    need: number,
    isOnLead: boolean,
  ): boolean {
    const mine = hands[(seat << 2) | trump]!;
    const other = hands[((seat ^ 2) << 2) | trump]!;
    if (sizeOf[mine]! < need && sizeOf[other]! < need) return false;
    const all = unplayed[(left << 2) + trump]!;
    const theirs = all ^ mine ^ other;
    const top = above(all, theirs);
    let rank: number;
    const longest = Math.max(sizeOf[mine]!, sizeOf[other]!);
    if (longest - sizeOf[theirs]! >= need) rank = 0;
    else if (sizeOf[top & mine]! >= need) rank = nthHighest[(mine << 4) | need]!;
    else if (sizeOf[top & other]! >= need) rank = nthHighest[(other << 4) | need]!;
    else if (need === 1 && !isOnLead) {
      // A guarded second-best trump that sits over the best.
      const order = holders[trump * HOLDINGS + all]!;
      const over = ((order >> 22) + 1) & 3;
      if (((order >> 20) & 3) !== over || lengthOf(over, trump) < 2) return false;
      rank = nthHighest[(all << 4) | 2]!;
    } else return false;
    decisive[0] = decisive[1] = decisive[2] = decisive[3] = 0;
    decisive[trump] = rank;
    return true;
  }

  return { hasQuickTricks, hasTrumpTricks };
}
