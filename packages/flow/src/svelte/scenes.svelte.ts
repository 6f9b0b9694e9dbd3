import type { PilesView } from '@cards/deck';
import type { GameEvent } from '@parlour/core';
import { untrack } from 'svelte';

/** An event that leaves the table on show as it then was. */
export interface SceneEvent extends GameEvent {
  readonly scene: { readonly piles: PilesView; readonly totals: readonly number[] };
}

const MOST_WAITING = 5;

export const hasScene = (event: GameEvent): event is SceneEvent => 'scene' in event;

/** The rules sweep a trick up at once. This keeps each such moment on show for its time, one after another. */
export class Scenes {
  #waiting = $state.raw<readonly SceneEvent[]>([]);
  readonly current = $derived(this.#waiting[0]);

  constructor(given: () => { events: readonly GameEvent[]; position: number; paused: boolean }) {
    let heard = untrack(given);
    const events = $derived(given().events);
    const position = $derived(given().position);
    $effect.pre(() => {
      const now = { ...heard, events, position };
      const isNext = position > heard.position;
      if (events !== heard.events || position !== heard.position) {
        this.#waiting = [...(isNext ? untrack(() => this.#waiting) : []), ...events.filter(hasScene)].slice(
          -MOST_WAITING,
        );
      }
      heard = now;
    });
    const isPaused = $derived(given().paused);
    $effect(() => {
      if (!this.current || isPaused) return;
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
