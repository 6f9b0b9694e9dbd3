export { formatAction, parseAction } from './notation.js';
export { readHistories, recordHand, writeHistories, writeHistory, type HandHistory } from './phh.js';
export { replay, type Replay, type ReplayOptions, type ReplayStep } from './replay.js';
export { tableEquity, type TableEquity } from './table-equity.js';
