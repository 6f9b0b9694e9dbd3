import type { Problem, SpokeMove } from '@cards/spoke';
import { wasStopped, WorkerTask } from '@parlour/core/worker';
import type { Deal, Picture, Session, Variable } from './session.js';

/** The page's side of a `Session`. */
export class Runner {
  picture = $state.raw<Picture>();
  problems = $state.raw<readonly Problem[]>([]);
  /** A fault of the worker itself, not of the program. */
  fault = $state('');
  #pending = $state(0);
  /** Goes up when the game is put away, so that a late picture of it is not shown. */
  #round = 0;
  readonly #session = new WorkerTask<Session>(
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- a bundler finds a worker by exactly this form
    () => new Worker(new URL('./session.worker.js', import.meta.url), { type: 'module' }),
  );

  get isBusy(): boolean {
    return this.#pending > 0;
  }

  start(deal: Deal): void {
    void this.#show(this.#session.call('start', deal), true);
  }

  clear(): void {
    this.#round++;
    [this.picture, this.problems] = [undefined, []];
    this.#session.call('clear').catch((error) => this.#report(error));
  }

  answer(move: SpokeMove): void {
    void this.#show(this.#session.call('answer', move));
  }

  think(seat: number, isHurried: boolean): void {
    void this.#show(this.#session.call('think', seat, isHurried));
  }

  go(how: Parameters<Session['go']>[0]): void {
    void this.#show(this.#session.call('go', how));
  }

  setBreakpoints(lines: readonly number[]): void {
    this.#session.call('setBreakpoints', lines).catch((error) => this.#report(error));
  }

  inspect(level: number, path: readonly string[]): Promise<Variable[]> {
    return this.#session.call('inspect', level, path).catch((error) => {
      this.#report(error);
      return [];
    });
  }

  close(): void {
    this.#session.stop();
  }

  #report(error: unknown): void {
    if (!wasStopped(error))
      this.fault = `Programs can’t be run: ${(error as Error).message}. Reload the page.`;
  }

  async #show(coming: Promise<Picture | readonly Problem[]>, hasCompiled = false): Promise<void> {
    this.#pending++;
    const round = this.#round;
    try {
      const result = await coming;
      if (round !== this.#round) return;
      if (hasCompiled) this.problems = 'status' in result ? [] : result;
      if ('status' in result) this.picture = result;
      this.fault = '';
    } catch (error) {
      this.#report(error);
    } finally {
      this.#pending--;
    }
  }
}
