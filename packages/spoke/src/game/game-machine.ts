import type { PilesView } from '@cards/deck';
import type { Layout } from '@cards/layout';
import { createRandom, createSay, IllegalMove, narrate } from '@parlour/core';
import type { Choice, GameEvent, Outcome, Random, Seat, Standings, Viewer } from '@parlour/core';
import type { Faces } from '../libraries/cards.js';
import { RunError } from '../machine/failure.js';
import { insidesOf, Machine, playerNames, type MachineOptions, type Status } from '../machine/machine.js';
import type { Heap } from '../machine/value.js';
import { facesOf, type Program } from '../program.js';
import { askingsOf, resultOf, type Pick } from './asking.js';
import { LONGEST_MEMORY, momentOf, tableIn, writeMoment, type Sight } from './memory.js';
import { announced, eventsFor, MOST_NEWS, spokePhrases, printed, type News } from './news.js';
import { seenBy, viewOfPiles } from './piles.js';
import { SeenQuestion, type Answer, type SpokeMove } from './question.js';
import { seatTable, type Seating } from './seating.js';
import { Table } from './table.js';

/** What a program is waiting to hear from one seat. */
export interface Question {
  readonly seat: Seat;
  readonly text: string;
  readonly answers: readonly string[];
  /** The answer that the program recommends, or -1. */
  readonly advice: number;
}

/** The table as one viewer sees it. */
export interface TableView {
  /** The seat that is being asked. Of several, the viewer's own, or else the first. */
  readonly asked: Seat | null;
  readonly waitingFor: readonly Seat[];
  /** Null unless one is put to this viewer. */
  readonly question: {
    readonly text: string;
    readonly answers: readonly Answer[];
    readonly advice: number;
    readonly choices: readonly Choice<SpokeMove>[];
  } | null;
  readonly piles: PilesView;
  readonly layout: Layout;
  /** For a table that is not round, another layout for screens that are higher than they are wide. */
  readonly upright: Layout | null;
  /** For a round table, the parts from which `seatTable` makes a layout for any screen. */
  readonly seating: Seating | null;
  readonly standings: Standings | null;
  /** The game's `status`, and each user's. */
  readonly status: string;
  readonly notes: readonly string[];
  readonly dealer: Seat | null;
  /** The version of the rules by which this match was begun. */
  readonly version: number;
  /** What this viewer has seen of each move, for `spokeSearchBot`. */
  readonly memory: readonly string[];
}

/** How to start a game. */
export interface GameMachineOptions extends MachineOptions {
  /** What `game.version` gives. Default: the program's own. */
  readonly version?: number;
  /** What each seat has seen so far: `[]` for a new game. Left out, no memory is kept, and no bot can search. */
  readonly memory?: readonly (readonly string[])[];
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
  readonly #faces: Faces;
  readonly #version: number;
  #memory: GameMachineOptions['memory'];
  #table: Table | undefined;
  #seen: readonly SeenQuestion[] | undefined;
  readonly #news: News[];
  /** The move that is being run, and what each seat saw before it. */
  #move: { readonly by: Seat; readonly pick: Pick; readonly sights: readonly Sight[] } | undefined;

  /** `print` also gets, in English, what the program announces to all. */
  constructor(
    program: Program,
    { version = program.about.version, memory, print, ...options }: GameMachineOptions = {},
  ) {
    const news: News[] = [];
    const note = (latest: News): unknown => news.push(latest) > MOST_NEWS && news.shift();
    super(program, { ...options, print: (line) => (note(printed(line)), print?.(line)) });
    [this.#faces, this.#version, this.#memory, this.#news] = [facesOf(program), version, memory, news];
    const { hooks, processor } = insidesOf(this);
    hooks.set('_version', () => version);
    hooks.set('_news', (args) => {
      const latest = announced(args, this.#game, this.players.length, this.#faces, processor);
      note(latest);
      if (!print) return;
      const say = createSay({ phrases: spokePhrases(program.cards), players: this.players });
      for (const event of eventsFor([latest], 'spectator')) if (event.kind) print(narrate(event, say));
    });
  }

  /** A machine that deals as a `Match` of the same seed and seats does. */
  static deal(program: Program, options: GameMachineOptions & { readonly seats?: number } = {}): GameMachine {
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

  /** The first of `questions`. */
  get question(): Question | undefined {
    return this.questions[0];
  }

  /** One for each seat that is being asked. */
  get questions(): readonly Question[] {
    return this.#questions().map(({ asking: { seat, text }, answers, advice }) => ({
      seat,
      text,
      answers: answers.map((answer) => answer.text),
      advice,
    }));
  }

