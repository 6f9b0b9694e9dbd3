import { shuffle, standardDeck } from '@cards/deck';
import { adviceBot, searchBot, type CardGame, type FlowMove, type FlowView } from '@cards/flow';
import { cribbage, cribbageScore, deadwood, ginBot, ginRummy } from '@cards/melds';
import { createRandom, Match, randomBot, type Bot } from '@parlour/core';
import { playOut } from '@parlour/core/testing';
import { rate, report, section } from '@parlour/tooling/bench';
import { duel, timed } from '@parlour/tooling/duel';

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

function duels<Vars, Options>(
  game: CardGame<Vars, Options>,
  own: Bot<FlowMove, FlowView<Vars, Options>>,
  deals: number,
): void {
  if (process.argv[2] && process.argv[2] !== game.id) return;
  const { bot, report: reportTime } = timed(own);
  for (const [name, rival, count] of [
    ['random play', randomBot, 30],
    ['rules of thumb', adviceBot(game), deals],
  ] as const) {
    duel(`${game.id} over ${name}`, count, (seed, side) => {
      const match = new Match(game, { seed, options: { deals: 1 } as Parameters<typeof game.setup>[0] });
      return playOut(match, side === 0 ? [bot, rival] : [rival, bot]).scores!;
    });
  }
  reportTime();
}

section('Bots for games of melds: their lead a deal');
duels(ginRummy, ginBot, 800);
duels(cribbage, searchBot(cribbage, { deals: 60 }), 200);
