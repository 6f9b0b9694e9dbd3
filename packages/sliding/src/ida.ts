import { stepsBetween, type Board } from './board.js';
import { WAYS } from './detours.js';
import type { Standard } from './goal.js';
import type { Patterns } from './patterns.js';

/** One of some equal parts of a search. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

export interface Attempt {
  readonly moves: number[] | undefined;
  /** The next bound worth trying, if there are no moves. */
  readonly next: number;
  readonly milliseconds: number;
}

/** Searchers take the branches at this depth by turns. There are thousands, so their shares come out even. */
const SHARED_DEPTH = 12;

/** For each row of four in a table, a bit for each entry that is not -1. Looping over bits saves branches. */
function openWays(table: Int8Array | Int16Array): Uint8Array {
  const bitsOf = (row: number): number =>
    WAYS.reduce((bits, _, way) => bits | (Number(table[4 * row + way]! >= 0) << way), 0);
  return Uint8Array.from({ length: table.length / 4 }, (_, row) => bitsOf(row));
}

/**
 * Gives a function that makes one pass of IDA*, for a solution of at most `bound` moves. The search is the hot
 * loop, so all that it reads lies in flat arrays that are constants of its closure.
 */
export function boundedSearch({
  width,
  height,
  groups,
  offsets,
  entries,
  largestRegion,
  machine,
}: Patterns): (puzzle: Standard, bound: number, share: Share) => Attempt {
  const tiles = new Int8Array(16);
  /** Four to a place, in the order of `WAYS`; -1 is off the board. */
  const neighbours = Int8Array.from({ length: 4 * width * height }, (_, at) => {
    const [x, y] = [((at >> 2) % width) + WAYS[at & 3]![0], Math.floor((at >> 2) / width) + WAYS[at & 3]![1]];
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  });
  const onBoard = openWays(neighbours);
  const noDetour = openWays(machine);
  /** Sixteen to a tile: its Manhattan distance from each place. */
  const away = Int8Array.from({ length: 256 }, (_, at) =>
    at < 16 ? 0 : stepsBetween(width, at & 15, (at >> 4) - 1),
  );
  /** The place across the diagonal. A square board and its mirror image are equally far from the goal. */
  const mirror = Int8Array.from({ length: 16 }, (_, at) =>
    width === height ? (at % width) * width + Math.floor(at / width) : at,
  );
  /** For each tile, its group and its shift in that group's index; then the same for its mirror image. */
  const groupOf = new Int8Array(32);
  const shiftOf = new Int8Array(32);
  /** For each group, and from 3 on for each group of the mirror image. An index includes its table's offset. */
  const indexes = new Int32Array(6);
  const occupied = new Int32Array(6);
  const extras = new Int32Array(6);
  const path = new Int8Array(120);
  /** The real goal, and how far it lies from the standard one, to which all distances are measured. */
  const stop = new Int8Array(16);
  let shortfall = 0;
  let [shares, untilOwn] = [1, 0];

  const isAtStop = (blank: number): boolean =>
    stop.every((tile, at) => at >= width * height || tile === (at === blank ? 0 : tiles[at]));

  /** `slack` is how many pairs of moves the bound allows beyond those made and the Manhattan distance. */
  function search(
    blank: number,
    state: number,
    depth: number,
    manhattan: number,
    slack: number,
    extra: number,
    twinExtra: number,
  ): number {
    if (manhattan === shortfall && isAtStop(blank)) return depth;
    if (depth === SHARED_DEPTH && untilOwn++ % shares !== 0) return -1;
    for (let ways = onBoard[blank]! & noDetour[state]!; ways !== 0; ways &= ways - 1) {
      const way = 31 - Math.clz32(ways & -ways);
      const from = neighbours[4 * blank + way]!;
      const tile = tiles[from]!;
      const change = away[16 * tile + blank]! - away[16 * tile + from]!;
      const left = slack - ((change + 1) >> 1);
      if (left < 0) continue;

      const group = groupOf[tile]!;
      const index = indexes[group]!;
      const nextIndex = index + ((blank - from) << shiftOf[tile]!);
      const bits = (1 << blank) | (1 << from);
      const entry =
        (entries[nextIndex]! >> (((~largestRegion[occupied[group]! ^ bits]! >> from) & 1) << 2)) & 15;
      const was = extras[group]!;
      const nextExtra = extra + entry - was;
      if (nextExtra > left) continue;

      const twin = groupOf[16 + tile]!;
      const twinIndex = indexes[twin]!;
      const twinFrom = mirror[from]!;
      const twinTo = mirror[blank]!;
      const nextTwinIndex = twinIndex + ((twinTo - twinFrom) << shiftOf[16 + tile]!);
      const twinBits = (1 << twinTo) | (1 << twinFrom);
      const twinEntry =
        (entries[nextTwinIndex]! >> (((~largestRegion[occupied[twin]! ^ twinBits]! >> twinFrom) & 1) << 2)) &
        15;
      const twinWas = extras[twin]!;

      const nextTwinExtra = twinExtra + twinEntry - twinWas;
      if (nextTwinExtra > left) continue;

      tiles[blank] = path[depth] = tile;
      indexes[group] = nextIndex;
      indexes[twin] = nextTwinIndex;
      occupied[group]! ^= bits;
      occupied[twin]! ^= twinBits;
      extras[group] = entry;
      extras[twin] = twinEntry;
      const length = search(
        from,
        machine[4 * state + way]!,
        depth + 1,
        manhattan + change,
        left,
        nextExtra,
        nextTwinExtra,
      );
      if (length >= 0) return length;
      tiles[from] = tile;
      indexes[group] = index;
      indexes[twin] = twinIndex;
      occupied[group]! ^= bits;
      occupied[twin]! ^= twinBits;
      extras[group] = was;
      extras[twin] = twinWas;
    }
    return -1;
  }

  /** Sets the groups up for the board (`side` 0) or its mirror image (1), and gives the sum of their entries. */
  function look(board: Board, side: number): number {
    const seen = (at: number): number => (side ? mirror[at]! : at);
    let sum = 0;
    groups.forEach((members, which) => {
      const group = 3 * side + which;
      indexes[group] = offsets[which]!;
      occupied[group] = 0;
      members.forEach((member, slot) => {
        const tile = seen(member - 1) + 1;
        const at = seen(board.tiles.indexOf(tile));
        groupOf[16 * side + tile] = group;
        shiftOf[16 * side + tile] = 4 * slot;
        indexes[group]! += at << (4 * slot);
        occupied[group]! |= 1 << at;
      });
      const isInLargest = (largestRegion[occupied[group]!]! >> seen(board.tiles.indexOf(0))) & 1;
      sum += extras[group] = (entries[indexes[group]!]! >> (isInLargest ? 0 : 4)) & 15;
    });
    return sum;
  }

  return ({ board, stop: real }, bound, share) => {
    const start = performance.now();
    tiles.set(board.tiles);
    stop.set(real.tiles);
    [shortfall, shares, untilOwn] = [real.moves.length, share.of, share.index];
    const manhattan = board.tiles.reduce((sum, tile, at) => sum + away[16 * tile + at]!, 0);
    const [extra, twinExtra] = [look(board, 0), look(board, 1)];
    const slack = Math.max(extra, twinExtra, Math.ceil((bound + shortfall - manhattan) / 2));
    if (manhattan + 2 * slack >= path.length) throw new Error('The pattern tables are wrong');
    const length = search(board.tiles.indexOf(0), 0, 0, manhattan, slack, extra, twinExtra);
    const moves = length < 0 ? undefined : Array.from(path.subarray(0, length));
    return { moves, next: manhattan + 2 * slack + 2 - shortfall, milliseconds: performance.now() - start };
  };
}
