import { strippedDeck } from '@cards/deck';
import type { TrickRules } from './rules.js';
import { contract, exactBid, makers, overBook, shootTheMoon } from './scoring.js';
import { trickGame } from './trick-game.js';

export const whistRules = {
  id: 'whist',
  seats: 4,
  teams: 2,
  trump: 'last-card',
  score: overBook(6),
  to: 5,
  houseRules: { rotatingTrumps: { trump: 'rotation' }, noTrumps: { trump: null } },
} satisfies TrickRules;

export const heartsRules = {
  id: 'hearts',
  seats: 4,
  pass: { cards: 3, ways: ['left', 'right', 'across', 'none'] },
  firstLead: '2c',
  mustBreak: 'h',
  cleanFirstTrick: true,
  points: { h: 1, Qs: 13 },
  score: shootTheMoon(),
  best: 'low',
  to: 100,
  movesAreLists: true,
  houseRules: {
    jackOfDiamonds: { points: { h: 1, Qs: 13, Jd: -10 } },
    queenBreaksHearts: { alsoBrokenBy: ['Qs'] },
    pointsOnFirstTrick: { cleanFirstTrick: false },
    moonSubtracts: { score: shootTheMoon('shooter-loses') },
    noPassing: { pass: null },
  },
} satisfies TrickRules;

export const spadesRules = {
  id: 'spades',
  seats: 4,
  teams: 2,
  trump: 's',
  bidding: { none: 'nil' },
  mustBreak: 's',
  score: contract(),
  to: 500,
  houseRules: {
    noNil: { bidding: { none: false } },
    noBagPenalty: { score: contract({ tenBags: 0 }) },
    leadSpadesAnyTime: { mustBreak: null },
  },
} satisfies TrickRules;

export const euchreRules = {
  id: 'euchre',
  seats: 4,
  teams: 2,
  deck: /* @__PURE__ */ strippedDeck(24),
  hand: 5,
  trump: 'called',
  bowers: true,
  stickTheDealer: true,
  goingAlone: true,
  score: makers(),
  to: 10,
  houseRules: { dealerMayPass: { stickTheDealer: false }, noGoingAlone: { goingAlone: false } },
} satisfies TrickRules;

export const ohHellRules = {
  id: 'oh-hell',
  seats: { min: 3, max: 7 },
  // Seven cards down to one, and then up again for as long as the game lasts.
  hand: (deal) => 1 + Math.abs(6 - (deal % 12)),
  length: 7,
  trump: 'upcard',
  bidding: { none: 'zero', hook: true },
  score: exactBid(),
  houseRules: {
    downAndUp: { length: 13 },
    noHook: { bidding: { none: 'zero' } },
    onlyExactScores: { score: exactBid({ missesScore: false }) },
  },
} satisfies TrickRules;

export const whist = /* @__PURE__ */ trickGame(whistRules);
export const hearts = /* @__PURE__ */ trickGame(heartsRules);
export const spades = /* @__PURE__ */ trickGame(spadesRules);
export const euchre = /* @__PURE__ */ trickGame(euchreRules);
export const ohHell = /* @__PURE__ */ trickGame(ohHellRules);
