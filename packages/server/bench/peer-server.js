// boardgame.io's server, with its default store in memory, on the same rules of Hearts.
import { createRandom, findGame } from '@parlour/core';
import { createRequire } from 'node:module';

process.env.NODE_ENV = 'production';
const [plugins, port] = process.argv.slice(2);
const { Server } = createRequire(import.meta.url)('boardgame.io/server');
const hearts = await findGame(Object.values(await import(plugins)), 'hearts').logic();
const random = createRandom();

const game = {
  name: 'hearts',
  setup: () => hearts.setup({}, 4, random),
  moves: {
    play: { client: false, move: ({ G, playerID }, move) => hearts.play(G, Number(playerID), move, random) },
  },
  turn: { activePlayers: { all: null } },
  disableUndo: true,
  playerView({ G, playerID }) {
    const seat = Number(playerID);
    return {
      view: hearts.view(G, seat),
      moves: hearts.actors(G).includes(seat) ? hearts.moves(G, seat) : [],
    };
  },
};
const { app, db } = Server({ games: [game], origins: [] });
await db.connect();
app.listen(Number(port), '127.0.0.1', () => console.log('listening'));
