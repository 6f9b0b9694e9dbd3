import { shuffle, standardDeck } from '@cards/deck';
import { cribbageScore, deadwood } from '@cards/melds';
import { createRandom } from '@parlour/core';
import { rate, report, section } from '@parlour/tooling/bench';

section('Melds');
const random = createRandom(1);
const hands = Array.from({ length: 1000 }, () => shuffle(standardDeck(), random).slice(0, 10));
report(
  'The least deadwood of ten cards',
  await rate(() => hands.map((hand) => deadwood(hand)).length),
  'hands/s',
);
report(
  'A cribbage show',
  await rate(() => hands.map((hand) => cribbageScore(hand.slice(0, 4), hand[4]!)).length),
  'hands/s',
);
