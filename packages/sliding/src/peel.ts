import { beamSolution } from './beam.js';
import { neighboursOn, stepsBetween, type Board } from './board.js';

const SMALL = 4;

/** A board being solved from the outside in. Places that are finished are locked. */
class Peeler {
  readonly moves: number[] = [];
  readonly tiles: number[];
  readonly #steps: (from: number, to: number) => number;
  readonly #neighbours: number[][];
  readonly #isLocked: boolean[];

  constructor(board: Board) {
    this.tiles = board.tiles.slice();
    this.#steps = (from, to) => stepsBetween(board.width, from, to);
    this.#neighbours = neighboursOn(board);
    this.#isLocked = board.tiles.map(() => false);
  }

  /** Finishes a row or a column. `inward` is the step from it to the next one. */
  finishLine(line: readonly number[], inward: number): void {
    for (const place of line.slice(0, -2)) {
      this.#route([place + 1], place, (_blank, at) => at === place);
      this.#isLocked[place] = true;
    }
    // The last two can only go in together, so they are first brought into the six places at the line's end.
    const [first, second] = line.slice(-2) as [number, number];
    const corner = new Set([0, 1, 2].flatMap((depth) => [first + depth * inward, second + depth * inward]));
    if (this.tiles[first] !== first + 1 || this.tiles[second] !== second + 1) {
      this.#route([first + 1], second, (_blank, at) => at === second);
      this.#isLocked[second] = true;
      this.#route([second + 1], second, (blank, at) => corner.has(at) && corner.has(blank));
      this.#isLocked[second] = false;
      this.#route(
        [first + 1, second + 1],
        first,
        (_blank, one, other) => one === first && other === second,
        corner,
      );
    }
    this.#isLocked[first] = this.#isLocked[second] = true;
  }

  /**
   * Makes the cheapest moves that bring the blank and one or two tiles to places that pass the test.
   * Pushing another tile toward its home costs less than pushing it away, which shortens what comes later.
   */
  #route(
    followed: readonly number[],
    toward: number,
    isDone: (blank: number, one: number, other: number) => boolean,
    within?: Set<number>,
  ): void {
    const { tiles } = this;
    const [one, other = 127] = followed.map((tile) => tiles.indexOf(tile));
    const cameFrom = new Map<number, number>();
    // A state has seven bits for each of three places. It is queued with the state before it, by cost.
    const queue: number[][] = [[tiles.indexOf(0) | (one! << 7) | (other << 14), -1]];
    for (let cost = 0; cost < queue.length; cost++) {
      const waiting = queue[cost] ?? [];
      for (let at = 0; at < waiting.length; at += 2) {
        const state = waiting[at]!;
        if (cameFrom.has(state)) continue;
        cameFrom.set(state, waiting[at + 1]!);
        const blank = state & 127;
        const first = (state >> 7) & 127;
        const second = state >> 14;
        if (isDone(blank, first, second)) return this.#follow(state, cameFrom);
        for (const from of this.#neighbours[blank]!) {
          if (this.#isLocked[from] || within?.has(from) === false) continue;
          // Neither strays: the tile heads for its place, and the blank does its work beside the tile.
          const strays =
            from === first
              ? this.#steps(blank, toward) > Math.max(2, this.#steps(from, toward))
              : this.#steps(from, first) > Math.max(3, this.#steps(blank, first));
          if (strays && !within) continue;
          const next =
            from | ((first === from ? blank : first) << 7) | ((second === from ? blank : second) << 14);
          const home = tiles[from]! - 1;
          const isHelpful = this.#steps(blank, home) < this.#steps(from, home);
          if (!cameFrom.has(next)) (queue[cost + (isHelpful ? 1 : 3)] ??= []).push(next, state);
        }
      }
    }
    throw new Error('A tile could not be brought home');
  }

  #follow(state: number, cameFrom: ReadonlyMap<number, number>): void {
    const before = cameFrom.get(state)!;
    if (before < 0) return;
    this.#follow(before, cameFrom);
    const tile = this.tiles[state & 127]!;
    this.tiles[before & 127] = tile;
    this.tiles[state & 127] = 0;
    // Moving a tile twice running puts it back.
    if (this.moves.at(-1) === tile) this.moves.pop();
    else this.moves.push(tile);
  }
}

/** A solution of any solvable board: rows and columns are finished until 4×4 is left, and that is searched. */
export function quickSolution(board: Board): number[] {
  const peeler = new Peeler(board);
  let { width, height } = board;
  const placeOf = (column: number, row: number): number =>
    (board.height - height + row) * board.width + board.width - width + column;
  while (width > SMALL || height > SMALL) {
    if (height >= width) {
      peeler.finishLine(
        Array.from({ length: width }, (_, column) => placeOf(column, 0)),
        board.width,
      );
      height--;
    } else {
      peeler.finishLine(
        Array.from({ length: height }, (_, row) => placeOf(0, row)),
        1,
      );
      width--;
    }
  }
  const places = Array.from({ length: width * height }, (_, at) =>
    placeOf(at % width, Math.floor(at / width)),
  );
  const tiles = places.map((place) => places.indexOf(peeler.tiles[place]! - 1) + 1);
  const { moves } = peeler;
  for (const tile of beamSolution({ width, height, tiles }).map((small) => places[small - 1]! + 1)) {
    if (moves.at(-1) === tile) moves.pop();
    else moves.push(tile);
  }
  return moves;
}
