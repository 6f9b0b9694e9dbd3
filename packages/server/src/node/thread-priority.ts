// Only Linux gives each thread a priority of its own. A thread that has given way can't win its priority back.
import { readlinkSync } from 'node:fs';
import { setPriority } from 'node:os';

/** The id by which the system knows the calling thread. */
export const ownSystemId = (): number | undefined =>
  process.platform === 'linux' ? Number(readlinkSync('/proc/thread-self').split('/').at(-1)) : undefined;

export function lowerPriority(systemId: number | undefined, niceness: number): void {
  try {
    if (systemId !== undefined && niceness > 0) setPriority(systemId, niceness);
  } catch {
    // The thread has just ended, or the whole process is nicer than that already.
  }
}
