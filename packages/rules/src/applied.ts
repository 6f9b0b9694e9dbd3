import { affects } from './chaining.js';
import type { Circles, Effect } from './effects.js';
import type { Path } from './reads.js';

interface Application {
  /** Times are counted in branches run. */
  readonly first: number;
  /** When each of its statements last ran, where that was not at `first`. */
  readonly latest: number[];
}

/** What one run has applied so far, so that it applies nothing twice. */
export class Applied {
  #time = 0;
  readonly #branches = new Map<object, Application>();
  /** Values that were derived again, which wiped out what had been built on them since they first were. */
  readonly #resets = new Map<string, { target: Path; first: number; latest: number }>();

  has(branch: object): boolean {
    return this.#branches.has(branch);
  }

  /** Which statements of a branch that has run are to run again. */
  due(branch: object, effects: readonly Effect[], circles: () => Circles): boolean[] {
    const { first, latest } = this.#branches.get(branch)!;
    const wasReset = (path: Path, time: number): boolean =>
      [...this.#resets.values()].some(
        (reset) => reset.first < time && time < reset.latest && affects(reset.target, path),
      );
    return effects.map((effect, at) => {
      if (effect.kind === 'derives') return !circles().has(effect);
      return effect.kind === 'builds' && effect.basis.every((path) => wasReset(path, latest[at] ?? first));
    });
  }

  noteFirst(branch: object): void {
    this.#branches.set(branch, { first: ++this.#time, latest: [] });
  }

  /** `tested` is what the rule's condition reads. A rule that tests a value and sets it, as a cap does, resets nothing. */
  noteAgain(
    branch: object,
    effects: readonly Effect[],
    due: readonly boolean[],
    tested: readonly Path[],
  ): void {
    const { first, latest } = this.#branches.get(branch)!;
    const time = ++this.#time;
    effects.forEach((effect, at) => {
      if (!due[at]) return;
      latest[at] = time;
      if (effect.kind !== 'derives' || effect.keepsOld || tested.some((path) => affects(effect.target, path)))
        return;
      this.#resets.set(effect.target.join(), { target: effect.target, first, latest: time });
    });
  }
}
