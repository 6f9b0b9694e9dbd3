// All that the server asks of a game. A task is given the state and keeps nothing, so any thread can take it.
import { createRandom, IllegalMove, Match } from '@parlour/core';
import {
  HISTORY_LENGTH,
  lastingOptions,
  situationOf,
  standInFor,
  type StandIn,
  readPlayerOptions,
  randomForMove,
  paceOf,
  upgradeRecord,
} from '@parlour/core/internal';
import type { AsyncBot, Game, GameEntry, Level, MatchRecord, Seat, Step, Turn, Viewer } from '@parlour/core';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { Refusal } from '@parlour/client/internal';
import { bareMove } from './bare-move.js';
import { inside } from './json-parts.js';
import { positionBeforeLatestMove } from './take-back.js';

/** A long replay lets other tables have the thread after this many milliseconds. */
const SLICE = 10;

export interface LoadedGame {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly bot: AsyncBot | undefined;
}

/** What a seat that may move has before it. */
export interface Decision {
  readonly seat: Seat;
  /** Its first listed move, and whether there is another. */
  readonly first: unknown;
  readonly hasChoice: boolean;
  /** The move to make for a person without asking. */
  readonly automatic: unknown;
  readonly pace: number;
  /** What may be done in the place of a person who is away. */
  readonly standIn: StandIn;
  /** A checksum of what is on offer, by which to tell that it is still the same decision. */
  readonly offer: number;
}

/** A position, worked out for everyone. */
export interface Scene {
  /** Fields of a `TableState` as JSON with no braces: for each seat, and last for spectators. */
  readonly seen: readonly string[];
  readonly decisions: readonly Decision[];
  /** Set once the match is over. */
  readonly winners: readonly Seat[] | undefined;
  readonly teams: readonly (readonly Seat[])[] | undefined;
  /** Milliseconds that players need to take in the latest move. */
  readonly pause: number;
}

/** A move's logged events as JSON with no brackets: one text if all see the same, or else as in `seen`. */
export type Told = string | readonly string[];

/** A table's first deal has the options that its host chose, and each later one those of the one before. */
export interface Dealing {
  readonly chosen?: Readonly<Record<string, unknown>>;
  readonly previous?: unknown;
  readonly seats: number | undefined;
}

export interface Run {
  readonly state: Uint8Array;
  readonly seed: string;
  readonly seats: number;
  readonly position: number;
  readonly turns: readonly Turn[];
  /** The position at which the scene is wanted, and the one after which events are. */
  readonly end: number;
  readonly tellFrom: number;
  readonly isFromClient?: boolean;
}

interface Thinking {
  readonly state: Uint8Array;
  readonly seat: Seat;
  readonly time: number;
  readonly level?: Level | undefined;
  /** An earlier state, and the moves since. */
  readonly past?: (Pick<Run, 'state' | 'seed' | 'turns'> & { readonly number: number }) | undefined;
}

function stepsOf(game: Game, { state, seed, turns, number }: NonNullable<Thinking['past']>): Step[] {
  let after = deserialize(state);
  const steps = turns.map(([seat, move], at): Step => {
    const before = after;
    after = game.play(before, seat, move, randomForMove(seed, number + at + 1));
    return { before, seat, move, after };
  });
  return steps.slice(-HISTORY_LENGTH);
}

const viewersOf = (seats: number): Viewer[] => [...Array(seats).keys(), 'spectator'];

function tell(game: Game, step: Step, position: number, seats: number): { told: Told; pause: number } {
  const events = viewersOf(seats).map((viewer) => game.events?.(step, viewer) ?? []);
  const texts = events.map((list) => inside(list.map((event) => ({ position, event }))));
  return {
    told: texts.every((text) => text === texts[0]) ? texts[0]! : texts,
    pause: events.at(-1)!.reduce((sum, { pause = 0 }) => sum + pause, 0),
  };
}

