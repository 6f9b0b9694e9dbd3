import { packLink } from '@parlour/core/internal';
import type { Experiment } from './experiment.js';
import { faultAtDeal, seedOf } from './play-match.js';
import { reportOf, type Report, type Results } from './report.js';
import type { Runner } from './runner.js';
import { addFault, addTally, emptyTally, type Tally } from './tally.js';

export interface Watching {
  /** Stops the run, which then gives the report so far. */
  readonly signal?: AbortSignal | undefined;
  /** Called after each batch with the share that is done. `report` gives the figures so far. */
  readonly onprogress?: ((done: number, report: () => Report) => void) | undefined;
  /** A thread that is silent for this many seconds is stuck in a move, and ends the run. Default 30. */
  readonly stallSeconds?: number | undefined;
}

export const talliesFor = ({ variants }: Experiment): Tally[] =>
  Array.from({ length: variants[1] ? 3 : 1 }, emptyTally);

/** Sums are added batch by batch in order, and the batches depend only on the settings. So threads change nothing. */
export const batchSizeOf = ({ deals }: Experiment): number => Math.min(100, Math.ceil(deals / 200));

async function withLinks<Part extends Results>(results: Part, game: string): Promise<Part> {
  const faults = results.faults.map(async (fault) => {
    const packed = await packLink(JSON.stringify(fault.record)).catch(() => undefined);
    return {
      ...fault,
      link: `#/${game}?${packed ? `match=${packed}` : `seed=${encodeURIComponent(fault.seed)}`}`,
    };
  });
  return { ...results, faults: await Promise.all(faults) };
}

/** Shares an experiment's deals among runners, and stops them at the end. */
export async function conduct(
  experiment: Experiment,
  runners: readonly Runner[],
  { signal, onprogress, stallSeconds = 30 }: Watching,
): Promise<Report> {
  const [tallies, size] = [talliesFor(experiment), batchSizeOf(experiment)];
  const batches = Math.ceil(experiment.deals / size);
  const early = new Map<number, Tally[]>();
  let [next, added, isStopped] = [0, 0, signal?.aborted ?? false];

  function stop(): void {
    isStopped = true;
    for (const runner of runners) runner.stop();
  }
  function stall(deal: number): void {
    const message = `one move took over ${stallSeconds} seconds`;
    addFault(
      tallies[0]!,
      faultAtDeal('stall', message, experiment, experiment.variants[0], seedOf(experiment, deal)),
    );
    stop();
  }
  async function work(runner: Runner): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isPlaying = true;
    function onlife(deal: number): void {
      clearTimeout(timer);
      if (isPlaying) timer = setTimeout(stall, 1000 * stallSeconds, deal);
    }
    try {
      for (let batch = next++; batch < batches && !isStopped; batch = next++) {
        early.set(
          batch,
          await runner.play(batch * size, Math.min(experiment.deals, (batch + 1) * size), onlife),
        );
        for (; early.has(added); early.delete(added++))
          early.get(added)!.forEach((more, at) => addTally(tallies[at]!, more));
        onprogress?.(added / batches, () => reportOf(experiment, tallies, false));
      }
    } catch (error) {
      if (!isStopped) throw error;
    } finally {
      isPlaying = false;
      clearTimeout(timer);
    }
  }

  signal?.addEventListener('abort', stop);
  try {
    await Promise.all(runners.map(work));
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
  const report = await withLinks(reportOf(experiment, tallies, added === batches), experiment.id);
  return report.compared ? { ...report, compared: await withLinks(report.compared, experiment.id) } : report;
}
