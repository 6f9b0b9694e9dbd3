import type { Seat } from '@parlour/core';
import { AUTOMATIC_PACE, thinkingTimeAt, TurnClocks, type PendingMove } from '@parlour/core/internal';
import type { Clock } from '@parlour/client/internal';
import type { Decision } from './game-tasks.js';
import type { Position } from './referee.js';
import type { TableHost } from './table-host.js';

/**
 * Who moves for a seat: a bot; one that keeps the seat for a person who left it; a stand-in for a person whose time
 * ran out; a person with or without a connection; or a person who keeps nobody waiting.
 */
export type Mover = 'bot' | 'keeper' | 'stand-in' | 'present' | 'absent' | 'alone';

const DAY = 24 * 60 * 60 * 1000;
/** A quick table has this share of the time of a relaxed one. */
const QUICK_SHARE = 1 / 3;

export interface Timing {
  readonly clock: Clock;
  /** The date of the latest move, for a clock that runs on while the table is closed. */
  readonly movedAt: number;
  /** If so, only a player's time running out makes a move. */
  readonly areBotsHeld: boolean;
}

/** A move that has fallen due. */
export interface DueMove {
  readonly seat: Seat;
  /** To be tried in turn. None, if only the person may make this move. */
  readonly moves: readonly unknown[];
  readonly isTimeOut: boolean;
}

/** When each seat's move is made for it. Dropping the connection and coming back wins no time. */
export class SeatClocks {
  readonly #host: TableHost;
  readonly #think: (seat: Seat, time: number) => Promise<unknown>;
  readonly #clocks: TurnClocks;
  /** When each seat that may move was given its decision. */
  #since = new Map<Seat, number>();
  readonly #absentSince = new Map<Seat, number>();
  readonly #deadlines = new Map<Seat, number>();
  #movedAt = 0;

  constructor(
    host: TableHost,
    think: (seat: Seat, time: number) => Promise<unknown>,
    submit: (due: DueMove, isWanted: () => boolean) => void,
  ) {
    [this.#host, this.#think] = [host, think];
    this.#clocks = new TurnClocks((_seat, due, isWanted) => submit(due as DueMove, isWanted));
  }

  /** Gives a seat its whole time again, or with none, every seat. */
  restart(seat?: Seat): void {
    this.#movedAt = performance.now();
    if (seat === undefined) this.#since.clear();
    else this.#since.delete(seat);
  }

  timeLeft(seat: Seat): number | null {
    const deadline = this.#deadlines.get(seat);
    return deadline === undefined ? null : Math.max(0, Math.round(deadline - performance.now()));
  }

  stop(): void {
    this.#deadlines.clear();
    this.#clocks.set([]);
  }

  /** Stops the clocks, and forgets the time that has run. */
  pause(): void {
    this.stop();
    this.#since.clear();
    this.#absentSince.clear();
  }

  update(
    { decisions, pause }: Position,
    movers: readonly Mover[],
    { clock, movedAt, areBotsHeld }: Timing,
  ): void {
    const now = performance.now();
    this.#since = new Map(decisions.map(({ seat }) => [seat, this.#since.get(seat) ?? now]));
    this.#deadlines.clear();
    for (const [seat, mover] of movers.entries()) {
      if (mover !== 'absent') this.#absentSince.delete(seat);
      else if (!this.#absentSince.has(seat)) this.#absentSince.set(seat, now);
    }
    const wanted: PendingMove[] = [];
    for (const decision of decisions) {
      const { seat, automatic } = decision;
      const mover = movers[seat]!;
      const endOfDay = now + movedAt + DAY - Date.now();
      if (clock === 'daily' && mover === 'alone' && endOfDay > now && movers.includes('absent'))
        this.#deadlines.set(seat, endOfDay);
      // Time counts only while somebody is kept waiting.
      if (mover === 'alone' && automatic === undefined) this.#since.delete(seat);
      const since = this.#since.get(seat);
      const isBot = mover === 'bot' || mover === 'keeper' || mover === 'stand-in';
      const isTimeOut = !isBot && automatic === undefined;
      if (since === undefined || (!isTimeOut && areBotsHeld)) continue;
      if (isTimeOut && clock === 'none') continue;
      if (mover === 'stand-in' && decision.standIn.kind === 'wait') continue;

      let due = since + AUTOMATIC_PACE;
      if (isBot) due = this.#botTime(decision, since, pause);
      const isDaily = isTimeOut && clock === 'daily';
      if (isTimeOut)
        this.#deadlines.set(seat, (due = isDaily ? endOfDay : this.#deadline(seat, since, clock)));
      const time = thinkingTimeAt(isDaily ? DAY : due - since);
      const choose = async (): Promise<DueMove> => ({
        seat,
        isTimeOut,
        moves: isBot || isTimeOut ? await this.#movesFor(decision, mover, time) : [automatic],
      });
      wanted[seat] = {
        about: `${mover} ${isDaily ? `${since} ${movedAt}` : due}`,
        delay: due - now,
        lead: isBot ? time : 0,
        choose,
      };
    }
    this.#clocks.set(wanted);
  }

  async #movesFor(
    { seat, first, hasChoice, standIn }: Decision,
    mover: Mover,
    time: number,
  ): Promise<unknown[]> {
    if (mover !== 'bot' && standIn.kind === 'move') return [standIn.move];
    if (mover !== 'bot' && mover !== 'keeper' && standIn.kind === 'wait') return [];
    const chosen = hasChoice ? await this.#think(seat, time) : undefined;
    return chosen === undefined ? [first] : [chosen, first];
  }

  #botTime(decision: Decision, since: number, pause: number): number {
    const pace = this.#host.pace ?? decision.pace;
    return pause > 0 && this.#host.pace !== 0 ? Math.max(since, this.#movedAt + pause) + pace : since + pace;
  }

  #deadline(seat: Seat, since: number, clock: Clock): number {
    const { awaySeconds } = this.#host.limits;
    const turnSeconds = this.#host.limits.turnSeconds * (clock === 'quick' ? QUICK_SHARE : 1);
    const absentSince = this.#absentSince.get(seat);
    if (absentSince === undefined) return since + 1000 * turnSeconds;
    const latest = since + 1000 * Math.max(turnSeconds, awaySeconds);
    return Math.min(latest, Math.max(since, absentSince) + 1000 * awaySeconds);
  }
}
