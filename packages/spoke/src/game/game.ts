import { SaveError, type Game, type Situation } from '@parlour/core';
import type { About } from '../about.js';
import { playerNames } from '../machine/machine.js';
import type { Limits } from '../machine/processor.js';
import type { Snapshot } from '../machine/snapshot.js';
import { compile, type CompileOptions, type Program } from '../program.js';
import {
  chooseAnswer,
  drawSeed,
  GameMachine,
  type GameMachineOptions,
  type TableView,
} from './game-machine.js';
import { eventsFor, LONGEST_LINE, spokePhrases, type News } from './news.js';
import type { SpokeMove } from './question.js';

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
  /** The version of the rules by which the match was begun. */
  readonly version: number;
  /** Of the latest move. */
  readonly news: readonly News[];
  /** What each seat has seen. */
  readonly memory: readonly (readonly string[])[];
}

/** All that one viewer may know. */
export interface SpokeView extends TableView, Commentary {}

/** A program as a `Game`. */
export interface SpokeGame extends Game<SpokeState, SpokeMove, SpokeView, unknown> {
  readonly about: About;
  readonly program: Program;
}

const LINES_KEPT = 20;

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
    const { machine, version, memory } = state;
    if (!machines.has(state)) machines.set(state, GameMachine.restore(program, machine, { version, memory }));
    return machines.get(state)!;
  }

  function advance(
    { version, memory, log: earlier, printed }: Omit<SpokeState, 'machine' | 'news'>,
    go: (options: GameMachineOptions) => GameMachine,
  ): SpokeState {
    const log = [...earlier];
    const print = (line: string): void => {
      printed++;
      if (log.push(line.slice(0, LONGEST_LINE)) > LINES_KEPT) log.shift();
    };
    const machine = go({ print, limits, version, memory });
    if (machine.status === 'waiting' && !machine.question) {
      throw new Error(`A game can wait only for a question's answer, not in '${machine.request!.name}'`);
    }
    const state = {
      machine: machine.save(),
      version,
      news: machine.news,
      memory: machine.memory!,
      log,
      printed,
    };
    machines.set(state, machine);
    return state;
  }

  const { oldestVersion: oldest = about.version } = about;
  function checkVersion(version: unknown): number {
    if (Number.isInteger(version) && (version as number) >= oldest && (version as number) <= about.version)
      return version as number;
    throw new SaveError(
      'damaged',
      `'${about.id}' plays versions ${oldest} to ${about.version}, not ${JSON.stringify(version)}`,
    );
  }

  return {
    id: about.id,
    version: about.version,
    seats: { min: about.seats.min, max: about.seats.max },
    about,
    program,
    setup(given, seats, random) {
      const version = checkVersion((given as { version?: unknown } | null)?.version ?? about.version);
      return advance({ version, memory: [], log: [], printed: 0 }, (more) => {
        const machine = new GameMachine(program, {
          ...more,
          seed: drawSeed(random),
          players: playerNames(seats),
        });
        machine.run();
        return machine;
      });
    },
    actors: (state) => machineOf(state).questions.map(({ seat }) => seat),
    moves: (state, seat) =>
      machineOf(state)
        .view(seat)
        .question?.answers.map(({ move }) => move) ?? [],
    choices: (state, seat) => machineOf(state).view(seat).question?.choices ?? [],
    play: (state, seat, move) =>
      advance(state, (more) => {
        const machine = GameMachine.restore(program, state.machine, more);
        machine.answer(move, seat);
        return machine;
      }),
    view: (state, viewer) => ({ ...machineOf(state).view(viewer), log: state.log, printed: state.printed }),
    outcome: (state) => machineOf(state).outcome,
    events: ({ after }, viewer) => eventsFor(after.news, viewer),
    standings: (state) => machineOf(state).standings,
    phrases: spokePhrases(program.cards),
    ...(oldest < about.version && {
      migrate: (record) => ({
        ...record,
        version: about.version,
        options: { version: checkVersion(record.version), ...(record.options as object) },
      }),
    }),
  };
}

/** Follows the program's `advice`, and answers at random where there is none. */
export function spokeBot({ view, moves, random }: Situation<SpokeMove, TableView>): SpokeMove {
  const { question } = view;
  return question ? question.answers[chooseAnswer(question, random)]!.move : random.pick(moves);
}