  /** Undefined until the program has ended. */
  get outcome(): Outcome | undefined {
    return this.status === 'done' ? this.#read().outcome : undefined;
  }

  get standings(): Standings | undefined {
    return this.#read().standings;
  }

  /** What has been printed and announced since the last answer, with every secret in it. */
  get news(): readonly News[] {
    return this.#news;
  }

  /** What each seat has seen, if that is being kept. */
  get memory(): GameMachineOptions['memory'] {
    return this.#memory;
  }

  /** That news, as one viewer may know it. */
  events(viewer: Viewer): GameEvent[] {
    return eventsFor(this.#news, viewer);
  }

  /** Answers for a seat, by default the first that is asked, and runs on. Throws `IllegalMove` if it was not offered. */
  answer(move: SpokeMove, seat?: Seat): Status {
    const question = this.#questions().find(({ asking }) => (seat ?? asking.seat) === asking.seat);
    if (!question)
      throw new IllegalMove(this.question ? 'It is not your turn' : 'No question is waiting for an answer');
    const pick = question.pickFor(move);
    const { lying } = this.#read();
    const sightOf = (viewer: Seat): Sight =>
      tableIn(new Map(lying.map(([name, cards]) => [name, cards.map((card) => seenBy(card, viewer))])));
    this.#move = {
      by: question.asking.seat,
      pick,
      sights: this.#memory?.map((_, viewer) => sightOf(viewer)) ?? [],
    };
    this.#news.length = 0;
    return this.resume(resultOf(question.asking, pick));
  }

  view(viewer: Viewer): TableView {
    const { furniture, lying, standings = null, captions } = this.#read();
    const waitingFor = this.#questions().map(({ asking }) => asking.seat);
    const own = this.#questions().find(({ asking }) => asking.seat === viewer);
    return {
      asked: own?.asking.seat ?? waitingFor[0] ?? null,
      waitingFor,
      question: own
        ? { text: own.asking.text, answers: own.answers, advice: own.advice, choices: own.choices }
        : null,
      piles: viewOfPiles(lying, viewer),
      ...('layout' in furniture
        ? { ...furniture, seating: null }
        : { ...furniture, layout: seatTable(furniture.seating, viewer), upright: null }),
      standings,
      ...captions,
      version: this.#version,
      memory: (viewer !== 'spectator' && this.#memory?.[viewer]) || [],
    };
  }

  /** A table that can't be drawn fails the move that made it, and not some later look at it. */
  protected override stopped(status: Status): void {
    this.#table = this.#seen = undefined;
    if (status !== 'waiting' && status !== 'done') return;
    const { lying: piles } = this.#read();
    const askings = this.#questions().map(({ asking }) => asking);
    const memory = this.#memory;
    if (!memory || (memory[0]?.length ?? 0) > LONGEST_MEMORY) return;
    const stop = {
      game: this.#game,
      seats: this.players.length,
      faces: this.#faces,
      piles,
      askings,
      news: this.#news,
    };
    const { by = -1, pick = null, sights = [] } = this.#move ?? {};
    this.#memory = this.players.map((_, seat) => [
      ...(memory[seat] ?? []),
      writeMoment(momentOf(stop, seat, by, pick), sights[seat] ?? new Map()),
    ]);
  }

  get #game(): Heap | undefined {
    return (insidesOf(this).processor.kept.get('_table') as Heap | null) ?? undefined;
  }

  #read(): Table {
    return (this.#table ??= this.#checked(() => new Table(this.#game, this.players.length, this.#faces)));
  }

  #questions(): readonly SeenQuestion[] {
    return (this.#seen ??= this.#checked(() =>
      askingsOf(insidesOf(this), this.players.length).map(
        (asking) => new SeenQuestion(asking, this.#read(), this.#faces),
      ),
    ));
  }

  #checked<T>(read: () => T): T {
    try {
      return read();
    } catch (cause) {
      throw cause instanceof RunError ? cause : new RunError((cause as Error).message, this.stack, { cause });
    }
  }
}
