import type { Card } from '@cards/deck';
import type { TableView } from '@cards/flow';
import type { GameEvent } from '@parlour/core';
import { untrack } from 'svelte';

/** A line of a reckoning, which is its own `Words`. */
export interface Line {
  readonly phrase: string;
  readonly points?: number;
  readonly highlight?: readonly Card[];
  readonly seat?: number;
}

/** An event that leaves the table on show as it then was. */
export interface SceneEvent extends GameEvent {
  readonly scene: Pick<TableView, 'piles' | 'totals' | 'status' | 'notes' | 'dealer'> & Partial<TableView>;
  readonly lines?: readonly Line[];
}

interface Given {
  readonly events: readonly GameEvent[];
  readonly position: number;
  readonly paused: boolean;
  /** Whether somebody is there to press Continue. */
  readonly isAttended: boolean;
}

const MOST_WAITING = 8;

export const hasScene = (event: GameEvent): event is SceneEvent => 'scene' in event;
export const isReckoning = ({ kind, lines }: SceneEvent): boolean =>
  kind === 'deal-scored' || lines !== undefined;

/**
 * The rules sweep a trick up at once. This keeps each such moment on show for its time, one after another.
 * A reckoning stays until the player has read it.
 */
export class Scenes {
  #waiting = $state.raw<readonly SceneEvent[]>([]);
  readonly current = $derived(this.#waiting[0]);
  readonly hasReckoning = $derived(this.#waiting.some(isReckoning));

  constructor(given: () => Given) {
    let heard = untrack(given);
    // A board is made anew when the screen is passed on, and the move that passed it must still be seen.
    this.#waiting = heard.events.filter(hasScene);
    const events = $derived(given().events);
    const position = $derived(given().position);
    const isAttended = $derived(given().isAttended);
    const isPaused = $derived(given().paused);
    $effect.pre(() => {
      const now = { ...heard, events, position };
      if (events !== heard.events || position !== heard.position) {
        const kept = untrack(() => (position > heard.position && !isPaused ? this.#waiting : []));
        const all = [...kept, ...events.filter(hasScene)];
        this.#waiting = all.filter(
          (event, at) => at >= all.length - MOST_WAITING || (untrack(() => isAttended) && isReckoning(event)),
        );
      }
      heard = now;
    });
    $effect(() => {
      if (!this.current || isPaused || (isAttended && isReckoning(this.current))) return;
      const timer = setTimeout(this.skip, this.current.pause);
      return () => clearTimeout(timer);
    });
  }

  readonly skip = (): void => void (this.#waiting = this.#waiting.slice(1));
  readonly clear = (): void => void (this.#waiting = []);

  /** Shows an earlier moment again. */
  recall(event: SceneEvent, pause: number): void {
    this.#waiting = [{ ...event, pause }];
  }
}
