import type { Bot, Regret, Situation } from '../bot.js';
import { sameJson } from '../plain-json.js';
import type { SearchLimits, SearchParts } from './parts.js';
import { race } from './race.js';
import { shortlist } from './shortlist.js';
import { Trials } from './trials.js';

const MOST_RIVALS = 24;
const USUAL_DEALS = 100;
/** A small game is solved long before its time is up. */
const MOST_DEALS = 5000;
/** The deals of the lower levels, where there is no rule of thumb for them to follow. */
const FEW_DEALS = { easy: 2, normal: 12 };
/** How often an easy bot overlooks the move that its rule of thumb gives. */
const LAPSES = 0.3;
/** The lead, in standard errors, at which a review calls a move a mistake. */
const CLEAR = 2;

export interface Budget extends SearchLimits {
  /** Imagined games for each move, to be shared among the moves. */
  readonly games?: ((time: number | undefined) => number | undefined) | undefined;
}

/** The search, from its parts. */
export function searchWith<State, Move, View>(
  parts: SearchParts<State, Move, View>,
  budget: Budget = {},
): Bot<Move, View> {
  const deadlineFor = ({ time = Infinity }: Situation<Move, View>): number => performance.now() + 0.97 * time;

  function improveOn(
    usual: Move,
    situation: Situation<Move, View>,
    deadline: number,
    convincing: number,
    fewDeals = Infinity,
  ): Regret<Move> | undefined {
    const { seat, moves, random, time } = situation;
    const draw = parts.imagine(situation);
    if (!draw) return undefined;
    const trials = new Trials(parts, draw, seat, random.uint32(), deadline, budget);
    const others = moves.length > MOST_RIVALS ? shortlist(trials, situation) : moves;
    const rivals = [usual, ...others.filter((move) => !sameJson(move, usual))];
    const games = budget.games?.(time);
    const usualDeals = time === undefined ? USUAL_DEALS : MOST_DEALS;
    const deals = budget.deals ?? (games === undefined ? usualDeals : Math.ceil(games / rivals.length));
    return race(trials, rivals, Math.min(deals, fewDeals), convincing);
  }

  /** A beginner's mistake is no wild move, but the next best by the same reasoning. */
  function withLapses(advice: Move, { view, seat, moves, random }: Situation<Move, View>): Move {
    const others = moves.filter((move) => !sameJson(move, advice));
    if (others.length === 0 || random.float() >= LAPSES) return advice;
    const second = parts.advise!({ view, seat, moves: others, random });
    if (others.some((move) => sameJson(move, second))) return second!;
    const place = moves.findIndex((move) => sameJson(move, advice));
    return others[Math.max(0, Math.min(others.length - 1, place - random.int(2)))]!;
  }

  function bot(situation: Situation<Move, View>): Move {
    const { moves, random, level = 'hard' } = situation;
    if (moves.length === 1) return moves[0]!;
    const deadline = deadlineFor(situation);
    const advice = parts.advise?.(situation);
    if (advice !== undefined && level !== 'hard')
      return level === 'easy' ? withLapses(advice, situation) : advice;
    const usual = advice ?? random.pick(moves);
    const convincing = advice === undefined ? 0 : (parts.convincing ?? 0.6);
    const fewDeals = level === 'hard' ? undefined : FEW_DEALS[level];
    return improveOn(usual, situation, deadline, convincing, fewDeals)?.better ?? usual;
  }

  const regret = (situation: Situation<Move, View>, move: Move): Regret<Move> | undefined =>
    situation.moves.length === 1 ? undefined : improveOn(move, situation, deadlineFor(situation), CLEAR);
  return Object.assign(bot, { regret });
}
