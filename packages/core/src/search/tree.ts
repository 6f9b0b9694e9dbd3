// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), below each move that is tried.
import type { Random } from '../random.js';
import type { Seat } from '../seat.js';

export class Node {
  visits = 0;
  /** How often this move was legal when its parent was visited; it stands in for the parent's visits. */
  offers = 1;
  total = 0;
  /** By the seat that moves, and then by its move. */
  readonly children: Map<unknown, Node>[] = [];

  constructor(readonly seat: Seat) {}
}

export const keyOf = (move: unknown): unknown => (typeof move === 'object' ? JSON.stringify(move) : move);

/** Walks down from a node in one imagined game, adds a node, and plays at random from there. */
export class Tree {
  /** Whether any game has had a move to choose. If so, later games are played better than earlier ones. */
  isLearning = false;
  readonly #exploration: number;
  readonly #path: Node[] = [];
  #node: Node | undefined;
  #low = Infinity;
  #high = -Infinity;

  constructor(exploration: number) {
    this.#exploration = exploration;
  }

  startAt(node: Node): void {
    this.#node = node;
    this.#path.length = 0;
  }

  /** An untried move if there is one, and else the best by the upper confidence bound. */
  choose<Move>(seat: Seat, moves: readonly Move[], random: Random): Move {
    // One number is drawn either way, so that the games of one deal stay in step.
    const draw = random.float();
    if (!this.#node) return moves[Math.floor(draw * moves.length)]!;
    const children = (this.#node.children[seat] ??= new Map());
    const weight = this.#exploration * (this.#high - this.#low || 1);
    const untried: Move[] = [];
    let [best, highest] = [moves[0] as Move, -Infinity];
    for (const move of moves) {
      const child = children.get(keyOf(move));
      if (!child?.visits) untried.push(move);
      else {
        const bound =
          child.total / child.visits + weight * Math.sqrt(Math.log(++child.offers) / child.visits);
        if (bound > highest) [best, highest] = [move, bound];
      }
    }
    if (untried.length > 0)
      children.set(keyOf((best = untried[Math.floor(draw * untried.length)]!)), new Node(seat));
    const child = children.get(keyOf(best))!;
    this.#path.push(child);
    this.#node = untried.length > 0 ? undefined : child;
    this.isLearning = true;
    return best;
  }

  learn(valueFor: (seat: Seat) => number): void {
    const values: number[] = [];
    for (const node of this.#path) {
      const value = (values[node.seat] ??= valueFor(node.seat));
      node.visits++;
      node.total += value;
      this.#low = Math.min(this.#low, value);
      this.#high = Math.max(this.#high, value);
    }
  }
}
