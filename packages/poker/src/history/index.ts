export { formatAction, parseAction } from './notation.js';
export { recordHand, writeHistories, writeHistory, type HandHistory } from './phh.js';
export type { ReplayStep } from './play.js';
export { eachHistory, readHistories, type ReadOptions } from './read.js';
export { replay, type Replay, type ReplayOptions } from './replay.js';
export { Stats, type GraphPoint, type PlayerStats } from './stats.js';
export { tableEquity, type TableEquity } from './table-equity.js';
