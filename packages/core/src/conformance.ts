import type { Bot } from './bot.js';
import { isOffered, sampleMove } from './choice.js';
import { IllegalMove, type Game, type Seat, type Step, type Viewer } from './game.js';
import { findLeak, showsEveryCard } from './leaks.js';
import { Match } from './match.js';
import { findNonJson, sameJson } from './plain-json.js';
import { ChaCha, createRandom, type Random } from './random.js';
import type { Turn } from './record.js';

export interface CheckOptions<State, Move, View, Options> {
  readonly options?: Options;
  /** Default: each number that the game allows, in turn. */
  readonly seats?: number;
  /** Default 10. */
  readonly matches?: number;
  /** A match that lasts longer fails. Default 10,000. */
  readonly maxMoves?: number;
  /** For a puzzle that random moves would never finish. Default `randomBot`. */
  readonly bot?: Bot<Move, View>;
  /**
   * Values that this viewer's view and events must not hold anywhere, for secrets that are not in piles. Left out,
   * the check plays twins of each match that differ only in what a viewer can't know, and compares what it is sent.
   */
  readonly secrets?: (state: State, viewer: Viewer) => readonly unknown[];
}

export interface CheckReport {
  readonly matches: number;
  readonly moves: number;
}

/** A game broke the contract. The message has the seed and the move at which it did. */
export class ConformanceError extends Error {
  override readonly name = 'ConformanceError';
}

const NAME_SECRETS = 'if the rules allow that, name the game’s `secrets`';
const DISCLOSE = 'if the rules mean to tell that, say so with `table.disclose`, `hint` or `reveal`';
const MOVES_TRIED = 8;
const NONSENSE: readonly unknown[] = [null, { nonsense: true }, '\u0000', -1.5, [[]]];

