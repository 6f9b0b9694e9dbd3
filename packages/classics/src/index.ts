export { durak } from './durak.js';
export { freeCell, klondike } from './patiences.js';
export { gatheringOrder, trick, type TrickMove, type TrickState } from './trick.js';
export { war, type WarMove, type WarOptions, type WarState, type WarView } from './war.js';
