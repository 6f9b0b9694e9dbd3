export { adviceBot, searchBot } from './bot.js';
export { cardGame, type CardGame } from './game.js';
export { flowPhrases, seenOrNot } from './phrases.js';
export type { CardRules, DealOptions, Look, PileKind, PileSpec, Scoring } from './rules.js';
export { readCards } from './set-deal.js';
export type { FlowMove, FlowState, FlowView } from './state.js';
export type { Action, CardRule, Given, Question, Step } from './steps.js';
export { tableGame, type TableGameOptions } from './table-game.js';
export type { PileRef, SetDeal, Table } from './table.js';
