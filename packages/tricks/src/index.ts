export { euchre, hearts, ohHell, spades, whist } from './games.js';
export { euchreRules, heartsRules, ohHellRules, spadesRules, whistRules } from './games.js';
export { trickPhrases } from './phrases.js';
export { trickJudge, type TrickJudge } from './rank.js';
export type { PassWay, PlayRules, TrickOptions, TrickRules, TrickVars } from './rules.js';
export {
  contract,
  exactBid,
  makers,
  overBook,
  shootTheMoon,
  type Deal,
  type Scorer,
  type Side,
} from './scoring.js';
export { trickGame } from './trick-game.js';
