import { IllegalMove, type Game, type Situation } from '@parlour/core';
import type { About } from '../about.js';
import { playerNames } from '../machine/machine.js';
import type { Limits } from '../machine/processor.js';
import type { Snapshot } from '../machine/snapshot.js';
import { compile, type CompileOptions, type Program } from '../program.js';
import { printedEvent, printedPhrases } from './printed.js';
import { chooseAnswer, drawSeed, GameMachine, type TableView } from './game-machine.js';

/** What has been printed, which everybody at the table may read. */
export interface Commentary {
  /** The latest lines. */
  readonly log: readonly string[];
  /** How many lines there have been in all. */
  readonly printed: number;
}

/** A stopped program, with every secret in it. */
export interface SpokeState extends Commentary {
  readonly machine: Snapshot;
}

/** All that one viewer may know. */
export interface SpokeView extends TableView, Commentary {}

/** A game whose moves are the indexes of answers. */
export interface SpokeGame extends Game<SpokeState, number, SpokeView, unknown> {
  readonly about: About;
  readonly program: Program;
}

const LINES_KEPT = 20;
const LONGEST_LINE = 500;

/** Turns a program, or its source, into a `Game`. */
export function spokeGame(
  source: string | Uint8Array | Program,
  options: CompileOptions & { readonly limits?: Partial<Limits> } = {},
): SpokeGame {
  const program = typeof source === 'object' && 'about' in source ? source : compile(source, options);
  const { about } = program;
  const { limits } = options;
  // These machines are only looked at. A move always starts from the snapshot, so a state is never changed.
  const machines = new WeakMap<SpokeState, GameMachine>();

  function machineOf(state: SpokeState): GameMachine {
    if (!machines.has(state)) machines.set(state, GameMachine.restore(program, state.machine));
    return machines.get(state)!;
  }

  function advance(before: Commentary, go: (print: (line: string) => void) => GameMachine): SpokeState {
    const log = [...before.log];
    let { printed } = before;
    const machine = go((line) => {
      printed++;
      if (log.push(line.slice(0, LONGEST_LINE)) > LINES_KEPT) log.shift();
    });
    if (machine.request && !machine.question) {
      throw new Error(`A game can wait only in 'askQuestion', not in '${machine.request.name}'`);
    }
    const state = { machine: machine.save(), log, printed };
    machines.set(state, machine);
    return state;
  }

  return {
    id: about.id,
    version: about.version,
    seats: { min: about.seats.min, max: about.seats.max },
    about,
    program,
    setup: (_options, seats, random) =>
      advance({ log: [], printed: 0 }, (print) => {
        const machine = new GameMachine(program, {
          seed: drawSeed(random),
          players: playerNames(seats),
          print,
          limits,
        });
        machine.run();
        return machine;
      }),
    actors(state) {
      const { question } = machineOf(state);
      return question ? [question.seat] : [];
    },
    moves(state, seat) {
      const { question } = machineOf(state);
      return question?.seat === seat ? [...question.answers.keys()] : [];
    },
    choices(state, seat) {
      const { question } = machineOf(state);
      if (question?.seat !== seat) return [];
      return [
        {
          kind: 'answer',
          prompt: question.text,
          answers: question.answers.map((label, move) => ({ label, move })),
        },
      ];
    },
    play: (state, seat, move) =>
      advance(state, (print) => {
        if (machineOf(state).question?.seat !== seat) throw new IllegalMove('It is not your turn');
        const machine = GameMachine.restore(program, state.machine, { print, limits });
        machine.answer(move);
        return machine;
      }),
    view: (state, viewer) => ({ ...machineOf(state).view(viewer), log: state.log, printed: state.printed }),
    outcome: (state) => machineOf(state).outcome,
    events: ({ before, after }) =>
      after.log.slice(Math.max(0, after.log.length - (after.printed - before.printed))).map(printedEvent),
    phrases: printedPhrases,
  };
}

/** Follows the program's `advice`, and answers at random where there is none. */
export function spokeBot({ view, moves, random }: Situation<number, TableView>): number {
  return view.question ? chooseAnswer(view.question, random) : random.pick(moves);
}
