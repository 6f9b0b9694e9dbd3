export { randomBot } from './bot.js';
export type { AsyncBot, Bot, BotRequest, Level, Regret, Seen, Situation } from './bot.js';
export { dailySeed, findGame } from './catalogue.js';
export { isOffered, moveFor, sampleMove } from './choice.js';
export type {
  AnswerChoice,
  CardsChoice,
  Choice,
  NumberChoice,
  PileChoice,
  Spot,
  SpotsChoice,
} from './choice.js';
export { IllegalMove } from './game.js';
export type { CardUse, Game, GameCards, GameEvent, Outcome, Seat, Standings, Step, Viewer } from './game.js';
export { LiveMatch } from './live-match.js';
export type { LiveOptions, LiveSetup, LiveSnapshot } from './live-options.js';
export { narrate, voiceOf } from './narration.js';
export { readOptions } from './options.js';
export type { DataOption, Option, OptionSchema, OptionsOf, OptionValue } from './options.js';
export { createSay } from './phrases.js';
export type { Phrase, PhraseForms, Phrases, Say, Translate, Values, Voice, Words } from './phrases.js';
export type { LoggedEvent, MatchSnapshot, NoRecord, Playable, Player, SeatSnapshot } from './snapshot.js';
export { Match, type MatchSetup } from './match.js';
export { adviceBot, mctsBot, searchBot, type MctsOptions, type SearchOptions } from './search/game-search.js';
export type { Playing, SearchLimits, SearchParts } from './search/parts.js';
export type {
  BoardProps,
  CardSetEntry,
  GameEntry,
  LayoutEntry,
  LazyComponent,
  Listing,
  Mountable,
  Plugin,
  Shelf,
  ThemeEntry,
  ToolEntry,
  ToolProps,
  ToolWorker,
  Translations,
} from './plugin.js';
export { translator, type Translation } from './translation.js';
export { createRandom, type Random } from './random.js';
export { SaveError, type MatchRecord, type Turn } from './record.js';
