import type { Ratio } from './ratio.js';
import type { Fault } from './settings.js';

/** A game that fails in a new way each time would else fill the memory. */
const MOST_FAULTS = 20;

/** All that some deals showed, as plain data whose size does not grow with their number. */
export interface Tally {
  matches: number;
  failed: number;
  shortest: number;
  longest: number;
  /** By the name of what was measured, such as `seat 0` or `taken mill`. */
  readonly ratios: Map<string, Ratio>;
  readonly faults: Fault[];
}

export const emptyTally = (): Tally => ({
  matches: 0,
  failed: 0,
  shortest: Infinity,
  longest: 0,
  ratios: new Map(),
  faults: [],
});

export function addRatio({ ratios }: Tally, name: string, ratio: Ratio): void {
  const sums = ratios.get(name);
  if (sums) ratio.forEach((part, at) => (sums[at]! += part));
  else ratios.set(name, [...ratio]);
}

export function addFault({ faults }: Tally, fault: Fault): void {
  const at = faults.findIndex(
    ({ kind, message }) => kind === fault.kind && (kind === 'leak' || message === fault.message),
  );
  if (at >= 0) faults[at] = { ...faults[at]!, count: faults[at]!.count + fault.count };
  else if (faults.length < MOST_FAULTS) faults.push(fault);
}

export function addTally(all: Tally, more: Tally): void {
  all.matches += more.matches;
  all.failed += more.failed;
  all.shortest = Math.min(all.shortest, more.shortest);
  all.longest = Math.max(all.longest, more.longest);
  for (const [name, ratio] of more.ratios) addRatio(all, name, ratio);
  for (const fault of more.faults) addFault(all, fault);
}
