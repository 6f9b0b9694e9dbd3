import type { Random } from '../random.js';
import type { Seat } from '../seat.js';
import type { Playing, SearchLimits, SearchParts } from './parts.js';
import { QuickRandom } from './quick-random.js';
import { Node, Tree } from './tree.js';

/** An imagined state, with the seed of all that chance does after it. */
export interface Deal<State> {
  readonly state: State;
  readonly seed: number;
}

/** A move that is being tried, with its result in each deal. */
export class Rival<Move> {
  readonly results: number[] = [];
  readonly node: Node;

  constructor(
    readonly move: Move,
    seat: Seat,
  ) {
    this.node = new Node(seat);
  }
}

/** With a time limit, games are first cut off after this many moves, and then longer ones are tried. */
const FIRST_DEPTH = 64;
/** A longer game is tried only if about this many deals of it would fit in the time that is left. */
const DEALS_WANTED = 6;
const MOVES_BETWEEN_LOOKS_AT_THE_CLOCK = 16;

/** Plays imagined games for one decision, and keeps the time. */
export class Trials<State, Move> implements Playing<Move> {
  readonly tree: Tree;
  move!: Move;
  random!: Random;
  /** Set once a game has been stopped by the clock, and so has no result to go by. */
  isLate = false;
  readonly #parts: Pick<SearchParts<State, Move>, 'playOn' | 'value'>;
  readonly #draw: (random: Random) => State;
  readonly #dealing: Random;
  readonly #deepest: number;
  #depth: number;
  #moves = 0;
  #wasCut = false;

  constructor(
    parts: Pick<SearchParts<State, Move>, 'playOn' | 'value'>,
    draw: (random: Random) => State,
    readonly seat: Seat,
    seed: number,
    readonly deadline: number,
    { depth = 500, exploration = 0.7 }: SearchLimits,
  ) {
    [this.#parts, this.#draw, this.#dealing] = [parts, draw, new QuickRandom(seed)];
    [this.#deepest, this.#depth] = [depth, deadline === Infinity ? depth : Math.min(depth, FIRST_DEPTH)];
    this.tree = new Tree(exploration);
  }

  deal(): Deal<State> {
    return { state: this.#draw(this.#dealing), seed: this.#dealing.uint32() };
  }

  /** What a move is worth in a deal. */
  play({ move, node }: Rival<Move>, { state, seed }: Deal<State>): number {
    this.move = move;
    this.random = new QuickRandom(seed);
    this.#moves = 0;
    this.tree.startAt(node);
    const end = this.#parts.playOn(state, this);
    if (this.tree.isLearning) this.tree.learn((seat) => this.#parts.value(end, seat));
    return this.#parts.value(end, this.seat);
  }

  /** Doubles the length of the games if some were cut off and there is time. `round` is what one deal took. */
  deepen(round: number): boolean {
    const isWorthIt = this.#wasCut && 2 * round * DEALS_WANTED < this.deadline - performance.now();
    if (!isWorthIt || this.#depth === this.#deepest) return false;
    [this.#depth, this.#wasCut] = [Math.min(this.#deepest, 2 * this.#depth), false];
    return true;
  }

  readonly choose = (seat: Seat, moves: readonly Move[]): Move => this.tree.choose(seat, moves, this.random);

  readonly goesOn = (): boolean => {
    if (++this.#moves >= this.#depth) return !(this.#wasCut = true);
    if (this.#moves % MOVES_BETWEEN_LOOKS_AT_THE_CLOCK !== 0) return true;
    return !(this.isLate = performance.now() > this.deadline);
  };
}
