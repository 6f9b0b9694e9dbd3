import type { Bot } from '../bot.js';
import type { Game, Outcome, Seat } from '../game.js';
import type { SearchLimits, SearchParts } from './parts.js';
import { searchWith } from './search.js';

export type SearchOptions<State, Move, View> = SearchLimits & Partial<SearchParts<State, Move, View>>;

export interface MctsOptions extends Omit<SearchLimits, 'deals'> {
  /** Games imagined for each move. Default: 1,000, or as many as fit in the host's `time`. */
  readonly iterations?: number;
  /** What an ending is worth to a seat, from 0 to 1. Default: its place among the scores, or its share of the win. */
  readonly reward?: (outcome: Outcome, seat: Seat) => number;
}

const UNDECIDED = 0.25;

function placeAmong(scores: readonly number[], own: number): number {
  const low = Math.min(...scores);
  const spread = Math.max(...scores) - low;
  return spread === 0 ? 0.5 : (own - low) / spread;
}

function usualReward({ winners, scores }: Outcome, seat: Seat): number {
  if (scores && scores.length > 1) return placeAmong(scores, scores[seat]!);
  if (winners.includes(seat)) return 1 / winners.length;
  return winners.length === 0 ? UNDECIDED : 0;
}

/** The parts that follow from the contract alone. */
function partsOf<State, Move, View>(
  game: Game<State, Move, View, never>,
  advise: SearchParts<State, Move, View>['advise'],
  reward = usualReward,
): SearchParts<State, Move, View> {
  return {
    imagine:
      ({ view }) =>
      (random) =>
        game.guess!(view, random),
    playOn(start, { seat: first, move, random, choose, goesOn }) {
      let state = game.play(start, first, move, random);
      for (let [seat] = game.actors(state); seat !== undefined && goesOn(); [seat] = game.actors(state)) {
        const moves = game.moves(state, seat);
        const advice = advise?.({ view: game.view(state, seat), seat, moves, random });
        state = game.play(state, seat, advice ?? choose(seat, moves), random);
      }
      return state;
    },
    value(state, seat) {
      const outcome = game.outcome(state);
      if (outcome) return reward(outcome, seat);
      const { totals, teams, best } = game.standings?.(state) ?? {};
      if (!totals || totals.length < 2) return UNDECIDED;
      const place = placeAmong(totals, totals[teams?.findIndex((team) => team.includes(seat)) ?? seat]!);
      return best === 'low' ? 1 - place : place;
    },
  };
}

function checkGuess({ id }: { readonly id: string }, imagine: unknown): void {
  if (!imagine) throw new TypeError(`'${id}' has no guess(view, random), which a search bot needs`);
}

/**
 * The bot for any game. It imagines states that fit what its seat has seen, tries each move in all of them, and
 * plays on. The parts in `options` replace those of the game's `search`, which replace the usual ones.
 */
export function searchBot<State, Move, View, Options>(
  game: Game<State, Move, View, Options>,
  options: NoInfer<SearchOptions<State, Move, View>> = {},
): Bot<Move, View> {
  const own = { ...game.search, ...options };
  checkGuess(game, own.imagine ?? game.guess);
  return searchWith({ ...partsOf(game, own.advise), ...own }, own);
}

/** The same search with no rule of thumb: plain Monte Carlo tree search, for a number of games. */
export function mctsBot<State, Move, View, Options>(
  game: Game<State, Move, View, Options>,
  { iterations, reward, ...limits }: MctsOptions = {},
): Bot<Move, View> {
  checkGuess(game, game.guess);
  const games = (time: number | undefined): number | undefined =>
    iterations ?? (time === undefined ? 1000 : undefined);
  return searchWith(partsOf(game, undefined, reward), { ...limits, games });
}

/** Follows the game's rules of thumb, and plays at random where there are none. */
export function adviceBot<State, Move, View, Options>({
  search,
}: Game<State, Move, View, Options>): Bot<Move, View> {
  return (situation) => {
    const { moves, random } = situation;
    return moves.length === 1 ? moves[0]! : (search?.advise?.(situation) ?? random.pick(moves));
  };
}
