import { war, type WarState } from '@cards/classics';
import { createRandom, Match } from '@parlour/core';
import { rate, report, section } from '@parlour/tooling/bench';
import { createRequire } from 'node:module';

// Its development build checks every state, which would flatter us.
process.env.NODE_ENV = 'production';
const { Client } = createRequire(import.meta.url)(
  'boardgame.io/client',
) as typeof import('boardgame.io/client');

const SEEDS = [1, 2, 3, 4];
const random = createRandom('unused');

function playOurs(seed: number): number {
  const match = new Match(war, { seed });
  while (!match.outcome) match.play(match.actors[0]!, 'flip');
  return match.position;
}

/** The same rules and deal. Both sides keep what undo and replay need. */
function playTheirs(seed: number): number {
  const client = Client<WarState>({
    game: {
      setup: () => new Match(war, { seed }).state,
      moves: { flip: ({ G }) => war.play(G, G.turn, 'flip', random) },
      turn: { minMoves: 1, maxMoves: 1 },
      endIf: ({ G }) => war.outcome(G),
    },
    numPlayers: 2,
    debug: false,
  });
  client.start();
  let moves = 0;
  for (; !client.store.getState().ctx.gameover; moves++) client.moves.flip!();
  client.stop();
  return moves;
}

const movesOf = (play: (seed: number) => number) => () => SEEDS.reduce((sum, seed) => sum + play(seed), 0);
if (movesOf(playOurs)() !== movesOf(playTheirs)()) throw new Error('The two sides played different games');

section('A match of War');
// They take turns, so that a slow spell of the machine falls on both.
let [ours, theirs] = [0, 0];
for (let turn = 0; turn < 6; turn++) {
  ours = Math.max(ours, await rate(movesOf(playOurs), { rounds: 2 }));
  theirs = Math.max(theirs, await rate(movesOf(playTheirs), { rounds: 2 }));
}
report('Parlour', ours, 'moves/s');
report('boardgame.io', theirs, 'moves/s');
report('Parlour over boardgame.io', ours / theirs, 'times');
