import { IllegalMove, readOptions, type DataOption, type Game, type OptionsOf } from '@parlour/core';
import { checkSolvable, isSolved, movableTiles, slide, stepsBetween, type Board } from './board.js';
import { withBlankFirst } from './goal.js';
import { boardAtDistance, shuffleBoard } from './shuffle.js';

const SIDE = { kind: 'number', whole: true, min: 2, max: 10, presets: [2, 3, 4, 5, 6, 7, 8, 9, 10] } as const;

const SLIDING_OPTIONS = {
  width: { ...SIDE, default: 4 },
  /** Default: the width. */
  height: SIDE,
  /** The length of the shortest solution. 0, or more than a small board allows, gives a full shuffle. */
  distance: {
    kind: 'number',
    label: 'Shuffle',
    whole: true,
    min: 0,
    max: 1000,
    presets: [
      { value: 0, label: 'Full' },
      { value: 6, label: '6 moves from home' },
      { value: 12, label: '12 moves from home' },
      { value: 20, label: '20 moves from home' },
      { value: 30, label: '30 moves from home' },
    ],
    default: 0,
  },
  blank: { kind: 'choice', label: 'The blank ends', choices: ['last', 'first'], default: 'last' },
  /** A board of the player's own, in place of a shuffle. */
  board: { kind: 'data', once: true } as DataOption<Board>,
} as const;

export type SlidingOptions = OptionsOf<typeof SLIDING_OPTIONS>;

export type SlidingMove =
  /** `time` is the milliseconds since the move before, and `helped` marks a move that followed a hint. */
  | { readonly kind: 'slide'; readonly tile: number; readonly time?: number; readonly helped?: boolean }
  /** Starts again from a board of the player's own. */
  | { readonly kind: 'set'; readonly board: Board };

/** Nothing is hidden, so this is the view too. */
export interface SlidingState {
  readonly start: Board;
  readonly board: Board;
  /** How the start came about. */
  readonly origin: 'shuffle' | 'distance' | 'typed';
  /** Each tile that has moved counts one, as in a solution. */
  readonly moves: number;
  readonly time: number;
  readonly helped: boolean;
}

const startFrom = (board: Board, origin: SlidingState['origin']): SlidingState => ({
  start: board,
  board,
  origin,
  moves: 0,
  time: 0,
  helped: false,
});

function typed({ width, height, tiles, goal }: Board): SlidingState {
  const board = { width, height, tiles, ...(goal && { goal }) };
  checkSolvable(board);
  if (isSolved(board)) throw new Error('That board is solved already');
  return startFrom(board, 'typed');
}

function apply(state: SlidingState, move: SlidingMove): SlidingState {
  if (move?.kind === 'set') return typed(move.board);
  if (move?.kind !== 'slide') throw new Error('Slide a tile');
  const { tile, time = 0, helped } = move;
  if (!Number.isSafeInteger(time) || time < 0)
    throw new Error('The time must be a whole number of milliseconds');
  const board = slide(state.board, tile);
  const steps = stepsBetween(board.width, state.board.tiles.indexOf(0), board.tiles.indexOf(0));
  return {
    ...state,
    board,
    moves: state.moves + steps,
    time: state.time + time,
    helped: state.helped || helped === true,
  };
}

export const sliding: Game<SlidingState, SlidingMove, SlidingState, SlidingOptions> = {
  id: 'sliding',
  version: 1,
  seats: { min: 1, max: 1 },
  options: SLIDING_OPTIONS,

  setup(given, _seats, random) {
    const { width, height = width, distance, blank, board } = readOptions(SLIDING_OPTIONS, given);
    if (board) return typed(board);
    const near = distance === 0 ? undefined : boardAtDistance({ width, height }, distance, random);
    const shuffled = near ?? shuffleBoard({ width, height }, random);
    return startFrom(blank === 'first' ? withBlankFirst(shuffled) : shuffled, near ? 'distance' : 'shuffle');
  },

  actors: ({ board }) => (isSolved(board) ? [] : [0]),
  moves: ({ board }) => movableTiles(board).map((tile) => ({ kind: 'slide', tile })),

  play(state, _seat, move) {
    try {
      return apply(state, move);
    } catch (cause) {
      throw new IllegalMove((cause as Error).message, { cause });
    }
  },

  view: (state) => state,
  events({ move, after: { board } }) {
    if (move.kind === 'set') return [{ kind: 'board-set' }];
    const blank = board.tiles.indexOf(0);
    return [
      {
        kind: 'slid',
        tile: move.tile,
        row: Math.floor(blank / board.width) + 1,
        column: (blank % board.width) + 1,
      },
    ];
  },
  standings: ({ moves }) => ({ unit: 'Moves', best: 'low', totals: [moves] }),
  phrases: {
    slid: 'Tile {tile} slides. Blank at row {row}, column {column}.',
    'board-set': 'You set a board of your own.',
  },
  outcome: ({ board, moves }) =>
    isSolved(board) ? { winners: [0], summary: `Solved in ${moves} moves.` } : undefined,
};
