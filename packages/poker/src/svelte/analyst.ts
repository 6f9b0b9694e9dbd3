import { wrap, type Remote } from 'comlink';
import type { Analyst } from './analyst.worker.js';

/** A worker for sums that would make the page stutter. `stop` also abandons what it is doing. */
export function startAnalyst(): { analyst: Remote<Analyst>; stop: () => void } {
  const worker = new Worker(new URL('./analyst.worker.js', import.meta.url), { type: 'module' });
  return { analyst: wrap<Analyst>(worker), stop: () => worker.terminate() };
}
