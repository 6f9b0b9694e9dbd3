export { microsoftDeal, type CardMove, type PatienceMove } from '@cards/patience';
export { freeCell, solveFreeCell } from './freecell.js';
export type {
  FreeCellOptions,
  FreeCellSolution,
  FreeCellState,
  FreeCellView,
  SolutionStep,
} from './freecell.js';
export {
  klondike,
  klondikeHint,
  type KlondikeOptions,
  type KlondikeState,
  type KlondikeView,
} from './klondike.js';
export { gatheringOrder, trick, type TrickMove, type TrickState } from './trick.js';
export { war, type WarMove, type WarOptions, type WarState, type WarView } from './war.js';