function sceneOf({ entry, game }: LoadedGame, state: unknown, seats: number, pause: number): Scene {
  const [actors, outcome, standings] = [game.actors(state), game.outcome(state), game.standings?.(state)];
  const shared = inside({ actors, outcome, standings });
  const decisions: Decision[] = [];
  const seen = viewersOf(seats).map((viewer) => {
    const seat = actors.find((actor) => actor === viewer);
    const moves = seat === undefined ? [] : game.moves(state, seat);
    const choices = game.choices && (seat === undefined ? [] : game.choices(state, seat));
    const [view, offered] = [game.view(state, viewer), inside({ moves, choices })];
    if (seat !== undefined) {
      const [automatic, pace] = [entry.autoPlay?.(moves), paceOf(entry, moves)];
      const standIn = standInFor(game, { view, moves, choices, standings });
      const hasChoice = moves.length > 1;
      decisions.push({ seat, first: moves[0], hasChoice, automatic, pace, standIn, offer: crc32(offered) });
    }
    return `${inside({ view }) || '"view":null'},${offered},${shared}`;
  });
  return { seen, decisions, winners: outcome?.winners, teams: standings?.teams, pause };
}

export const gameTasks = {
  deal(
    { entry, game }: LoadedGame,
    { chosen, previous, seats = entry.seats?.default }: Dealing,
  ): MatchRecord {
    try {
      // A client may set only the fields, since a game's other options may be costly or may fix the deal.
      const options = chosen
        ? { ...entry.defaults, ...readPlayerOptions(game, chosen) }
        : lastingOptions(game, previous);
      return new Match(game, { options, seats }).save();
    } catch (cause) {
      throw new Refusal((cause as Error).message, { cause });
    }
  },

  /** The state at the deal; and the record as this version of the game reads it, if that is another. */
  begin({ game }: LoadedGame, stored: MatchRecord): { state: Uint8Array; upgraded: MatchRecord | undefined } {
    if (stored.version < game.version && !game.migrate)
      throw new Refusal(
        'it was begun with an earlier version of its game, whose moves this version can’t read',
      );
    const record = upgradeRecord(stored, game);
    const upgraded = record === stored ? undefined : { ...record, version: game.version };
    return { state: serialize(new Match(game, { revision: 0, ...record }).state), upgraded };
  },

  /** Plays as many of the turns as fit in a slice of time, and at least one. */
  advance(
    loaded: LoadedGame,
    run: Run,
  ): { state: Uint8Array; position: number; told: Told[]; scene?: Scene; move: unknown } {
    const { entry, game } = loaded;
    const { seed, seats } = run;
    const stop = performance.now() + SLICE;
    const told: Told[] = [];
    let [state, position, pause] = [deserialize(run.state), run.position, 0];
    let move: unknown;
    for (const [seat, given] of run.turns) {
      move = given;
      if (run.isFromClient && entry.isLocalOnly?.(move)) throw new Refusal('That move can’t be made online');
      if (!game.actors(state).includes(seat))
        throw new IllegalMove(game.outcome(state) ? 'The game is over' : 'It is not your turn');
      const before = state;
      const number = ++position;
      const play = (one: unknown): unknown => game.play(before, seat, one, randomForMove(seed, number));
      state = play(move);
      if (run.isFromClient) move = bareMove(game, { before, seat, move, after: state }, play);
      if (move !== given) state = play(move);
      if (position > run.tellFrom) {
        const news = tell(game, { before, seat, move, after: state }, position, seats);
        told.push(news.told);
        pause = news.pause;
      }
      if (performance.now() > stop) break;
    }
    const scene = position === run.end ? sceneOf(loaded, state, seats, pause) : undefined;
    return { state: serialize(state), position, told, scene, move };
  },

  think({ game, bot }: LoadedGame, { state, seat, time, level, past }: Thinking): unknown {
    const position = {
      game,
      state: deserialize(state),
      get recent() {
        return past ? stepsOf(game, past) : [];
      },
    };
    return bot!(situationOf(position, seat, { time, level, random: createRandom() }));
  },

  takeBack({ entry, game }: LoadedGame, { record, seat }: { record: MatchRecord; seat: Seat }): number {
    return positionBeforeLatestMove(Match.load(game, record), seat, entry.isAutomatic);
  },
};
