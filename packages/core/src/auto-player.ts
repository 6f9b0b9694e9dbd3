import type { Level } from './bot.js';
import { paceOf, usualBot } from './catalogue.js';
import type { Seat } from './game.js';
import type { LiveOptions } from './live-options.js';
import type { Match } from './match.js';
import { createRandom } from './random.js';
import { situationOf } from './situation.js';
import type { Player } from './snapshot.js';
import { standInFor } from './stand-in.js';
import { AUTOMATIC_PACE, thinkingTimeAt, TurnClocks, type Pending } from './turn-clocks.js';

/** What the auto player needs of a live match. */
interface Host {
  /** Takes up what has happened elsewhere, which may make a move that is due stale. */
  catchUp(): void;
  /** Throws if the move is refused. */
  play(seat: Seat, move: unknown): void;
}

/** A bot's seed is drawn from the match's, which can't be worked out from it. */
function botSeedFor({ position, seed }: Match): string {
  const random = createRandom(`bot ${position} ${seed}`);
  return Array.from({ length: 4 }, () => random.uint32().toString(36)).join('-');
}

/** Makes the moves of a live match that nobody asks for: the bots', the automatic ones, and those after a time limit. */
export class AutoPlayer {
  /** Scales every pace and pause. */
  speed = 1;
  readonly #options: LiveOptions;
  readonly #host: Host;
  readonly #clocks = new TurnClocks((...due) => this.#playWhenDue(...due));
  /** For each seat, a number that changes whenever it has a new decision to make. */
  #decisions: number[] = [];
  #changes = 0;
  #match: Match | undefined;

  constructor(options: LiveOptions, host: Host) {
    [this.#options, this.#host] = [options, host];
  }

  /** Gives a seat its whole time again, or with none, every seat. */
  restart(seat?: Seat): void {
    if (seat === undefined) this.#decisions = [];
    else this.#decisions[seat] = ++this.#changes;
  }

  /** Runs a clock for each seat that may move. `pause` is the time that players need to take in the latest move. */
  update(match: Match, players: readonly Player[], pause: () => number): void {
    const { actors } = (this.#match = match);
    this.#clocks.set(
      players.map((player, seat) =>
        actors.includes(seat) ? this.#due(match, seat, player, pause) : undefined,
      ),
    );
  }

  stop(): void {
    this.#match = undefined;
    this.#clocks.set([]);
  }

  /** What will be done for a seat that may move, if its player does nothing. */
  #due(
    match: Match,
    seat: Seat,
    { kind, timeLimit, level }: Player,
    pauseOf: () => number,
  ): Pending | undefined {
    const { autoPlay, thinkingTime } = this.#options;
    const about = `${(this.#decisions[seat] ??= ++this.#changes)} ${kind} ${level} ${timeLimit} ${this.speed}`;
    if (kind === 'bot') {
      const pause = pauseOf();
      const delay = (paceOf(this.#options, match.moves(seat)) + pause) * this.speed;
      const lead = thinkingTime ?? thinkingTimeAt(delay);
      // A move by somebody else shows that the pause has been seen, and so starts the clock afresh.
      return { about: `${about} ${pause}`, delay, lead, choose: () => this.#think(match, seat, lead, level) };
    }
    const automatic = autoPlay?.(match.moves(seat));
    if (automatic !== undefined) return { about, delay: AUTOMATIC_PACE, lead: 0, choose: () => automatic };
    if (timeLimit === undefined) return undefined;

    const { game, state } = match;
    const standIn = standInFor(game, {
      view: match.view(seat),
      moves: match.moves(seat),
      choices: game.choices?.(state, seat),
      standings: game.standings?.(state),
    });
    if (standIn.kind === 'wait') return undefined;
    const time = thinkingTime ?? thinkingTimeAt(timeLimit);
    const choose = (): unknown => (standIn.kind === 'move' ? standIn.move : this.#think(match, seat, time));
    return { about, delay: timeLimit, lead: 0, choose };
  }

  async #think(match: Match, seat: Seat, time: number, level?: Level): Promise<unknown> {
    const { think, bot = usualBot(match.game), onerror } = this.#options;
    try {
      const seed = botSeedFor(match);
      return await (think
        ? think(situationOf(match, seat, { time, level, seed }))
        : bot(situationOf(match, seat, { time, level, random: createRandom(seed) })));
    } catch (error) {
      // Stopping a match stops its worker too, which is no failure.
      if (this.#match) onerror?.(error, seat);
      return undefined;
    }
  }

  #playWhenDue(seat: Seat, chosen: unknown, isWanted: () => boolean): void {
    const tryMove = (choose: () => unknown): boolean => {
      try {
        this.#host.play(seat, choose());
        return true;
      } catch (error) {
        this.#options.onerror?.(error, seat);
        return false;
      }
    };
    this.#host.catchUp();
    if (!isWanted()) return;
    if (chosen === undefined || !tryMove(() => chosen)) tryMove(() => this.#match!.moves(seat)[0]);
  }
}
