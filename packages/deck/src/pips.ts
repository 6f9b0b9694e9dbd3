export interface SuitShape {
  /** About 100 units high, centred on the origin. Only absolute M, L, Q, C and single arcs, for `pipsPath`. */
  readonly path: string;
  readonly colour: string;
}

export const RED = 'var(--card-hearts, #c8202b)';
export const BLACK = 'var(--card-spades, #1a1a20)';

export const SUIT_SHAPES: ReadonlyMap<string, SuitShape> = new Map([
  [
    'c',
    {
      path: 'M-15-9A23 23 0 1 1 15-9A23 23 0 1 1 4 19Q5 39 17 50L-17 50Q-5 39-4 19A23 23 0 1 1-15-9Z',
      colour: 'var(--card-clubs, #1a1a20)',
    },
  ],
  [
    'd',
    { path: 'M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z', colour: 'var(--card-diamonds, #c8202b)' },
  ],
  [
    'h',
    {
      path: 'M0 49C-13 24-47 5-47-22-47-52-8-57 0-24 8-57 47-52 47-22 47 5 13 24 0 49Z',
      colour: RED,
    },
  ],
  [
    's',
    {
      path: 'M0-52C13-29 44-13 44 12 44 36 14 40 4 21Q5 40 17 50L-17 50Q-5 40-4 21C-14 40-44 36-44 12-44-13-13-29 0-52Z',
      colour: BLACK,
    },
  ],
]);

/** A negative size is upside down. */
export type Pip = readonly [x: number, y: number, size: number];

/** Pips as one path. A transform for each would slow every frame in which cards move. */
export function pipsPath({ path }: SuitShape, pips: readonly Pip[]): string {
  const placed = ([x, y, size]: Pip): string =>
    path.replace(/([A-Y])([^A-Z]+)/g, (_, command: string, list: string) => {
      const numbers = list.match(/-?\d+/g)!.map(Number);
      const arc = command === 'A' ? numbers.splice(0, 5) : [];
      const all = [
        ...arc.map((number, at) => (at < 2 ? number * Math.abs(size) : number)),
        ...numbers.map((number, at) => number * size + (at % 2 ? y : x)),
      ];
      return command + all.map((number) => Math.round(100 * number) / 100).join(' ');
    });
  return pips.map(placed).join('');
}

type Spot = readonly [x: number, y: number];

const sides = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [-40, y],
    [40, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);

/** Where the pips of each rank stand, from the centre of a 250 × 350 card. */
export const PIP_SPOTS: ReadonlyMap<string, readonly Spot[]> = new Map([
  ['2', middle(-102, 102)],
  ['3', middle(-102, 0, 102)],
  ['4', sides(-102, 102)],
  ['5', [...sides(-102, 102), ...middle(0)]],
  ['6', sides(-102, 0, 102)],
  ['7', [...sides(-102, 0, 102), ...middle(-51)]],
  ['8', [...sides(-102, 0, 102), ...middle(-51, 51)]],
  ['9', [...sides(-102, -34, 34, 102), ...middle(0)]],
  ['T', [...sides(-102, -34, 34, 102), ...middle(-68, 68)]],
]);
