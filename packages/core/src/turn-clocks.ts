import type { Seat } from './game.js';

/** Milliseconds before an automatic move is made. */
export const AUTOMATIC_PACE = 110;

/** Milliseconds that a bot may think, when its move is due after this many. */
export const thinkingTimeAt = (delay: number): number => (delay < 200 ? 25 : 200);

/** A move that is to be made for a seat when some time has passed. */
export interface Pending {
  /** Names the decision. A clock runs on for as long as this stays the same. */
  readonly about: string;
  /** Milliseconds until the move is made. */
  readonly delay: number;
  /** How much of the delay's end may go on choosing it. */
  readonly lead: number;
  readonly choose: () => unknown;
}

/** The timers of a live match: one for each seat that a bot, a time limit or an automatic move will move for. */
export class TurnClocks {
  readonly #running = new Map<Seat, { readonly about: string; timer: ReturnType<typeof setTimeout> }>();
  readonly #submit: (seat: Seat, move: unknown, isWanted: () => boolean) => void;

  constructor(submit: (seat: Seat, move: unknown, isWanted: () => boolean) => void) {
    this.#submit = submit;
  }

  /** Starts and stops clocks until just these run, by seat. */
  set(wanted: readonly (Pending | undefined)[]): void {
    for (const [seat, { about, timer }] of this.#running) {
      if (wanted[seat]?.about === about) continue;
      clearTimeout(timer);
      this.#running.delete(seat);
    }
    wanted.forEach((pending, seat) => pending && !this.#running.has(seat) && this.#start(seat, pending));
  }

  // Thinking starts late, so that on a page's own thread it doesn't hold up the cards that are in the air.
  #start(seat: Seat, { about, delay, lead, choose }: Pending): void {
    const due = performance.now() + delay;
    const isWanted = (): boolean => this.#running.get(seat) === clock;
    const think = async (): Promise<void> => {
      const move = await choose();
      const left = due - performance.now();
      if (!isWanted()) return;
      if (left < 1) this.#submit(seat, move, isWanted);
      else clock.timer = setTimeout(() => this.#submit(seat, move, isWanted), left);
    };
    const clock = { about, timer: setTimeout(think, Math.max(0, delay - lead)) };
    this.#running.set(seat, clock);
  }
}
