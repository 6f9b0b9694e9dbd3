import { swapped } from './board.js';

/** The blank's steps, in the order that the search tries them: up, left, right, down. The opposite of `way` is 3 − `way`. */
export const WAYS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

const GRID = 7;

interface Walk {
  readonly steps: string;
  /** A grid of distinct letters with the blank starting in its middle, after the walk. */
  readonly tiles: string;
  readonly x: number;
  readonly y: number;
  /** How far it has reached left, up, right and down. */
  readonly reach: readonly number[];
}

/** The walks of the blank that end just as an earlier one does, which needs no more room (Taylor and Korf, 1993). */
function findDetours(longest: number): Set<string> {
  const detours = new Set(['03', '30', '12', '21']);
  const middle = GRID >> 1;
  const tiles = String.fromCharCode(...Array(GRID * GRID).keys());
  const start: Walk = { steps: '', tiles, x: middle, y: middle, reach: [0, 0, 0, 0] };
  const firstWalks = new Map([[tiles, [start]]]);
  const queue = [start];
  for (const walk of queue) {
    if (walk.steps.length === longest) break;
    WAYS.forEach(([dx, dy], way) => {
      const [x, y, steps] = [walk.x + dx, walk.y + dy, walk.steps + way];
      const reach = [middle - x, middle - y, x - middle, y - middle].map((far, side) =>
        Math.max(far, walk.reach[side]!),
      );
      if (reach[0]! + reach[2]! > 3 || reach[1]! + reach[3]! > 3) return;
      for (let from = 0; from < steps.length - 1; from++) if (detours.has(steps.slice(from))) return;

      const tiles = swapped(walk.tiles, walk.y * GRID + walk.x, y * GRID + x);
      const earlier = firstWalks.get(tiles) ?? [];
      if (earlier.some((other) => other.reach.every((far, side) => far <= reach[side]!)))
        return void detours.add(steps);
      queue.push({ steps, tiles, x, y, reach });
      firstWalks.set(tiles, [...earlier, queue.at(-1)!]);
    });
  }
  return detours;
}

/** A machine that reads the blank's steps. `machine[4 * state + way]` is the next state, or -1 once a detour is complete. */
export function detourMachine(longest: number): Int16Array {
  const detours = findDetours(longest);
  const states = new Map([['', 0]]);
  for (const steps of detours) {
    for (let end = 1; end < steps.length; end++)
      states.set(steps.slice(0, end), states.get(steps.slice(0, end)) ?? states.size);
  }
  const machine = new Int16Array(4 * states.size);
  for (const [steps, state] of states) {
    for (let way = 0; way < 4; way++) {
      const endings = Array.from({ length: steps.length + 2 }, (_, from) => (steps + way).slice(from));
      machine[4 * state + way] = endings.some((ending) => detours.has(ending))
        ? -1
        : states.get(endings.find((ending) => states.has(ending))!)!;
    }
  }
  return machine;
}
