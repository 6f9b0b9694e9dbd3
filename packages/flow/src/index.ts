export { adviceBot, searchBot } from '@parlour/core';
export { cancel, draw, forEach, playOf, stop, using } from './effects.js';
export { cardGame, type CardGame } from './game.js';
export type { OptionValues } from './options.js';
export { flowPhrases, seenOrNot } from './phrases.js';
export type {
  CardRules,
  Counter,
  DealOptions,
  Look,
  PileKind,
  PileSpec,
  Scoring,
  SecretSpec,
} from './rules.js';
export { readCards } from './set-deal.js';
export type { Auction, FlowMove, FlowState, FlowView, TableView, Target } from './state.js';
export type { Action, CardRule, Effects, Given, Question, Step, Trigger } from './steps.js';
export { tableGame, type TableGameOptions } from './table-game.js';
export type { PileRef, SetDeal, Table, TableEvent } from './table.js';
