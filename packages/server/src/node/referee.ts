import type { Level, MatchRecord, Seat, Turn } from '@parlour/core';
import { availableParallelism } from 'node:os';
import { Refusal } from '@parlour/client/internal';
import type { Dealing, Decision, gameTasks, Scene, Told } from './game-tasks.js';
import { MOVES_TOLD, type Sight } from './scenery.js';
import { ThreadPool } from './thread-pool.js';

const TURNS_AT_ONCE = 500;
const WAYPOINT_GAP = 56;
const LEAST_THINKING_TIME = 5;
/** These errors' messages are written for players. Any other might name a hidden card. */
const FOR_PLAYERS = ['Refusal', 'IllegalMove', 'SaveError'];

type Tasks = typeof gameTasks;

/** A match as it stands after some moves. It never changes, so the next can be worked out before it is stored. */
export interface Position extends Omit<Scene, 'seen'> {
  readonly number: number;
  readonly state: Uint8Array;
  /** For each seat that may move, the position since which it has had this same decision. */
  readonly askedSince: ReadonlyMap<Seat, number>;
  /** One or two states from the latest moves, the oldest first. A bot is told what its seat has seen since. */
  readonly waypoints: readonly { readonly number: number; readonly state: Uint8Array }[];
}

/** A position, and what is to be shown of it. */
export interface Reached extends Sight {
  readonly position: Position;
}

/** `before` holds the decisions that were open before the latest move, but for the one that it made. */
function reach(
  number: number,
  state: Uint8Array,
  { seen, ...scene }: Scene,
  told: readonly Told[],
  before?: Pick<Position, 'decisions' | 'askedSince' | 'waypoints'>,
): Reached {
  const since = ({ seat, offer }: Decision): number =>
    before?.decisions.some((old) => old.seat === seat && old.offer === offer)
      ? before.askedSince.get(seat)!
      : number;
  const askedSince = new Map(scene.decisions.map((decision) => [decision.seat, since(decision)]));
  const kept = before?.waypoints ?? [];
  const isDue = kept.length === 0 || number - kept.at(-1)!.number >= WAYPOINT_GAP;
  const waypoints = isDue ? [...kept.slice(-1), { number, state }] : kept;
  return { position: { ...scene, number, state, askedSince, waypoints }, seen, told };
}

export interface GameThreads {
  readonly rules: ThreadPool;
  readonly bots: ThreadPool;
}

export function startGameThreads(plugins: string, moveSeconds: number): GameThreads {
  const file = new URL('./game-worker.js', import.meta.url);
  const cores = availableParallelism();
  const timeLimit = 1000 * moveSeconds;
  // Two keep up with the thread that serves, and one goes on when a game holds the other.
  const rules = new ThreadPool({
    ...{ file, workerData: { plugins, hasBots: false }, size: 2 },
    ...{ depth: 32, heldAfter: 50, slowAfter: 500, timeLimit, niceness: 0 },
  });
  const bots = new ThreadPool({
    ...{ file, workerData: { plugins, hasBots: true }, size: Math.max(1, cores - 1) },
    ...{ depth: 1, heldAfter: 300, slowAfter: 1500, timeLimit: 4 * timeLimit, niceness: 5 },
  });
  rules.warm();
  return { rules, bots };
}

/** One table's game, which runs in other threads. What the rules don't allow is rejected with a `Refusal`. */
export class Referee {
  readonly #threads: GameThreads;
  readonly #table: string;
  readonly #game: string;

  constructor(threads: GameThreads, table: string, game: string) {
    [this.#threads, this.#table, this.#game] = [threads, table, game];
  }

  deal(setup: Dealing): Promise<MatchRecord> {
    return this.#run('deal', setup);
  }

  /** Gives the record too if it is of an earlier version of the game, and had to be rewritten. */
  async replay(record: MatchRecord): Promise<Reached & { upgraded: MatchRecord | undefined }> {
    const begun = await this.#run('begin', record);
    const { seed, seats, moves } = begun.upgraded ?? record;
    const goal = { seed, seats, end: moves.length, tellFrom: moves.length - MOVES_TOLD };
    const told: Told[] = [];
    for (let state = begun.state, position = 0; ;) {
      const turns = moves.slice(position, position + TURNS_AT_ONCE);
      const reached = await this.#run('advance', { ...goal, state, position, turns });
      ({ state, position } = reached);
      told.push(...reached.told);
      if (reached.scene) return { upgraded: begun.upgraded, ...reach(position, state, reached.scene, told) };
    }
  }

  async play(
    { seed, seats }: MatchRecord,
    from: Position,
    turn: Turn,
    isFromClient: boolean,
  ): Promise<Reached & { move: unknown }> {
    const number = from.number + 1;
    const { state, told, scene, move } = await this.#run('advance', {
      seed,
      seats,
      state: from.state,
      position: from.number,
      turns: [turn],
      end: number,
      tellFrom: 0,
      isFromClient,
    });
    const decisions = from.decisions.filter(({ seat }) => seat !== turn[0]);
    return { ...reach(number, state, scene!, told, { ...from, decisions }), move };
  }

  /** When many bots wait, each thinks for less time, and is not told of earlier moves. */
  think(
    { seed, moves }: MatchRecord,
    position: Position,
    seat: Seat,
    allowed: number,
    level?: Level,
  ): Promise<unknown> {
    const { bots } = this.#threads;
    const { state, number, waypoints } = position;
    const past = { ...waypoints[0]!, seed, turns: moves.slice(waypoints[0]!.number, number) };
    const time = Math.max(LEAST_THINKING_TIME, allowed / (1 + bots.backlog));
    return this.#run('think', { state, seat, time, level, past: bots.backlog > 1 ? undefined : past }, bots);
  }

  /** The number of the position before the seat's latest move. */
  takeBack(record: MatchRecord, seat: Seat): Promise<number> {
    return this.#run('takeBack', { record, seat });
  }

  async #run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[1],
    pool = this.#threads.rules,
  ): Promise<ReturnType<Tasks[Name]>> {
    try {
      return (await pool.run(this.#table, [name, this.#game, input])) as ReturnType<Tasks[Name]>;
    } catch (cause) {
      const { name, message } = cause as Error;
      throw FOR_PLAYERS.includes(name) ? new Refusal(message) : cause;
    }
  }
}
