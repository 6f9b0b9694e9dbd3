import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

export const TABLES = 500;
export const SEATS = [0, 1, 2, 3];
export const HEARTS = { target: 100 };
const MOVES_IN_A_DEAL = 56;
const TICKS_A_SECOND = 100;

/** Makes one move at a table, and resolves when the mover has the answer. */
export type Mover = () => Promise<unknown>;

export interface Load {
  readonly movesPerSecond: number;
  readonly median: number;
  readonly percentile99: number;
  readonly peakMegabytes: number;
  /** Milliseconds of processor time for each move: in all of the server, on its serving thread, and in the clients. */
  readonly cost: Readonly<Record<'server' | 'serving' | 'clients', number>>;
}

/** Each is played to its own point of the deal, or all would score and shuffle in the same second. */
export async function openTables(
  movers: Mover[],
  count: number,
  openTable: () => Promise<Mover>,
): Promise<Mover[]> {
  async function openAt(table: number): Promise<Mover> {
    const move = await openTable();
    for (let made = 0; made < table % MOVES_IN_A_DEAL; made++) await move();
    return move;
  }
  while (movers.length < count)
    movers.push(...(await Promise.all(Array.from({ length: 25 }, (_, at) => openAt(movers.length + at)))));
  return movers.slice(0, count);
}

function processorTime(task: string): number {
  const [user, system] = readFileSync(`/proc/${task}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11);
  return (1000 * (Number(user) + Number(system))) / TICKS_A_SECOND;
}

/** Has each table make a move every second, spread evenly over that second. */
export async function applyLoad(
  pid: number,
  movers: readonly Mover[],
  { warmUp = 5, seconds = 30 } = {},
): Promise<Load> {
  const start = performance.now() + 200;
  const readClocks = (): number[] => [`${pid}`, `${pid}/task/${pid}`, 'self'].map(processorTime);
  const before = pause(200 + 1000 * warmUp).then(readClocks);
  const delays: number[] = [];
  await Promise.all(
    movers.map(async (move, table) => {
      for (let second = 0; second < warmUp + seconds; second++) {
        // Timed from when it was due, so that a server which falls behind can't hide its queue.
        const due = start + 1000 * (second + table / movers.length);
        await pause(Math.max(0, due - performance.now()));
        await move();
        if (second >= warmUp) delays.push(performance.now() - due);
      }
    }),
  );
  const started = await before;
  const [server, serving, clients] = readClocks().map(
    (time, index) => (time - started[index]!) / delays.length,
  );
  delays.sort((a, b) => a - b);
  return {
    movesPerSecond: delays.length / ((performance.now() - start) / 1000 - warmUp),
    median: delays[delays.length >> 1]!,
    percentile99: delays[Math.floor(delays.length * 0.99)]!,
    peakMegabytes:
      (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6,
    cost: { server: server!, serving: serving!, clients: clients! },
  };
}
