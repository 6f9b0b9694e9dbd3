export { checkGame, ConformanceError, type CheckOptions, type CheckReport } from './conformance.js';
export { playOut } from './play-out.js';
