export { serveBots, thinkFor, type BotRequest } from './bots.js';
export { framePhrases } from './phrases.js';
