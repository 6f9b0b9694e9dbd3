import { createRandom, type Bot, type Game, type Random } from '@parlour/core';
import { playtestSync, type Report } from '@parlour/lab';
import { playerNames } from '../machine/machine.js';
import type { Limits } from '../machine/processor.js';
import type { Program } from '../program.js';
import { chooseAnswer, drawSeed, GameMachine, type Question } from './game-machine.js';

/** What to simulate. */
export interface SimulationOptions {
  readonly games: number;
  readonly seats?: number;
  /** Game `n` has the seed `SEED-n`, counting from 1. Default `game`. */
  readonly seed?: string;
  /** Bots ignore the program's advice, which reaches more of its code. */
  readonly random?: boolean;
  /** A game that asks more questions than this fails. Default 10,000. */
  readonly maxMoves?: number;
  readonly limits?: Partial<Limits>;
}

/** How a run of games went. */
export interface Simulation {
  readonly finished: number;
  /** By seat. A shared win counts for each winner. */
  readonly wins: readonly number[];
  /** Finished games that nobody won. */
  readonly drawn: number;
  /** Questions answered in a finished game. */
  readonly length: { readonly min: number; readonly mean: number; readonly max: number };
  readonly failures: readonly { readonly seed: string; readonly moves: number; readonly error: string }[];
  /** The lab's own, with intervals. */
  readonly report: Report;
}

/** The bots of one seed, so that a simulated game can be watched again. */
export function botsFor(seed: string, ignoreAdvice = false): (question: Question) => number {
  const random: Random = createRandom(`bots of ${seed}`);
  return (question) => chooseAnswer(ignoreAdvice ? { ...question, advice: -1 } : question, random);
}

export const MOST_MOVES = 10_000;

/** The lab never goes back, so one machine runs on in place. `spokeGame` saves it at each move, which costs more than the move. */
function forwardOnly(
  program: Program,
  limits: SimulationOptions['limits'],
): Game<() => GameMachine, number, Question> {
  const { id, version, seats } = program.about;
  return {
    ...{ id, version, seats },
    setup(_, count, random) {
      const machine = new GameMachine(program, {
        seed: drawSeed(random),
        players: playerNames(count),
        limits,
      });
      machine.run();
      return () => machine;
    },
    actors(machineOf) {
      const { question, outcome, request } = machineOf();
      if (!question && !outcome)
        throw new Error(`the game waits in '${request?.name}', which no bot can answer`);
      return question ? [question.seat] : [];
    },
    moves: (machineOf) => [...machineOf().question!.answers.keys()],
    play: (machineOf, _, answer) => (machineOf().answer(answer), machineOf),
    view: (machineOf) => machineOf().question!,
    outcome: (machineOf) => machineOf().outcome,
  };
}

/** Lets bots play many games of a program, in the lab. */
export function simulate(program: Program, options: SimulationOptions): Simulation {
  const {
    games,
    seats = program.about.seats.default,
    seed = 'game',
    maxMoves = MOST_MOVES,
    limits,
  } = options;
  if (!Number.isInteger(games) || games < 1) throw new RangeError(`Simulate at least one game, not ${games}`);
  const wins = Array<number>(seats).fill(0);
  const failures: Simulation['failures'][number][] = [];
  const bot: Bot<number, Question> = ({ view, random }) =>
    chooseAnswer(options.random ? { ...view, advice: -1 } : view, random);
  const report = playtestSync(forwardOnly(program, limits), {
    ...{
      bots: [Object.defineProperty(bot, 'name', { value: options.random ? 'random' : 'advice' })],
      matches: games,
      seats,
      seed,
      maxMoves,
    },
    onmatch({ seed: own, moves, outcome, fault }) {
      for (const seat of outcome?.winners ?? []) wins[seat]!++;
      if (fault) failures.push({ seed: own, moves, error: fault.message });
    },
  });
  const {
    matches,
    noWinner,
    length: { min, value: mean, max },
  } = report;
  return {
    finished: matches,
    wins,
    drawn: Math.round(noWinner.value * matches),
    length: { min, mean, max },
    failures,
    report,
  };
}
