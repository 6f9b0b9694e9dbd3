import type { GameEntry, ToolProps } from '@parlour/core';
import { playtest, type Helper, type Report, type Settings } from '@parlour/lab';

/** Milliseconds between redrawings of a report that is still growing. */
const REDRAW_GAP = 400;

/** The latest playtest, as Svelte state. Starting another stops the one before. */
export class Run {
  report = $state.raw<Report>();
  /** Undefined when none is under way. */
  done = $state<number>();
  fault = $state('');
  #stopping: AbortController | undefined;

  async start(entry: GameEntry, settings: Settings, worker: ToolProps['worker']): Promise<void> {
    this.stop();
    const stopping = (this.#stopping = new AbortController());
    const helpers =
      worker && Array.from({ length: navigator.hardwareConcurrency || 2 }, (): Helper => worker());
    let drawn = 0;
    const onprogress = (done: number, report: () => Report): void => {
      if (stopping.signal.aborted) return;
      this.done = done;
      if (performance.now() > drawn + REDRAW_GAP) [this.report, drawn] = [report(), performance.now()];
    };
    [this.done, this.fault] = [0, ''];
    try {
      const report = await playtest(entry, { ...settings, helpers, onprogress, signal: stopping.signal });
      if (this.#stopping === stopping) [this.report, this.done] = [report, undefined];
    } catch (error) {
      if (this.#stopping === stopping) [this.fault, this.done] = [(error as Error).message, undefined];
    }
  }

  stop(): void {
    this.#stopping?.abort();
  }
}
