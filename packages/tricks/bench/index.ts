import { adviceBot, searchBot } from '@cards/flow';
import { euchre, hearts, ohHell, spades, whist } from '@cards/tricks';
import { createRandom, Match, randomBot, type Game } from '@parlour/core';
import { playOut } from '@parlour/core/testing';
import { rate, report, section } from '@parlour/tooling/bench';
import { duel, timed } from '@parlour/tooling/duel';

const IMAGINED = 24;

function randomDeals(game: Game): () => number {
  const random = createRandom(1);
  return () => {
    let state = game.setup({ target: 1 }, 4, random);
    for (let seat; (seat = game.actors(state)[0]) !== undefined;) {
      state = game.play(state, seat, random.pick(game.moves(state, seat)), random);
    }
    return 1;
  };
}

section('Hearts: random playouts of one deal');
report('On flow', await rate(randomDeals(hearts as Game)), 'deals/s');

section(`Trick-taking bots that imagine ${IMAGINED} deals a move: their lead a deal`);
const chosen = process.argv.slice(2);
for (const [game, deals] of [
  [hearts, 100],
  [spades, 40],
  [euchre, 200],
  [ohHell, 80],
  [whist, 50],
] as const) {
  if (chosen.length > 0 && !chosen.includes(game.id)) continue;
  const rules = game as typeof whist;
  const { bot, report: reportTime } = timed(searchBot(rules, { deals: IMAGINED }));
  for (const [name, rival, count] of [
    ['random play', randomBot, deals / 5],
    ['rules of thumb', adviceBot(rules), deals],
  ] as const) {
    duel(`${game.id} over ${name}`, count, (seed, side) => {
      const bots = [0, 1, 2, 3].map((seat) => (seat % 2 === side ? bot : rival));
      return playOut(new Match(rules, { seed, seats: 4, options: { deals: 1 } }), bots).scores!;
    });
  }
  reportTime();
}
