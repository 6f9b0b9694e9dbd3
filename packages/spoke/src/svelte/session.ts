import {
  compile,
  CompileError,
  GameMachine,
  RunError,
  spokeSearchBot,
  statementLines,
  type About,
  type Problem,
  type SpokeMove,
  type SpokeView,
  type StackFrame,
  type Status,
  type Watch,
} from '@cards/spoke';
import { createRandom, IllegalMove, type GameEvent, type LoggedEvent, type Outcome } from '@parlour/core';
import { sameJson } from '@parlour/core/internal';

export interface Deal {
  readonly source: string;
  readonly seed: string;
  /** Default, or if the program does not allow it: what the program prefers. */
  readonly seats: number | undefined;
  /** `replay` gives the last game's answers again, for as long as they are still offered. */
  readonly mode: 'run' | 'replay' | 'step';
  /** For a replay of a game that was paused: where that line is in this source. */
  readonly pausedAt?: number | undefined;
}

/** All that the Studio shows of a running program. */
export interface Picture {
  readonly about: About;
  readonly seats: number;
  readonly status: Status;
  /** Absent while the table is in no state to be drawn. */
  readonly view: SpokeView | undefined;
  readonly outcome: Outcome | undefined;
  readonly output: readonly string[];
  readonly stack: readonly StackFrame[];
  readonly failure: string | undefined;
  /** How many answers there have been, and what the latest and all of them led to. */
  readonly position: number;
  readonly events: readonly GameEvent[];
  readonly log: readonly LoggedEvent[];
  /** Why the answer that was just given is not allowed. */
  readonly refusal: string | undefined;
}

export type Variable = Omit<Watch, 'parts' | 'type'> & { readonly type?: string; readonly hasParts: boolean };

/** An answer. One that went by its number is found again by its words. */
interface Given {
  readonly seat: number;
  readonly move: SpokeMove;
  readonly text: string | undefined;
}

const LINES_KEPT = 300;
const EVENTS_KEPT = 40;
const FRAMES_SHOWN = 50;
const LONGEST_REPLAY = 2000;
const THINKING_TIME = { calm: 150, hurried: 25 };

/** The program under the Studio's debugger. It lives in a worker, so no program can hold the page up. */
export class Session {
  #machine: GameMachine | undefined;
  #random = createRandom(0);
  #bot: ReturnType<typeof spokeSearchBot> | undefined;
  #answers: Given[] = [];
  #log: LoggedEvent[] = [];
  #statements: readonly number[] = [];
  #output: string[] = [];
  #printed = 0;
  #failure: string | undefined;
  #breakpoints: readonly number[] = [];

