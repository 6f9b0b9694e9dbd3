import type { Bot } from './bot.js';
import type { Game, Outcome, Seat } from './game.js';
import type { Random } from './random.js';

export interface MctsOptions {
  /** Games imagined for each move. Default: 1,000, or as many as fit in the host's `time`. */
  readonly iterations?: number;
  /** The weight of trying rare moves against repeating good ones. Default 0.7. */
  readonly exploration?: number;
  /** An imagined game that lasts longer than this many moves counts as a draw. Default 500. */
  readonly depth?: number;
  /** What an ending is worth to a seat, from 0 to 1. Default: its place among the scores, or its share of the win. */
  readonly reward?: (outcome: Outcome, seat: Seat) => number;
}

// A small game is solved long before its time is up.
const MOST_ITERATIONS = 20_000;

class Node {
  visits = 0;
  /** How often this move was legal when its parent was visited; it stands in for the parent's visits. */
  offers = 0;
  total = 0;
  readonly children = new Map<string, Node>();

  constructor(readonly seat: Seat) {}
}

function defaultReward({ winners, scores }: Outcome, seat: Seat): number {
  if (scores && scores.length > 1) {
    const low = Math.min(...scores);
    const spread = Math.max(...scores) - low;
    return spread === 0 ? 0.5 : (scores[seat]! - low) / spread;
  }
  if (winners.includes(seat)) return 1 / winners.length;
  return winners.length === 0 ? 0.25 : 0;
}

const keyOf = (seat: Seat, move: unknown): string => `${seat}:${JSON.stringify(move)}`;

/** Takes an untried move if there is one, and else the best by the upper confidence bound. */
function descend<Move>(
  node: Node,
  seat: Seat,
  moves: readonly Move[],
  exploration: number,
  random: Random,
): [Move, Node] {
  const untried: Move[] = [];
  let best: [Move, Node] | undefined;
  let bestBound = -Infinity;
  for (const move of moves) {
    const child = node.children.get(keyOf(seat, move));
    if (!child) {
      untried.push(move);
      continue;
    }
    const bound =
      child.total / child.visits + exploration * Math.sqrt(Math.log(++child.offers) / child.visits);
    if (bound > bestBound) [best, bestBound] = [[move, child], bound];
  }
  if (best && untried.length === 0) return best;
  const move = random.pick(untried);
  const child = new Node(seat);
  child.offers = 1;
  node.children.set(keyOf(seat, move), child);
  return [move, child];
}

/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each iteration
 * plays out a fresh `guess` at the hidden cards, so the bot knows only what its view shows.
 */
export function mctsBot<State, Move, View, Options>(
  game: Game<State, Move, View, Options>,
  { iterations, exploration = 0.7, depth = 500, reward = defaultReward }: MctsOptions = {},
): Bot<Move, View> {
  const guess = game.guess?.bind(game);
  if (!guess) throw new TypeError(`'${game.id}' has no guess(view, random), which a search bot needs`);

  return ({ view, seat: self, moves: rootMoves, random, time }) => {
    if (rootMoves.length === 1) return rootMoves[0]!;
    const root = new Node(self);
    const most = iterations ?? (time === undefined ? 1000 : MOST_ITERATIONS);
    const deadline = performance.now() + (time ?? Infinity);
    for (let iteration = 0; iteration < most && performance.now() < deadline; iteration++) {
      let state = guess(view, random);
      let node: Node | undefined = root;
      const path: Node[] = [];
      for (let ply = 0; ply < depth; ply++) {
        const seat = ply === 0 ? self : game.actors(state)[0];
        if (seat === undefined) break;
        const moves = ply === 0 ? rootMoves : game.moves(state, seat);
        let move: Move;
        if (node) {
          [move, node] = descend(node, seat, moves, exploration, random);
          path.push(node);
          if (node.visits === 0) node = undefined;
        } else move = random.pick(moves);
        state = game.play(state, seat, move, random);
      }
      const outcome = game.outcome(state);
      for (const step of path) {
        step.visits++;
        step.total += outcome ? reward(outcome, step.seat) : 0.25;
      }
    }
    const visits = rootMoves.map((move) => root.children.get(keyOf(self, move))?.visits ?? 0);
    return rootMoves[visits.indexOf(Math.max(...visits))]!;
  };
}
