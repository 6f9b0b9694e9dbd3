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
  houseRules: {
    rotatingTrumps: { label: 'Trumps in rotation', trump: 'rotation' },
    noTrumps: { trump: null },
  },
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
  houseRules: {
    jackOfDiamonds: { help: 'It takes 10 off your score.', points: { h: 1, Qs: 13, Jd: -10 } },
    queenBreaksHearts: { label: 'The queen breaks hearts', alsoBrokenBy: ['Qs'] },
    pointsOnFirstTrick: { label: 'Points on the first trick', cleanFirstTrick: false },
    moonSubtracts: {
      label: 'The moon subtracts',
      help: 'The shooter loses 26.',
      score: shootTheMoon('shooter-loses'),
    },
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
    noNil: { label: 'No nil bids', bidding: { none: false } },
    nilTricksCount: {
      label: 'A nil’s tricks count',
      help: 'They help to make the partner’s contract.',
      nilTricksCount: true,
    },
    blindNil: { help: 'A side that is 100 behind may bid nil unseen, for 200.', blindNil: true },
    noBagPenalty: { label: 'No penalty for bags', score: contract({ tenBags: 0 }) },
    leadSpadesAnyTime: { label: 'Spades may be led at any time', mustBreak: null },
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
  houseRules: {
    dealerMayPass: {
      label: 'The dealer may pass',
      help: 'The cards are then thrown in.',
      stickTheDealer: false,
    },
    noGoingAlone: { goingAlone: false },
  },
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
    downAndUp: { help: 'Back up to seven cards.', length: 13 },
    noHook: { label: 'The dealer bids freely', bidding: { none: 'zero' } },
    onlyExactScores: { label: 'Only exact bids score', score: exactBid({ missesScore: false }) },
  },
} satisfies TrickRules;

export const whist = /* @__PURE__ */ trickGame(whistRules);
export const hearts = /* @__PURE__ */ trickGame(heartsRules);
export const spades = /* @__PURE__ */ trickGame({
  ...spadesRules,
  version: 2,
  migrate: (record) => ({
    ...record,
    version: 2,
    options: { ...(record.options as object), nilTricksCount: true },
  }),
});
export const euchre = /* @__PURE__ */ trickGame(euchreRules);
export const ohHell = /* @__PURE__ */ trickGame(ohHellRules);
