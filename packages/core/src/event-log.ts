import type { GameEvent, Step, Viewer } from './game.js';
import type { Match } from './match.js';
import type { LoggedEvent } from './snapshot.js';

const MOVES_KEPT = 300;
const NONE: readonly GameEvent[] = [];

/** A match's events for each viewer, worked out from its record when they are first wanted. */
export class EventLog {
  readonly #match: Match;
  /** By the position that the move led to. */
  readonly #known = new Map<Viewer, Map<number, readonly GameEvent[]>>();
  #latest: { readonly position: number; readonly step: Step } | undefined;

  constructor(match: Match) {
    this.#match = match;
  }

  /** Call after each move, which may have replaced moves that were undone. */
  add(step: Step): void {
    const { position } = this.#match;
    this.#latest = { position, step };
    for (const known of this.#known.values()) {
      known.delete(position);
      known.delete(position - MOVES_KEPT);
    }
  }

  since(viewer: Viewer, from: number): LoggedEvent[] {
    const match = this.#match;
    const end = match.position;
    const log: LoggedEvent[] = [];
    if (!match.game.events) return log;
    try {
      for (let position = Math.max(0, from, end - MOVES_KEPT) + 1; position <= end; position++) {
        for (const event of this.#at(viewer, position)) log.push({ position, event });
      }
    } finally {
      match.seek(end);
    }
    return log;
  }

  #at(viewer: Viewer, position: number): readonly GameEvent[] {
    let known = this.#known.get(viewer);
    if (!known) this.#known.set(viewer, (known = new Map()));
    if (!known.has(position))
      known.set(position, this.#match.game.events?.(this.#stepTo(position), viewer) ?? NONE);
    return known.get(position)!;
  }

  #stepTo(position: number): Step {
    if (this.#latest?.position === position) return this.#latest.step;
    const match = this.#match;
    match.seek(position - 1);
    const before = match.state;
    match.seek(position);
    const [seat, move] = match.turns[position - 1]!;
    return { before, seat, move, after: match.state };
  }
}
