export { solveFreeCell, type FreeCellSolution, type SolutionStep } from './freecell-solver.js';
export {
  freeCell,
  microsoftDeal,
  type FreeCellOptions,
  type FreeCellState,
  type FreeCellView,
} from './freecell.js';
export { klondikeHint } from './klondike-hint.js';
export { klondike, type KlondikeOptions, type KlondikeState, type KlondikeView } from './klondike.js';
export type { CardMove, PatienceMove } from './patience.js';
export { gatheringOrder, trick, type TrickMove, type TrickState } from './trick.js';
export { war, type WarMove, type WarOptions, type WarState, type WarView } from './war.js';
