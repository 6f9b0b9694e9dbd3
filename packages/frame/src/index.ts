export { judgeFor, serveBots, thinkFor, type Verdict } from './bots.js';
export { languagesOf, loadLanguage, shippedTranslations } from './languages.js';
export { framePhrases } from './phrases.js';
