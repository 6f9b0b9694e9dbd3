// A trial of WebAssembly SIMD for heads-up enumeration. It takes four rivers at a time: keys, suit masks and
// comparisons are vectors, but WebAssembly has no gather, so each table is still read lane by lane.
import wabt from 'wabt';
import { fullDeckTables, RANK_KEYS } from '../src/hands/tables.js';

const [ROWS, COLUMNS, PLAIN, FLUSHES, KEYS, MASKS] = [0, 65_536, 229_376, 540_672, 573_440, 574_464];

const gather = (base: number, bits: 16 | 32, indexes: string): string =>
  `(local.set $at (i32x4.shl ${indexes} (i32.const ${bits / 16})))` +
  [0, 1, 2, 3].reduce(
    (vector, lane) =>
      `(v128.load${bits}_lane offset=${base} ${(lane * 32) / bits} (i32x4.extract_lane ${lane} (local.get $at)) ${vector})`,
    '(v128.const i32x4 0 0 0 0)',
  );
const splat = (value: string): string => `(i32x4.splat ${value})`;
const withRiver = (table: string, name: string): string =>
  `(i32x4.add ${splat(`(local.get $${name})`)} (v128.load ${table}))`;
const strength = (player: string): string => `
  (local.set $key ${withRiver(`offset=${KEYS} (local.get $river)`, `key${player}`)})
  ${gather(ROWS, 32, `(v128.and (local.get $key) ${splat('(i32.const 0x3fff)')})`)}
  ${gather(COLUMNS, 16, '(i32x4.shr_u (local.get $key) (i32.const 14))')}
  (local.set $key (i32x4.add))
  (local.set $${player} ${gather(PLAIN, 32, '(local.get $key)')})
  (if (i32.ge_u (i32.popcnt (local.get $suited${player})) (i32.const 4)) (then
    ${gather(FLUSHES, 32, withRiver(`offset=${MASKS} (i32.add (local.get $river) (local.get $suit))`, `suited${player}`))}
    (local.set $${player} (i32x4.max_s (local.get $${player})))))`;

// Gives twice the wins of A, plus the ties, over the rivers from $river on. Lanes past $end are masked off.
const SOURCE = `(module (memory (export "memory") 9)
  (func (export "rivers") (param $river i32) (param $end i32) (param $suit i32)
    (param $keyA i32) (param $keyB i32) (param $suitedA i32) (param $suitedB i32) (result i32)
    (local $at v128) (local $key v128) (local $A v128) (local $B v128) (local $live i32) (local $points i32)
    (loop $next
      ${strength('A')} ${strength('B')}
      (local.set $live (i32x4.bitmask (i32x4.lt_s
        (i32x4.add ${splat('(local.get $river)')} (v128.const i32x4 0 4 8 12)) ${splat('(local.get $end)')})))
      (local.set $points (i32.add (local.get $points) (i32.add
        (i32.popcnt (i32.and (local.get $live) (i32x4.bitmask (i32x4.gt_s (local.get $A) (local.get $B)))))
        (i32.popcnt (i32.and (local.get $live) (i32x4.bitmask (i32x4.ge_s (local.get $A) (local.get $B))))))))
      (br_if $next (i32.lt_u (local.tee $river (i32.add (local.get $river) (i32.const 16))) (local.get $end))))
    (local.get $points)))`;

/** A function that gives the equity of the first of two hands, before the flop, by visiting every board. */
export async function simdEquity(): Promise<(a: number[], b: number[]) => number> {
  const { buffer } = (await wabt()).parseWat('rivers.wat', SOURCE).toBinary({});
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(buffer)));
  const memory = (exports.memory as WebAssembly.Memory).buffer;
  const rivers = exports.rivers as (...values: number[]) => number;
  const { rows, columns, plain, flushes } = fullDeckTables();
  const words = new Int32Array(memory);
  new Uint16Array(memory).set(columns, COLUMNS / 2);
  words.set(rows, ROWS / 4);
  words.set(plain, PLAIN / 4);
  words.set(flushes, FLUSHES / 4);
  const bit = (card: number, suit: number): number => ((card & 3) === suit ? 1 << (card >> 2) : 0);

  return (a, b) => {
    const deck = [...Array(52).keys()].filter((card) => !a.includes(card) && !b.includes(card));
    const keys = Int32Array.from(deck, (card) => RANK_KEYS[card >> 2]!);
    words.set(keys, KEYS / 4);
    for (let suit = 0; suit < 4; suit++)
      words.set(
        deck.map((card) => bit(card, suit)),
        MASKS / 4 + 64 * suit,
      );
    const [keyA, keyB] = [a, b].map(([x, y]) => RANK_KEYS[x! >> 2]! + RANK_KEYS[y! >> 2]!) as [
      number,
      number,
    ];
    const [suitsA, suitsB] = [a, b].map(([x, y]) =>
      [0, 1, 2, 3].map((suit) => bit(x!, suit) | bit(y!, suit)),
    );
    const suited = new Int32Array(4);
    const counts = new Int32Array(4);
    let points = 0;
    const run = (from: number, key: number, suit: number): number =>
      rivers(
        4 * from,
        192,
        256 * suit,
        key + keyA,
        key + keyB,
        suited[suit]! | suitsA![suit]!,
        suited[suit]! | suitsB![suit]!,
      );
    function extend(from: number, size: number, key: number): void {
      if (size === 4) {
        let first = 0;
        let last = 3;
        while (first < 3 && counts[first]! < 2) first++;
        while (last > first && counts[last]! < 2) last--;
        points += run(from, key, first);
        // With two cards each of two suits, a river can complete either: add what the second one changes.
        if (last > first)
          points += run(from, key, last) - rivers(4 * from, 192, 0, key + keyA, key + keyB, 0, 0);
        return;
      }
      for (let index = from; index < 44 + size; index++) {
        const card = deck[index]!;
        suited[card & 3]! ^= 1 << (card >> 2);
        counts[card & 3]!++;
        extend(index + 1, size + 1, key + keys[index]!);
        suited[card & 3]! ^= 1 << (card >> 2);
        counts[card & 3]!--;
      }
    }
    extend(0, 0, 0);
    return points / 2 / 1_712_304;
  };
}
