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
export { parseBoards, type ListedBoard } from './board-list.js';
export { formatBoard, parseBoard, parseSize, withGoal } from './notation.js';
export { shuffleBoard } from './shuffle.js';
export {
  solve,
  solveFast,
  type Improvement,
  type Solution,
  type SolveOptions,
  type TableCache,
} from './solve.js';
