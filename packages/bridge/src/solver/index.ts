export { formatDeal, parseDeal, type Hands } from '../hands.js';
export { par, type Par, type TrickTable } from './par.js';
export { solveCards, solveContract, solveTable, type Position } from './solve.js';
