import { createRandom, type Random } from '@parlour/core';
import type { Limits } from '../machine/processor.js';
import type { Program } from '../program.js';
import { chooseAnswer, GameMachine, type Question } from './game-machine.js';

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
}

/** The bots of one seed, so that a simulated game can be watched again. */
export function botsFor(seed: string, ignoreAdvice = false): (question: Question) => number {
  const random: Random = createRandom(`bots of ${seed}`);
  return (question) => chooseAnswer(ignoreAdvice ? { ...question, advice: -1 } : question, random);
}

export const MOST_MOVES = 10_000;

/** Lets bots play many games of a program. */
export function simulate(program: Program, options: SimulationOptions): Simulation {
  const { games, seats = program.about.seats.default, maxMoves = MOST_MOVES, limits } = options;
  if (!Number.isInteger(games) || games < 1) throw new RangeError(`Simulate at least one game, not ${games}`);
  const wins: number[] = [];
  const failures: Simulation['failures'][number][] = [];
  let [drawn, total, min, max] = [0, 0, Infinity, 0];
  for (let game = 1; game <= games; game++) {
    const seed = `${options.seed ?? 'game'}-${game}`;
    const machine = GameMachine.deal(program, { seed, seats, limits });
    const bot = botsFor(seed, options.random);
    while (wins.length < seats) wins.push(0);
    let moves = 0;
    try {
      machine.run();
      for (let { question } = machine; question; { question } = machine) {
        if (moves === maxMoves) throw new Error(`the game did not end in ${maxMoves} moves`);
        moves++;
        machine.answer(bot(question));
      }
      if (!machine.outcome)
        throw new Error(`the game waits in '${machine.request?.name}', which no bot can answer`);
    } catch (error) {
      failures.push({ seed, moves, error: (error as Error).message });
      continue;
    }
    const { winners } = machine.outcome;
    for (const seat of winners) wins[seat]!++;
    if (winners.length === 0) drawn++;
    [total, min, max] = [total + moves, Math.min(min, moves), Math.max(max, moves)];
  }
  const finished = games - failures.length;
  return {
    finished,
    wins,
    drawn,
    length: { min: Math.min(min, max), mean: total / (finished || 1), max },
    failures,
  };
}
