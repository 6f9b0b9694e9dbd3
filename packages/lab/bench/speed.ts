import { cribbage, ginRummy } from '@cards/melds';
import { guilds, skirmish } from '@cards/originals';
import { euchre, hearts, ohHell, spades } from '@cards/tricks';
import { adviceBot, createRandom, Match, searchBot, type Game, type Situation } from '@parlour/core';
import { rate, report, section } from '@parlour/tooling/bench';

/** Too few for any move to be dropped, so each deal is played once for each move. */
const DEALS = 15;

/** Every third real choice in three deals. */
function positionsIn(game: Game): Situation[] {
  const positions: Situation[] = [];
  for (let seed = 0; seed < 3; seed++) {
    const [match, random] = [
      new Match(game, { seed, seats: Math.min(4, game.seats.max), options: { deals: 1 } }),
      createRandom(seed),
    ];
    while (!match.outcome && match.position < 70) {
      const seat = match.actors[0]!;
      const situation = { view: match.view(seat), seat, moves: match.moves(seat), random };
      if (situation.moves.length > 1 && situation.moves.length <= 13) positions.push(situation);
      match.play(seat, adviceBot(game)(situation));
    }
  }
  return positions.filter((_, at) => at % 3 === 0);
}

section('The search: imagined games, each played from a real position to the end of its deal');
for (const game of [hearts, spades, ohHell, euchre, cribbage, ginRummy, skirmish, guilds] as Game[]) {
  const [bot, positions] = [searchBot(game, { deals: DEALS }), positionsIn(game)];
  const round = (): number =>
    positions.reduce((games, one) => (bot(one), games + DEALS * one.moves.length), 0);
  report(game.id, await rate(round, { rounds: game.cards!.fields.charter ? 1 : 3 }), 'games/s');
}
