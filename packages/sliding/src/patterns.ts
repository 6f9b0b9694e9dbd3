import { neighboursOn, stepsBetween, type Size } from './board.js';
import { detourMachine } from './detours.js';

/**
 * Additive pattern databases (Korf and Felner, 2002). The tiles are split into groups, and each group's
 * table holds how many moves of its own tiles it needs, whatever the others do.
 *
 * An index has four bits for the place of each tile. The entry is the moves beyond the Manhattan distance,
 * halved. The group's tiles may wall the blank in, and that costs moves, so there are two: the low four
 * bits for a blank in the largest open region, and the high four for a blank anywhere else.
 */
export interface Patterns extends Size {
  readonly groups: readonly (readonly number[])[];
  /** Where each group's table starts in `entries`. */
  readonly offsets: readonly number[];
  readonly entries: Uint8Array;
  /** For each set of occupied places, as bits, the largest region that they leave open. */
  readonly largestRegion: Uint16Array;
  /** Stops the search from reaching one board by two ways; see `detourMachine`. */
  readonly machine: Int16Array;
}

const FIFTEEN = [
  [1, 5, 6, 9, 10, 13],
  [7, 8, 11, 12, 14, 15],
  [2, 3, 4],
];

function groupsFor({ width, height }: Size): number[][] {
  const count = width * height - 1;
  if (count === 15) return FIFTEEN;
  const tiles = Array.from({ length: count }, (_, at) => at + 1);
  return [0, 4, 8].map((start) => tiles.slice(start, start + 4)).filter((group) => group.length > 0);
}

/** Gives a function from occupied places and a free one to the open region round it, all as bits. */
function flooder({ width, height }: Size): (occupied: number, start: number) => number {
  const all = 2 ** (width * height) - 1;
  let firstColumn = 0;
  for (let row = 0; row < height; row++) firstColumn |= 1 << (row * width);
  return (occupied, start) => {
    for (let region = 1 << start; ;) {
      const sideways = ((region << 1) & ~firstColumn) | ((region & ~firstColumn) >> 1);
      const grown = (region | sideways | (region << width) | (region >> width)) & all & ~occupied;
      if (grown === region) return region;
      region = grown;
    }
  };
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** Tables with nothing in them yet. */
export function emptyPatterns({ width, height }: Size, machine: Int16Array): Patterns {
  const groups = groupsFor({ width, height });
  let length = 0;
  const offsets = groups.map((group) => (length += 16 ** group.length) - 16 ** group.length);
  const flood = flooder({ width, height });
  const largestRegion = new Uint16Array(2 ** (width * height)).map((_, occupied, { length: sets }) => {
    let largest = 0;
    for (let free = countBits(occupied) > 6 ? 0 : (sets - 1) & ~occupied; free !== 0;) {
      const region = flood(occupied, 31 - Math.clz32(free));
      if (countBits(region) > countBits(largest)) largest = region;
      free &= ~region;
    }
    return largest;
  });
  return {
    width,
    height,
    groups,
    offsets,
    entries: new Uint8Array(length).fill(0xff),
    largestRegion,
    machine,
  };
}

const arrangements = (cells: number, tiles: number): number =>
  tiles === 0 ? 1 : cells * arrangements(cells - 1, tiles - 1);

/** A breadth-first search back from the goal, in which the blank roams its region for nothing. */
function fillTable(patterns: Patterns, which: number, onlayer: (filled: number) => void): void {
  const { width, height, largestRegion } = patterns;
  const group = patterns.groups[which]!;
  const [cells, count] = [width * height, group.length];
  const table = patterns.entries.subarray(patterns.offsets[which]);
  const flood = flooder(patterns);
  const adjacent = Uint16Array.from(neighboursOn(patterns), (places) =>
    places.reduce((bits, at) => bits | (1 << at), 0),
  );
  const away = Uint8Array.from({ length: 16 * count }, (_, at) =>
    stepsBetween(width, at & 15, group[at >> 4]! - 1),
  );

  // For each index, the places of the blank that have been reached.
  const reached = new Uint16Array(16 ** count);
  const goal = group.reduce((index, tile, slot) => index | ((tile - 1) << (4 * slot)), 0);
  reached[goal] = flood(
    group.reduce((bits, tile) => bits | (1 << (tile - 1)), 0),
    cells - 1,
  );
  // A layer is a bit for each index, and not a queue: taken in order, the indexes read memory in a few streams.
  // A move changes the parity of the Manhattan distance, so no index is in both a layer and the next.
  let layer = new Int32Array(Math.ceil(reached.length / 32));
  let nextLayer = layer.slice();
  layer[goal >> 5] = 1 << goal;
  let filled = 0;

  function expand(index: number, depth: number, marks: Int32Array): void {
    let occupied = 0;
    let manhattan = 0;
    for (let slot = 0; slot < count; slot++) {
      const at = (index >> (4 * slot)) & 15;
      occupied |= 1 << at;
      manhattan += away[16 * slot + at]!;
    }
    const open = reached[index]!;
    const largest = largestRegion[occupied]!;
    const saved = 15 - Math.min(14, (depth - manhattan) >> 1);
    let entry = table[index]!;
    if (entry === 0xff) filled++;
    if (open & largest && (entry & 15) === 15) entry -= saved;
    if (open & ~largest && entry >> 4 === 15) entry -= saved << 4;
    table[index] = entry;

    for (let slot = 0; slot < count; slot++) {
      const from = (index >> (4 * slot)) & 15;
      for (let ways = adjacent[from]! & open; ways !== 0; ways &= ways - 1) {
        const to = 31 - Math.clz32(ways & -ways);
        const next = index + ((to - from) << (4 * slot));
        if ((reached[next]! >> from) & 1) continue;
        const after = occupied ^ (1 << from) ^ (1 << to);
        const usual = largestRegion[after]!;
        reached[next]! |= (usual >> from) & 1 ? usual : flood(after, from);
        marks[next >> 5]! |= 1 << next;
      }
    }
  }

  for (let depth = 0, isEmpty = false; !isEmpty; depth++) {
    isEmpty = true;
    for (let word = 0; word < layer.length; word++) {
      for (let bits = layer[word]!; bits !== 0; bits &= bits - 1) {
        expand(32 * word + 31 - Math.clz32(bits & -bits), depth, nextLayer);
        isEmpty = false;
      }
    }
    if (!isEmpty) onlayer(filled);
    [layer, nextLayer] = [nextLayer, layer.fill(0)];
  }
}

/** `onprogress` gets a fraction from 0 to 1. */
export function buildPatterns(size: Size, onprogress?: (fraction: number) => void): Patterns {
  onprogress?.(0);
  // Long detours take a second to find, which only the full 4×4 repays.
  const patterns = emptyPatterns(size, detourMachine(size.width * size.height === 16 ? 12 : 6));
  const sizes = patterns.groups.map((group) => arrangements(size.width * size.height, group.length));
  const total = sizes.reduce((a, b) => a + b);
  let done = 0;
  sizes.forEach((count, which) => {
    fillTable(patterns, which, (filled) => onprogress?.((done + filled) / total));
    done += count;
  });
  return patterns;
}