  /** A program with errors leaves the last good one running. */
  start({ source, seed, seats, mode, pausedAt }: Deal): Picture | readonly Problem[] {
    let program;
    try {
      program = compile(source, { debug: true });
    } catch (error) {
      if (error instanceof CompileError) return error.problems.slice(0, 100);
      throw error;
    }
    const { min, max } = program.about.seats;
    const print = (line: string): void => {
      this.#printed++;
      if (this.#output.push(line.slice(0, 1000)) > 2 * LINES_KEPT) this.#output.splice(0, LINES_KEPT);
    };
    const machine = GameMachine.deal(program, {
      seed,
      print,
      memory: [],
      seats: seats && seats >= min && seats <= max ? seats : undefined,
    });
    const [earlier, visits] = [this.#answers, this.#machine?.visits ?? 0];
    [this.#bot, this.#log, this.#statements] = [spokeSearchBot(program), [], statementLines(source)];
    [this.#machine, this.#answers, this.#output, this.#printed] = [machine, [], [], 0];
    this.#failure = undefined;
    this.#random = createRandom(`bots of ${seed}`);
    if (mode !== 'replay') this.setBreakpoints(this.#breakpoints);
    const picture = this.#advance(() => {
      if (mode === 'step') return machine.step();
      if (mode === 'run') return machine.run();
      try {
        this.#replay(earlier, pausedAt && this.#statementAt(pausedAt), visits);
      } finally {
        this.setBreakpoints(this.#breakpoints);
      }
    });
    return { ...picture, events: [] };
  }

  /** Forgets the game, as when another draft is opened. */
  clear(): void {
    [this.#machine, this.#answers] = [undefined, []];
  }

  setBreakpoints(lines: readonly number[]): void {
    this.#breakpoints = lines;
    this.#machine?.breakpoints.clear();
    for (const line of lines) this.#machine?.breakpoints.add(this.#statementAt(line));
  }

  /** Answers for seat 0. */
  answer(move: SpokeMove): Picture {
    return this.#advance(() => this.#give(0, move));
  }

  /** A bot answers for a seat. */
  think(seat: number, isHurried: boolean): Picture {
    return this.#advance((machine) => {
      const view = machine.view(seat);
      if (!view.question) return;
      const [moves, time] = [
        view.question.answers.map(({ move }) => move),
        THINKING_TIME[isHurried ? 'hurried' : 'calm'],
      ];
      this.#give(seat, this.#bot!({ view, seat, moves, time, random: this.#random }));
    });
  }

  go(how: 'on' | 'into' | 'over' | 'out'): Picture {
    return this.#advance(
      (machine) => machine.status === 'failed' || (how === 'on' ? machine.run() : machine.step(how)),
    );
  }

  /** The variables of a call, or the parts of one that `path` leads to. */
  inspect(level: number, path: readonly string[]): Variable[] {
    let watches: readonly (Omit<Watch, 'type'> & { type?: string })[] = this.#machine?.variables(level) ?? [];
    for (const name of path) watches = watches.find((watch) => watch.name === name)?.parts() ?? [];
    return watches.map(({ parts, ...watch }) => ({ ...watch, hasParts: parts().length > 0 }));
  }

  #statementAt(line: number): number {
    return this.#statements.find((one) => one >= line) ?? 0;
  }

  /** Gives answers again. If they all still fit, it then pauses at the same visit to a line as before. */
  #replay(answers: readonly Given[], line: number | undefined, visits: number): void {
    const machine = this.#machine!;
    const deadline = performance.now() + LONGEST_REPLAY;
    const arm = (given: number): unknown => line && given === answers.length && machine.breakpoints.add(line);
    arm(0);
    machine.run();
    for (const [index, { seat, move, text }] of answers.entries()) {
      const offered = machine.questions.find((question) => question.seat === seat)?.answers;
      if (!offered || performance.now() > deadline) return;
      arm(index + 1);
      try {
        this.#give(seat, text === undefined ? move : offered.indexOf(text));
      } catch (error) {
        if (error instanceof IllegalMove) return;
        throw error;
      }
    }
    while (machine.status === 'paused' && machine.visits < visits && performance.now() < deadline)
      machine.run();
  }

  #give(seat: number, move: SpokeMove): void {
    const machine = this.#machine!;
    const offered = machine.view(seat).question?.answers ?? [];
    const position = this.#answers.push({
      seat,
      move,
      text: offered.find((answer, number) => move === number || sameJson(move, answer.move))?.text,
    });
    try {
      machine.answer(move, seat);
    } catch (error) {
      if (error instanceof IllegalMove) this.#answers.pop();
      throw error;
    }
    this.#log = [...this.#log, ...machine.events(0).map((event) => ({ position, event }))].slice(
      -EVENTS_KEPT,
    );
  }

  #advance(go: (machine: GameMachine) => unknown): Picture {
    const machine = this.#machine!;
    const before = this.#answers.length;
    let refusal: string | undefined;
    try {
      go(machine);
    } catch (error) {
      if (error instanceof IllegalMove) refusal = error.message;
      else if (error instanceof RunError) this.#failure = error.reason;
      else throw error;
    }
    const output = this.#output.slice(-LINES_KEPT);
    let view: SpokeView | undefined;
    try {
      view = { ...machine.view(0), log: output.slice(-20), printed: this.#printed };
    } catch (error) {
      // Paused half way through laying a table, a program may well have one that can't be drawn yet.
      if (!(error instanceof RunError)) throw error;
    }
    const { program, players, status, outcome } = machine;
    const stack = machine.stack.slice(0, FRAMES_SHOWN);
    return {
      about: program.about,
      seats: players.length,
      status,
      view,
      outcome,
      output,
      stack,
      failure: this.#failure,
      position: this.#answers.length,
      events: this.#answers.length > before ? machine.events(0) : [],
      log: this.#log,
      refusal,
    };
  }
}
