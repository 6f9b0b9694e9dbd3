import type { Point } from '@cards/layout';
import type { Target } from './targets.js';

export type LookedBy = 'hover' | 'press' | 'key';

const DELAYS = { hover: 350, press: 420 };
const SLIP = 10;

/** Tells a look at a card, by a long press or a resting mouse, from a touch that plays it. */
export class Looking {
  readonly #report: (target: Target | undefined, by: LookedBy) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pressedAt: Point | undefined;
  #by: LookedBy | undefined;

  constructor(report: (target: Target | undefined, by: LookedBy) => void) {
    this.#report = report;
  }

  get isPressed(): boolean {
    return this.#by === 'press';
  }

  begin(target: Target, by: 'hover' | 'press', at?: Point): void {
    this.end();
    this.#pressedAt = at && { x: at.x, y: at.y };
    this.#timer = setTimeout(() => this.#report(target, (this.#by = by)), DELAYS[by]);
  }

  /** A press that travels is a drag. */
  move({ x, y }: Point): void {
    const from = this.#pressedAt;
    if (from && !this.#by && Math.hypot(x - from.x, y - from.y) > SLIP) this.end();
  }

  toggle(target: Target): void {
    if (this.#by) this.end();
    else this.#report(target, (this.#by = 'key'));
  }

  end(): void {
    clearTimeout(this.#timer);
    const by = this.#by;
    this.#by = this.#pressedAt = undefined;
    if (by) this.#report(undefined, by);
  }
}
