export { Dictionary, Level } from './dictionary.js';
export { loadDictionary, type Spelling } from './english.js';
export { readWordList, readWords, type LeftOut, type WordList, type WordListOptions } from './word-list.js';
export type { Spelt } from './alphabet.js';
export { loadTwist, type Twist } from './game.js';
export { lettersOf } from './letters.js';
export { checkTwistRules, twistRules } from './rule-files.js';
export type { Slot, TwistMove, TwistOptions, TwistState, TwistView, Verdict } from './state.js';
