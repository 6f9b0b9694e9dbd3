export { cribbage } from './cribbage.js';
export { cribbageScore, peggingScore, type CribbagePart, type CribbageScore } from './cribbage-score.js';
export { deadwood, type Deadwood, type DeadwoodOptions } from './deadwood.js';
export { ginBot } from './gin-bot.js';
export { ginRummy, type GinVars } from './gin-rummy.js';
export { meldKind, meldsIn, type Cards, type MeldOptions } from './melds.js';
