import {
  compile,
  CompileError,
  GameMachine,
  RunError,
  spokeBot,
  type About,
  type Problem,
  type SpokeView,
  type StackFrame,
  type Status,
  type Watch,
} from '@cards/spoke';
import { createRandom, type Outcome } from '@parlour/core';

export interface Deal {
  readonly source: string;
  readonly seed: string;
  /** Default, or if the program does not allow it: what the program prefers. */
  readonly seats: number | undefined;
  /** `replay` gives the last game's answers again, for as long as they are still offered. */
  readonly mode: 'run' | 'replay' | 'step';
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
}

export type Variable = Omit<Watch, 'parts' | 'type'> & { readonly type?: string; readonly hasParts: boolean };

const LINES_KEPT = 300;
const FRAMES_SHOWN = 50;
const LONGEST_REPLAY = 2000;

/** The program under the Studio's debugger. It lives in a worker, so no program can hold the page up. */
export class Session {
  #machine: GameMachine | undefined;
  #random = createRandom(0);
  #answers: (readonly [seat: number, text: string])[] = [];
  #output: string[] = [];
  #printed = 0;
  #failure: string | undefined;
  #breakpoints: readonly number[] = [];

  /** A program with errors leaves the last good one running. */
  start({ source, seed, seats, mode }: Deal): Picture | readonly Problem[] {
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
      seats: seats && seats >= min && seats <= max ? seats : undefined,
    });
    const earlier = this.#answers;
    [this.#machine, this.#answers, this.#output, this.#printed] = [machine, [], [], 0];
    this.#failure = undefined;
    this.#random = createRandom(`bots of ${seed}`);
    if (mode !== 'replay') this.setBreakpoints(this.#breakpoints);
    return this.#advance(() => {
      if (mode === 'step') return machine.step();
      machine.run();
      const deadline = performance.now() + LONGEST_REPLAY;
      for (const [seat, text] of mode === 'replay' ? earlier : []) {
        const { question } = machine;
        if (question?.seat !== seat || !question.answers.includes(text) || performance.now() > deadline)
          break;
        this.#give(question.answers.indexOf(text));
      }
      this.setBreakpoints(this.#breakpoints);
    });
  }

  setBreakpoints(lines: readonly number[]): void {
    this.#breakpoints = lines;
    this.#machine?.breakpoints.clear();
    for (const line of lines) this.#machine?.breakpoints.add(line);
  }

  /** With no index, a bot answers. */
  answer(index?: number): Picture {
    return this.#advance((machine) => {
      const { question } = machine;
      if (!question) return;
      const [{ seat }, moves] = [question, [...question.answers.keys()]];
      this.#give(index ?? spokeBot({ view: machine.view(seat), seat, moves, random: this.#random }));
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

  #give(index: number): void {
    const { seat, answers } = this.#machine!.question!;
    this.#answers.push([seat, answers[index]!]);
    this.#machine!.answer(index);
  }

  #advance(go: (machine: GameMachine) => unknown): Picture {
    const machine = this.#machine!;
    try {
      go(machine);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      this.#failure = error.reason;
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
    };
  }
}
