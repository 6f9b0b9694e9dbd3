import type { Experiment } from './experiment.js';
import { playDeals } from './play-deals.js';
import type { Steps } from './play-match.js';
import type { Played } from './settings.js';
import type { Tally } from './tally.js';

/** Plays batches of deals, one at a time, here or on another thread. */
export interface Runner {
  /** `onlife` is told of the deal that is being played, at least once a second. */
  play(from: number, to: number, onlife: (deal: number) => void): Promise<Tally[]>;
  stop(): void;
}

/** Milliseconds of work between pauses, in which a page can be drawn or a signal heard. */
const SLICE = 40;

/** Runs steps to their end with no pause. */
export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (step.value) throw new TypeError('A bot is asynchronous, so use playtest in place of playtestSync');
  }
}

/** A runner for this thread. With `pauses`, it lets other work in. */
export function runnerHere(
  experiment: Experiment,
  pauses: boolean,
  onmatch?: (played: Played) => void,
): Runner {
  let isStopped = false;
  return {
    async play(from, to, onlife) {
      let deal = from;
      const steps = playDeals(experiment, from, to, { onmatch, ondeal: (next) => onlife((deal = next)) });
      let [step, due] = [steps.next(), performance.now() + SLICE];
      while (!step.done) {
        if (performance.now() > due) {
          onlife(deal);
          if (pauses) await new Promise((resume) => setTimeout(resume));
          due = performance.now() + SLICE;
        }
        if (isStopped) throw new DOMException('The playtest was stopped', 'AbortError');
        step = step.value
          ? await step.value.then(
              (move) => steps.next(move),
              (error) => steps.throw(error),
            )
          : steps.next();
      }
      return step.value;
    },
    stop: () => (isStopped = true),
  };
}
