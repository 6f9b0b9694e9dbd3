export { serveBots, thinkFor } from './bots.js';
export { framePhrases } from './phrases.js';
