export { judgeFor, serveBots, thinkFor, type Verdict } from './bots.js';
export { framePhrases } from './phrases.js';
