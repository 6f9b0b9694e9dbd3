export interface SuitShape {
  /** About 100 units high, centred on the origin. */
  readonly path: string;
  readonly colour: string;
}

export const RED = 'var(--card-hearts, #c8202b)';
export const BLACK = 'var(--card-spades, #1a1a20)';

export const SUIT_SHAPES: ReadonlyMap<string, SuitShape> = new Map([
  [
    'c',
    {
      path: 'M-15-9A23 23 0 1 1 15-9 23 23 0 1 1 4 19Q5 39 17 50H-17Q-5 39-4 19A23 23 0 1 1-15-9Z',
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
      path: 'M0-52C13-29 44-13 44 12 44 36 14 40 4 21Q5 40 17 50H-17Q-5 40-4 21C-14 40-44 36-44 12-44-13-13-29 0-52Z',
      colour: BLACK,
    },
  ],
]);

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
