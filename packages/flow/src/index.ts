export { adviceBot, searchBot } from './bot.js';
export { freePlay, type FreePlayRules } from './free-play.js';
export { cardGame, type CardGame } from './game.js';
export { flowPhrases, seenOrNot } from './phrases.js';
export type { CardRules, DealOptions, Look, PileKind, PileSpec, Scoring } from './rules.js';
export { readCards } from './set-deal.js';
export type { FlowMove, FlowState, FlowView } from './state.js';
export type { Action, CardRule, Given, Question, Step } from './steps.js';
export type { PileRef, SetDeal, Table } from './table.js';
