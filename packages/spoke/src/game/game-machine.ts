import type { PilesView } from '@cards/deck';
import type { Layout } from '@cards/layout';
import { createRandom, IllegalMove, type Outcome, type Random, type Seat, type Viewer } from '@parlour/core';
import { RunError } from '../machine/failure.js';
import { Machine, playerNames, type MachineOptions, type Status } from '../machine/machine.js';
import type { Program } from '../program.js';
import { seatTable, type Seating } from './seating.js';
import { Table, type Answer, type SpokeTable } from './table.js';

/** What `askQuestion` is waiting to hear. */
export interface Question {
  readonly seat: Seat;
  readonly text: string;
  readonly answers: readonly string[];
  /** The answer that the program recommends, or -1. */
  readonly advice: number;
}

/** The table as one viewer sees it. */
export interface TableView {
  /** The seat that is being asked. */
  readonly asked: Seat | null;
  /** Null unless it is put to this viewer. */
  readonly question: {
    readonly text: string;
    readonly answers: readonly Answer[];
    readonly advice: number;
  } | null;
  readonly piles: PilesView;
  readonly layout: Layout;
  /** For a round table, the parts from which `seatTable` makes a layout for any screen. */
  readonly seating: Seating | null;
}

/** A machine's seed, drawn from a match's generator so that the match's own seed is never held. */
export const drawSeed = (random: Random): string =>
  Array.from({ length: 8 }, () => random.uint32().toString(36)).join('.');

/** The advice if there is some, or else any answer. */
export const chooseAnswer = (
  { advice, answers }: { advice: number; answers: readonly unknown[] },
  random: Random,
): number => (advice >= 0 ? advice : random.int(answers.length));

/** A machine that knows the card library: it has a question, a table and an outcome. */
export class GameMachine extends Machine {
  #table: Table | undefined;

  /** A machine that deals as a `Match` of the same seed and seats does. */
  static deal(program: Program, options: MachineOptions & { readonly seats?: number } = {}): GameMachine {
    const { id, seats: range } = program.about;
    const { seed, seats = range.default, players } = options;
    const count = players?.length ?? seats;
    if (!Number.isInteger(count) || count < range.min || count > range.max) {
      const allowed = range.min === range.max ? range.min : `${range.min} to ${range.max}`;
      throw new RangeError(`'${id}' seats ${allowed}, not ${count}`);
    }
    return new GameMachine(program, {
      ...options,
      players: players ?? playerNames(count),
      seed: drawSeed(createRandom(seed)),
    });
  }

  get question(): Question | undefined {
    const { request } = this;
    if (request?.name !== '_question') return undefined;
    const [seat, text, answers, advice] = request.args as [Seat, string | null, (string | null)[], number];
    return { seat, text: text ?? '', answers: answers.map((answer) => answer ?? ''), advice };
  }

  /** Undefined until the program has ended. */
  get outcome(): Outcome | undefined {
    return this.status === 'done' ? this.#read().outcome : undefined;
  }

  /** Gives the question's answer by its index, and runs on. Throws `IllegalMove` if it was not offered. */
  answer(index: number): Status {
    const count = this.question?.answers.length;
    if (count === undefined) throw new IllegalMove('No question is waiting for an answer');
    if (!Number.isInteger(index) || index < 0 || index >= count)
      throw new IllegalMove('That is not one of the answers');
    return this.resume(index);
  }

  view(viewer: Viewer): TableView {
    const table = this.#read();
    const { furniture } = table;
    const { question } = this;
    const piles = table.pilesFor(viewer);
    const seating = 'seating' in furniture ? furniture.seating : null;
    return {
      asked: question?.seat ?? null,
      question:
        question?.seat === viewer
          ? {
              text: question.text,
              answers: table.place(question.answers, viewer, piles),
              advice: question.advice,
            }
          : null,
      piles,
      layout: 'layout' in furniture ? furniture.layout : seatTable(furniture.seating, viewer),
      seating,
    };
  }

  /** A table that can't be drawn fails the move that made it, and not some later look at it. */
  protected override stopped(status: Status): void {
    this.#table = undefined;
    if (status === 'waiting' || status === 'done') this.#read();
  }

  #read(): Table {
    try {
      return (this.#table ??= new Table(this.read('_table') as SpokeTable | undefined, this.players.length));
    } catch (cause) {
      throw new RunError((cause as Error).message, this.stack, { cause });
    }
  }
}
