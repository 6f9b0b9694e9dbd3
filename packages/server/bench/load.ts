import { readFileSync } from 'node:fs';

export const TABLES = 500;
export const SEATS = [0, 1, 2, 3];
export const HEARTS = { target: 100 };
const WARM_UP_SECONDS = 5;
const SECONDS = 30;

/** Makes one move at a table, and resolves when the mover has the answer. */
export type Mover = () => Promise<unknown>;

export interface Load {
  readonly movesPerSecond: number;
  readonly median: number;
  readonly percentile99: number;
  readonly peakMegabytes: number;
}

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** Opens the tables, and has each make a move every second, spread evenly over that second. */
export async function applyLoad(pid: number, openTable: () => Promise<Mover>): Promise<Load> {
  const movers: Mover[] = [];
  while (movers.length < TABLES) movers.push(...(await Promise.all(Array.from({ length: 10 }, openTable))));

  const start = performance.now() + 1000;
  const delays: number[] = [];
  await Promise.all(
    movers.map(async (move, table) => {
      for (let second = 0; second < WARM_UP_SECONDS + SECONDS; second++) {
        // Timed from when it was due, so that a server which falls behind can't hide its queue.
        const due = start + 1000 * (second + table / TABLES);
        await pause(due - performance.now());
        await move();
        if (second >= WARM_UP_SECONDS) delays.push(performance.now() - due);
      }
    }),
  );
  delays.sort((a, b) => a - b);
  return {
    movesPerSecond: delays.length / ((performance.now() - start) / 1000 - WARM_UP_SECONDS),
    median: delays[delays.length >> 1]!,
    percentile99: delays[Math.floor(delays.length * 0.99)]!,
    peakMegabytes:
      (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6,
  };
}
