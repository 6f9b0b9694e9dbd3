export { randomBot, type Bot, type BotRequest, type Situation } from './bot.js';
export { dailySeed, defaultOptions, findGame, loadBot, paceOf } from './catalogue.js';
export { isOffered, moveFor, sampleMove } from './choice.js';
export type { AnswerChoice, CardsChoice, Choice, NumberChoice, PileChoice } from './choice.js';
export { IllegalMove } from './game.js';
export type { Game, GameEvent, Outcome, Seat, Standings, Step, Viewer } from './game.js';
export { LiveMatch } from './live-match.js';
export type { LiveOptions, LiveSetup, LiveSnapshot } from './live-options.js';
export { matchPhrases, narrate, playerNames, voiceOf } from './narration.js';
export { createSay } from './phrases.js';
export type { Phrase, PhraseForms, Phrases, Say, Values, Voice, Words } from './phrases.js';
export type { LoggedEvent, MatchSnapshot, NoRecord, Playable, Player, SeatSnapshot } from './snapshot.js';
export { packLink, unpackLink } from './link.js';
export { Match, type MatchSetup } from './match.js';
export { mctsBot, type MctsOptions } from './mcts.js';
export type {
  BoardProps,
  CardSetEntry,
  GameEntry,
  LayoutEntry,
  LazyComponent,
  Listing,
  Mountable,
  OptionField,
  Plugin,
  Shelf,
  ThemeEntry,
  ToolEntry,
  ToolProps,
} from './plugin.js';
export { createRandom, createSeed, randomForMove, type Random } from './random.js';
export { SaveError, upgrade as upgradeRecord, type MatchRecord, type Turn } from './record.js';
export { TurnClocks, type Pending as PendingMove } from './turn-clocks.js';
export { decodeText } from './text.js';
