import { createTable, joinTable } from '@parlour/client';
import { createRandom, Match } from '@parlour/core';
import { cleanUp, freePort, startServer, temporaryFolder } from '@parlour/tooling/processes';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import plugin from './effect-games.js';

afterAll(cleanUp);

const repliesIn = ({ stack }) => stack.filter(({ replies }) => replies).length;
/** As deep as each game goes while it waits. The effects of Skirmish and Lanterns ask nothing, but leave marks. */
const IS_DEEP = {
  guilds: (view) => repliesIn(view) >= 2 && view.asking !== null,
  masque: (view) => view.asking === 'stargazer',
  durak: (view) => repliesIn(view) >= 1,
  skirmish: ({ marks }) =>
    Object.values(marks)
      .flat()
      .some((mark) => mark.on),
  lanterns: ({ marks }) =>
    Object.values(marks)
      .flat()
      .some(({ state }) => state.colour),
};
const optionsOf = (id) => (id === 'guilds' ? { trades: 'foreman bailiff tinker carpenter surveyor' } : {});
/** Random moves, but eager for the cards that lead deep. */
const choose = (moves, random) =>
  moves.find((move) => /^(foreman|bailiff|stargazer)$/.test(move) && random.int(4) > 0) ?? random.pick(moves);

test.each(plugin.games)(
  '$id is saved, reloaded and undone in the middle of an effect',
  async ({ id, logic }) => {
    const [game, random] = [await logic(), createRandom(id)];
    let match = new Match(game, { seed: 0, options: optionsOf(id) });
    while (match.outcome || !IS_DEEP[id](match.view(match.actors[0]))) {
      if (match.outcome) match = new Match(game, { seed: random.uint32(), options: optionsOf(id) });
      else match.play(match.actors[0], choose(match.moves(match.actors[0]), random));
    }
    const [loaded, { state }] = [await Match.fromLink(game, await match.toLink()), match];
    expect(loaded.state).toEqual(state);
    const turn = [match.actors[0], match.moves(match.actors[0])[0]];
    for (const one of [match, loaded]) one.play(...turn);
    expect(loaded.state).toEqual(match.state);
    loaded.undo();
    expect(loaded.state).toEqual(state);
  },
);

test('each is played online to the middle of an effect, and goes on after the server is killed', async () => {
  const plugins = fileURLToPath(new URL('effect-games.js', import.meta.url));
  const flags = [
    '--plugins',
    plugins,
    '--port',
    await freePort(),
    '--data',
    temporaryFolder(),
    '--message-rate',
    1e5,
  ];
  const server = await startServer(...flags);
  const random = createRandom('online');

  async function step(players) {
    const { position, actors, moves } = players.find(({ state }) => state.moves.length > 0).state;
    const player = players.find(({ state }) => state.moves === moves);
    expect(await player.match.play(choose(moves, random)), `${actors}`).toBe(true);
    await Promise.all(players.map((one) => one.until((state) => state.position > position)));
  }
  async function reach(id) {
    const players = [await createTable(server.url, { game: id, options: optionsOf(id) })];
    players.push(await joinTable(server.url, players[0].id));
    onTestFinished(() => players.forEach((one) => one.close()));
    for (const [seat, player] of players.entries()) await player.sit(`Player ${seat}`);
    await Promise.all(players.map((one) => one.until(({ status }) => status === 'playing')));
    while (players[0].state.status === 'playing') {
      if (IS_DEEP[id](players[0].state.view)) return players;
      await step(players);
    }
    return reach(id);
  }

  const tables = await Promise.all(plugin.games.map(({ id }) => reach(id)));
  const views = tables.map(([first]) => first.state.view);
  await server.stop('SIGKILL');
  await startServer(...flags);
  for (const [at, players] of tables.entries()) {
    await Promise.all(players.map((one) => one.until(() => one.isConnected)));
    expect(players[0].state.view).toEqual(views[at]);
    await step(players);
  }
});
