export {
  goalBoard,
  isSolvable,
  isSolved,
  movableTiles,
  PuzzleError,
  slide,
  type Board,
  type Size,
} from './board.js';
export { sliding, type SlidingMove, type SlidingOptions, type SlidingState } from './game.js';
export { formatBoard, parseBoard, parseSize } from './notation.js';
export { shuffleBoard } from './shuffle.js';
export { solve, solveFast, type Solution, type SolveOptions, type TableCache } from './solve.js';
