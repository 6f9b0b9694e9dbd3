import type { Problem } from '@cards/spoke';
import { wrap, type Remote } from 'comlink';
import type { Deal, Picture, Session, Variable } from './session.js';

/** The page's side of a `Session`. */
export class Runner {
  picture = $state.raw<Picture>();
  problems = $state.raw<readonly Problem[]>([]);
  /** A fault of the worker itself, not of the program. */
  fault = $state('');
  #pending = $state(0);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- a bundler finds a worker by exactly this form
  readonly #worker = new Worker(new URL('./session.worker.js', import.meta.url), { type: 'module' });
  readonly #session: Remote<Session> = wrap(this.#worker);

  constructor() {
    this.#worker.onerror = () =>
      (this.fault = 'The worker that runs programs could not be started; reload the page.');
  }

  get isBusy(): boolean {
    return this.#pending > 0;
  }

  start(deal: Deal): void {
    void this.#show(this.#session.start(deal), true);
  }

  answer(index?: number): void {
    if (!this.isBusy) void this.#show(this.#session.answer(index));
  }

  go(how: Parameters<Session['go']>[0]): void {
    void this.#show(this.#session.go(how));
  }

  setBreakpoints(lines: readonly number[]): void {
    void this.#session.setBreakpoints(lines);
  }

  inspect(level: number, path: readonly string[]): Promise<Variable[]> {
    return this.#session.inspect(level, path);
  }

  close(): void {
    this.#worker.terminate();
  }

  async #show(coming: Promise<Picture | readonly Problem[]>, hasCompiled = false): Promise<void> {
    this.#pending++;
    try {
      const result = await coming;
      if (hasCompiled) this.problems = 'status' in result ? [] : result;
      if ('status' in result) this.picture = result;
      this.fault = '';
    } catch (error) {
      this.fault = (error as Error).message;
    } finally {
      this.#pending--;
    }
  }
}
