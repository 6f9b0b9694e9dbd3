export { Dictionary, Level, readWordList } from './dictionary.js';
export { loadDictionary, type Spelling } from './english.js';
export { dailySeed, loadTwist, type Twist } from './game.js';
export { lettersOf } from './letters.js';
export { checkTwistRules, twistRules } from './rule-files.js';
export type { Slot, TwistMove, TwistOptions, TwistState, TwistView, Verdict } from './state.js';
