// The cards that the search is working on.
// Each part of the solver is a closure that is made once. V8 compiles a closure's constants into its code, but a
// bundler turns those of a module into variables, which made the search take 1.7 times as long.
// A suit is 0 to 3, a rank 0 (the two) to 12, a holding a bit for each rank, and a card is `suit << 4 | rank`.

export interface Cards {
  /** Each seat's holding in each suit, at `4 * seat + suit`. */
  readonly hands: Int32Array;
  /** Each seat's suit lengths, four bits to a suit. */
  readonly shapes: Int32Array;
  /** The holding of all four hands as a trick began, at `4 * tricksLeft + suit`. */
  readonly unplayed: Int32Array;
  /** For each suit and each set of unplayed cards: who holds the top twelve, two bits each from bit 23 down. */
  readonly holders: Int32Array;
  /** The ranks that the latest result depended on, for each suit. Only the lowest matters. */
  readonly decisive: Int32Array;
  readonly sizeOf: Uint8Array;
  /** At `holding << 4 | n`: the bit of its nth highest card, or 0 for the 0th. */
  readonly nthHighest: Uint16Array;
  readonly NO_TRUMPS: number;
  readonly HOLDINGS: number;
  topRank(holding: number): number;
  lengthOf(seat: number, suit: number): number;
  setHands(holdings: Int32Array): void;
}

export function createCards(): Cards {
  const NO_TRUMPS = 4;
  const HOLDINGS = 1 << 13;

  const hands = new Int32Array(16);
  const shapes = new Int32Array(4);
  const unplayed = new Int32Array(4 * 14);
  const holders = new Int32Array(4 * HOLDINGS);
  const decisive = new Int32Array(4);

  const sizeOf = new Uint8Array(HOLDINGS);
  const nthHighest = new Uint16Array(HOLDINGS << 4);

  const topRank = (holding: number): number => 31 - Math.clz32(holding);
  const lengthOf = (seat: number, suit: number): number => (shapes[seat]! >> (suit << 2)) & 15;

  function fillTables(): void {
    for (let holding = 1; holding < HOLDINGS; holding++) {
      const top = 1 << topRank(holding);
      sizeOf[holding] = sizeOf[holding ^ top]! + 1;
      nthHighest[(holding << 4) | 1] = top;
      for (let n = 2; n <= sizeOf[holding]!; n++)
        nthHighest[(holding << 4) | n] = nthHighest[((holding ^ top) << 4) | (n - 1)]!;
    }
  }

  function setHands(holdings: Int32Array): void {
    hands.set(holdings);
    shapes.fill(0);
    for (let suit = 0; suit < 4; suit++) {
      let all = 0;
      for (let seat = 0; seat < 4; seat++) {
        all |= hands[4 * seat + suit]!;
        shapes[seat]! += sizeOf[hands[4 * seat + suit]!]! << (4 * suit);
      }
      // Every subset of the suit, in rising order.
      for (let some = -all & all; some !== 0; some = (some - all) & all) {
        const top = 1 << topRank(some);
        const seat = hands[suit]! & top ? 0 : hands[4 + suit]! & top ? 1 : hands[8 + suit]! & top ? 2 : 3;
        holders[suit * HOLDINGS + some] = (seat << 22) | (holders[suit * HOLDINGS + (some ^ top)]! >> 2);
      }
    }
  }

  fillTables();
  return {
    hands,
    shapes,
    unplayed,
    holders,
    decisive,
    sizeOf,
    nthHighest,
    topRank,
    lengthOf,
    setHands,
    NO_TRUMPS,
    HOLDINGS,
  };
}
