// Only Linux gives each thread a priority of its own. A thread that has given way can't win its priority back.
import { execFile } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { setPriority } from 'node:os';

/** The id by which the system knows the calling thread. */
export const ownSystemId = (): number | undefined =>
  process.platform === 'linux' ? Number(readlinkSync('/proc/thread-self').split('/').at(-1)) : undefined;

export function giveWay(systemId: number | undefined, niceness: number): void {
  try {
    if (systemId !== undefined && niceness > 0) setPriority(systemId, niceness);
  } catch {
    // The thread has just ended, or the whole process is nicer than that already.
  }
}

/**
 * However nice a spinning thread is, the kernel sees its core as taken, and crowds the other threads onto the rest.
 * In the idle class it leaves the core free. Node has no call for that; without `chrt`, the thread just stays nice.
 */
export function runOnlyWhenIdle(systemId: number | undefined): void {
  if (systemId !== undefined) execFile('chrt', ['--idle', '--pid', '0', `${systemId}`], () => {});
}
