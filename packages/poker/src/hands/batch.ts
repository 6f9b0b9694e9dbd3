// Many hands at once. The loop is made inside `compile` for the reason that integer-path.ts gives, and adds
// the same numbers, but two cards at a time: their bytes, read together, index a table of their sums.
import { PokerError } from './cards.js';
import { bitInSuit } from './strength.js';
import { fullDeckTables, RANK_KEYS } from './tables.js';

type Loop = (cards: DataView, strengths: Int32Array, count: number) => void;

function compile(): Loop {
  const { rows, columns, plain, flushes } = fullDeckTables();
  const keys = new Int32Array(0x4000);
  const suits = new Uint16Array(0x4000);
  const [keyOf, suitOf] = [(card: number) => RANK_KEYS[card >> 2]!, (card: number) => 1 << (4 * (card & 3))];
  for (let a = 0; a < 52; a++) {
    // The row of 63, which is no card, serves the seventh.
    [keys[0x3f00 | a], suits[0x3f00 | a]] = [keyOf(a), suitOf(a) + 0x3333];
    for (let b = 0; b < 52; b++)
      [keys[(b << 8) | a], suits[(b << 8) | a]] = [keyOf(a) + keyOf(b), suitOf(a) + suitOf(b)];
  }
  return (cards, strengths, count) => {
    for (let hand = 0, at = 0; hand < count; hand++, at = (at + 7) | 0) {
      const front = cards.getInt32(at, true);
      const back = cards.getInt32((at + 3) | 0, true);
      const a = front & 0x3fff;
      const b = (front >> 16) & 0x3fff;
      const c = (back >> 8) & 0x3fff;
      const d = ((back >> 24) & 0x3f) | 0x3f00;
      const five = (suits[a]! + suits[b]! + suits[c]! + suits[d]!) & 0x8888;
      if (five === 0) {
        const key = (keys[a]! + keys[b]! + keys[c]! + keys[d]!) | 0;
        strengths[hand] = plain[(rows[key & 0x3fff]! + columns[key >> 14]!) | 0]!;
      } else {
        const suit = (31 - Math.clz32(five)) >> 2;
        let ranks = 0;
        for (let card = 0; card < 7; card++) ranks |= bitInSuit(cards.getUint8(at + card), suit);
        strengths[hand] = flushes[ranks & 0x1fff]!;
      }
    }
  };
}

let loop: Loop | undefined;

/**
 * `strength7` of many hands, whose card numbers lie end to end, seven to a hand. The results go `into` an
 * array of yours, or a new one. The cards are not checked.
 */
export function strengths7(
  cards: Uint8Array,
  into: Int32Array = new Int32Array(Math.floor(cards.length / 7)),
): Int32Array {
  const count = cards.length / 7;
  if (cards.BYTES_PER_ELEMENT !== 1 || !Number.isInteger(count))
    throw new PokerError('The cards are given as a Uint8Array, seven for each hand');
  if (into.length < count)
    throw new PokerError(`There are ${count} hands, but room for only ${into.length} strengths`);
  (loop ??= compile())(new DataView(cards.buffer, cards.byteOffset, cards.length), into, count);
  return into;
}
