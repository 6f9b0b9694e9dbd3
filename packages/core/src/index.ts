export { randomBot, type Bot, type Situation } from './bot.js';
export { defaultOptions, findGame, loadBot, paceOf } from './catalogue.js';
export { IllegalMove, type Game, type Outcome, type Seat, type Viewer } from './game.js';
export { packLink, unpackLink } from './link.js';
export { Match, type MatchSetup } from './match.js';
export { mctsBot, type MctsOptions } from './mcts.js';
export type {
  BoardProps,
  GameEntry,
  LayoutEntry,
  LazyComponent,
  Listing,
  OptionField,
  Plugin,
  Shelf,
  ThemeEntry,
  ToolEntry,
  ToolProps,
} from './plugin.js';
export { createRandom, createSeed, type Random } from './random.js';
export { SaveError, type MatchRecord, type Turn } from './record.js';
export { decodeText } from './text.js';
