export { serveBots, thinkFor, type BotRequest } from './bots.js';
