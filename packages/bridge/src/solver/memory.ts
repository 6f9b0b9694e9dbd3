// The transposition table. Positions are grouped by their suit lengths. Within a group, an entry names the holders
// of only those top cards that decided a result, so it answers for every position that differs in lower cards.
import type { Cards } from './cards.js';

export interface Memory {
  forget(): void;
  /** 1 if the leader's side is known to take `need` tricks, 0 if it is known not to, and else -1. Sets `decisive`. */
  recall(left: number, leader: number, trump: number, need: number): number;
  /** Stores bounds on the tricks of the leader's side, for the position that `recall` last saw at this trick. */
  remember(left: number, leader: number, trump: number, least: number, most: number): void;
}

export function createMemory(cards: Cards): Memory {
  const { decisive, holders, HOLDINGS, nthHighest, shapes, sizeOf, unplayed } = cards;

  const GROUP_BITS = 17;
  const MOST_GROUPS = 0.7 * 2 ** GROUP_BITS;
  /** An entry is three pairs of a mask and the holders under it, the bounds, and the depth in each suit. */
  const ENTRY = 8;
  const ROOM = ENTRY << 21;

  /** A group is two words of its key, the place of its entries, and their number. */
  const groups = new Int32Array(4 << GROUP_BITS);
  /** The system gives these 64 MB only as they are written. */
  const entries = new Int32Array(ROOM);
  /** For each trick in the search: the holders of the first, second and third four cards of every suit. */
  const patterns = new Int32Array(4 * 14);
  let groupCount = 0;
  let used = 0;

  function forget(): void {
    if (groupCount > 0) groups.fill(0);
    groupCount = used = 0;
  }

  /** The last length of a hand follows from the others, so the leader and the trumps take the place of two. */
  function groupOf(leader: number, trump: number, mayAdd: boolean): number {
    const first = shapes[0]! | ((shapes[1]! & 0xfff) << 16) | (leader << 28);
    const second = (shapes[2]! & 0xfff) | ((shapes[3]! & 0xfff) << 12) | (trump << 24);
    let at = ((Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b)) >>> (32 - GROUP_BITS)) << 2;
    while (groups[at] !== first || groups[at + 1] !== second) {
      if (groups[at] === 0) {
        if (!mayAdd) return -1;
        groups[at] = first;
        groups[at + 1] = second;
        groupCount++;
        break;
      }
      at = (at + 4) & ((4 << GROUP_BITS) - 1);
    }
    return at;
  }

  function recall(left: number, leader: number, trump: number, need: number): number {
    const base = left << 2;
    const a = holders[unplayed[base]!]!;
    const b = holders[HOLDINGS + unplayed[base + 1]!]!;
    const c = holders[2 * HOLDINGS + unplayed[base + 2]!]!;
    const d = holders[3 * HOLDINGS + unplayed[base + 3]!]!;
    const high = (patterns[base] = (a >> 16) | ((b >> 16) << 8) | (c & 0xff0000) | ((d >> 16) << 24));
    const middle = (patterns[base + 1] =
      ((a >> 8) & 255) | (b & 0xff00) | ((c & 0xff00) << 8) | ((d >> 8) << 24));
    const low = (patterns[base + 2] = (a & 255) | ((b & 255) << 8) | ((c & 255) << 16) | (d << 24));

    const group = groupOf(leader, trump, false);
    if (group < 0) return -1;
    const start = groups[group + 2]!;
    for (let at = start + (groups[group + 3]! - 1) * ENTRY; at >= start; at -= ENTRY) {
      if ((high & entries[at]!) !== entries[at + 1]) continue;
      if ((middle & entries[at + 2]!) !== entries[at + 3] || (low & entries[at + 4]!) !== entries[at + 5])
        continue;
      const bounds = entries[at + 6]!;
      const isMade = (bounds & 15) >= need;
      if (!isMade && bounds >> 4 >= need) continue;
      const depths = entries[at + 7]!;
      for (let suit = 0; suit < 4; suit++)
        decisive[suit] = nthHighest[(unplayed[base + suit]! << 4) | ((depths >> (suit << 2)) & 15)]!;
      return isMade ? 1 : 0;
    }
    return -1;
  }

  function remember(left: number, leader: number, trump: number, least: number, most: number): void {
    const base = left << 2;
    let depths = 0;
    let high = 0;
    let middle = 0;
    let low = 0;
    for (let suit = 0; suit < 4; suit++) {
      const ranks = decisive[suit]!;
      const depth = sizeOf[unplayed[base + suit]! & -(ranks & -ranks)]!;
      const mask = ~(0xffffff >> (depth << 1));
      depths |= depth << (suit << 2);
      high |= ((mask >> 16) & 255) << (suit << 3);
      middle |= ((mask >> 8) & 255) << (suit << 3);
      low |= (mask & 255) << (suit << 3);
    }

    if (groupCount > MOST_GROUPS || used > 0.9 * ROOM) forget();
    const group = groupOf(leader, trump, true);
    const count = groups[group + 3]!;
    let start = groups[group + 2]!;
    const onHigh = patterns[base]! & high;
    const onMiddle = patterns[base + 1]! & middle;
    const onLow = patterns[base + 2]! & low;
    for (let at = start + (count - 1) * ENTRY; at >= start; at -= ENTRY) {
      if (entries[at + 7] !== depths || entries[at + 1] !== onHigh) continue;
      if (entries[at + 3] !== onMiddle || entries[at + 5] !== onLow) continue;
      const bounds = entries[at + 6]!;
      entries[at + 6] = Math.max(least, bounds & 15) | (Math.min(most, bounds >> 4) << 4);
      return;
    }
    // A group's entries lie together, and move to twice the room when their number is a power of two.
    if ((count & (count - 1)) === 0) {
      if (used + 2 * count * ENTRY > ROOM) return forget();
      for (let word = 0; word < count * ENTRY; word++) entries[used + word] = entries[start + word]!;
      start = groups[group + 2] = used;
      used += Math.max(1, 2 * count) * ENTRY;
    }
    const at = start + count * ENTRY;
    groups[group + 3] = count + 1;
    entries[at] = high;
    entries[at + 1] = onHigh;
    entries[at + 2] = middle;
    entries[at + 3] = onMiddle;
    entries[at + 4] = low;
    entries[at + 5] = onLow;
    entries[at + 6] = least | (most << 4);
    entries[at + 7] = depths;
  }

  return { forget, recall, remember };
}