function ensure(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

function ensureJson(value: unknown, name: string): void {
  const fault = findNonJson(value, name);
  ensure(!fault, `${fault}, which does not survive JSON`);
}

function ensureSecret(value: unknown, secrets: readonly unknown[], fault: string): void {
  const text = JSON.stringify(value);
  for (const secret of secrets.map((one) => JSON.stringify(one)))
    ensure(!text.includes(secret), `${fault} ${secret}`);
}

function checkView<State>(
  game: Game<State>,
  state: State,
  viewer: Viewer,
  secrets: readonly unknown[],
  random: Random,
): void {
  const view = game.view(state, viewer);
  ensureJson(view, 'view');
  ensureSecret(view, secrets, `the view of ${viewer} leaks`);
  if (game.guess && viewer !== 'spectator' && game.actors(state).includes(viewer)) {
    const guessed = game.guess(view, random);
    ensure(sameJson(game.view(guessed, viewer), view), `a guess does not fit the view of ${viewer}`);
    const sameMoves = sameJson(game.moves(guessed, viewer), game.moves(state, viewer));
    ensure(sameMoves, `the moves of ${viewer} depend on something that its view does not hold`);
  }
}

function checkMoves<State>(game: Game<State>, state: State, seat: Seat, random: Random): void {
  const moves = game.moves(state, seat);
  ensure(moves.length > 0, `seat ${seat} may move but has no moves`);
  ensureJson(moves, 'moves');
  const tried =
    moves.length > MOVES_TRIED ? Array.from({ length: MOVES_TRIED }, () => random.pick(moves)) : [...moves];
  const choices = game.choices?.(state, seat);
  if (choices) {
    ensureJson(choices, 'choices');
    for (const move of tried)
      ensure(isOffered(choices, move), `no choice offers the move ${JSON.stringify(move)}`);
    tried.push(sampleMove(choices, random));
  }
  for (const move of tried) {
    const before = JSON.stringify(move);
    try {
      game.play(state, seat, move, random);
    } catch (error) {
      throw new Error(`the listed move ${before} fails: ${(error as Error).message}`, { cause: error });
    }
    ensure(JSON.stringify(move) === before, `the move ${before} was mutated`);
  }
  const nonsense = random.pick(NONSENSE);
  let refusal: unknown;
  try {
    game.play(state, seat, nonsense, random);
  } catch (error) {
    refusal = error;
  }
  ensure(refusal instanceof IllegalMove, `the move ${JSON.stringify(nonsense)} must throw IllegalMove`);
}

/** Plays with no checks, so that a game which never ends is found out at once. A fault stops it, for the checks to name. */
function runAhead<State, Move, View, Options>(
  match: Match<State, Move, View, Options>,
  { maxMoves = 10_000, bot }: CheckOptions<State, Move, View, Options>,
): void {
  const random = createRandom(`moves of ${match.seed}`);
  try {
    while (!match.outcome && match.position < maxMoves) playOne(match, bot, random);
  } catch {
    return;
  }
  ensure(match.outcome, `the game did not end in ${maxMoves} moves`);
}

function playOne<State, Move, View, Options>(
  match: Match<State, Move, View, Options>,
  bot: Bot<Move, View> | undefined,
  random: Random,
  check?: (seat: Seat) => void,
): Turn<Move> {
  const seat = random.pick(match.actors);
  check?.(seat);
  const moves = match.moves(seat);
  match.play(seat, bot ? bot({ view: match.view(seat), seat, moves, random }) : random.pick(moves));
  return match.turns.at(-1)!;
}

function checkMatch<State, Move, View, Options>(
  match: Match<State, Move, View, Options>,
  { maxMoves = 10_000, bot, secrets }: CheckOptions<State, Move, View, Options>,
): void {
  const { game } = match;
  const chooser = createRandom(`moves of ${match.seed}`);
  const random = createRandom(`check ${match.seed}`);
  const streams = new ChaCha(match.seed);
  const viewers: Viewer[] = ['spectator', ...Array(match.seats).keys()];
  let step: (Step<State, Move> & { readonly wasRandom: boolean }) | undefined;
  for (;;) {
    const { state, actors, outcome } = match;
    ensureJson(state, 'state');
    const before = JSON.stringify(state);
    ensureJson(game.standings?.(state) ?? null, 'standings');
    viewers.forEach((viewer) => {
      const hidden = secrets?.(state, viewer) ?? [];
      checkView(game, state, viewer, [match.seed, ...hidden], random);
      const isOpenBook = !secrets && showsEveryCard(game, state, viewer, match.seats);
      ensure(!isOpenBook, `the view of ${viewer} is the whole state, with every card in it; ${NAME_SECRETS}`);
      if (!step || !game.events) return;
      const events = game.events(step, viewer);
      ensureJson(events, 'events');
      // A move that shuffles may show cards and hide them again, as at the end of a deal.
      const hiddenBefore = step.wasRandom ? [] : (secrets?.(step.before, viewer) ?? []);
      const stillHidden = hidden.filter((secret) => hiddenBefore.includes(secret));
      ensureSecret(events, [match.seed, ...stillHidden], `the events of ${viewer} leak`);
    });
    const named = [...actors, ...(outcome?.winners ?? [])];
    ensure(
      named.every((seat) => viewers.includes(seat)),
      `${named.join()} are not all seats`,
    );
    if (outcome) {
      ensure(actors.length === 0, 'the game is over, yet a seat may move');
      break;
    }
    ensure(actors.length > 0, 'the game is not over, yet nobody may move');
    ensure(match.position < maxMoves, `the game did not end in ${maxMoves} moves`);

    const [seat, move] = playOne(match, bot, chooser, (one) => checkMoves(game, state, one, random));
    ensure(JSON.stringify(state) === before, 'the state was mutated');
    const revived = game.play(JSON.parse(before), seat, move, streams.seek(match.position));
    step = { before: state, seat, move, after: match.state, wasRandom: streams.hasDrawn };
    ensure(
      sameJson(revived, match.state),
      'the same move, on the state read back from JSON, had another result',
    );
  }
  const replay = Match.load(game, JSON.stringify(match.save()));
  ensure(sameJson(replay.state, match.state), 'the replay ended in another state');

  const { seed, seats, options, turns } = match;
  const leak = secrets
    ? undefined
    : findLeak({ game: game as Game<State>, seed, seats, options, turns }, random);
  if (leak) match.seek(leak.position);
  ensure(!leak, `${leak?.fault}; ${game.secrecy ? DISCLOSE : NAME_SECRETS}`);
}

/**
 * Plays seeded matches and throws a `ConformanceError` unless they end, listed moves are legal,
 * nonsense is refused, replay is exact, state survives JSON, inputs stay unchanged and views and events keep secrets.
 */
export function checkGame<State, Move, View, Options>(
  game: Game<State, Move, View, Options>,
  check: CheckOptions<State, Move, View, Options> = {},
): CheckReport {
  const { matches = 10, options = {} as Options } = check;
  const { min, max } = game.seats;
  let moves = 0;
  for (let index = 0; index < matches; index++) {
    const seed = `conformance-${index}`;
    const seats = check.seats ?? min + (index % (max - min + 1));
    let match: Match<State, Move, View, Options> | undefined;
    try {
      const before = JSON.stringify(options);
      match = new Match(game, { options, seats, seed });
      runAhead(match, check);
      match = new Match(game, { options, seats, seed });
      checkMatch(match, check);
      ensure(JSON.stringify(options) === before, 'the options were mutated');
    } catch (cause) {
      const place = `'${game.id}', seed '${seed}', ${seats} seats, after ${match?.position ?? 0} moves`;
      throw new ConformanceError(`${place}: ${(cause as Error).message}`, { cause });
    }
    moves += match.position;
  }
  return { matches, moves };
}
