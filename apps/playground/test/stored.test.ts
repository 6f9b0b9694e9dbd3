import { arrange, readLayout } from '@cards/layout';
import { spokeGame } from '@cards/spoke';
import { Match } from '@parlour/core';
import { optionFields } from '@parlour/core/internal';
import * as plugins from '@parlour/playground/plugins';
import { joinTable } from '@parlour/client';
import { cleanUp, startServer, turbo } from '@parlour/tooling/processes';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { asRecorded, released, RELEASES, releasedData, releasedFile } from './released.js';

afterAll(cleanUp);

describe.each(RELEASES)('of what %s stored', (release) => {
  test('every released route is there, with its options', async () => {
    const listed = Object.values(plugins).flatMap(({ games = [], tools = [] }) => [...games, ...tools]);
    for (const [route, keys] of Object.entries(released(release, 'routes.json'))) {
      const entry = listed.find(({ id }) => id === route);
      const fields = entry && optionFields((await entry.logic?.()) ?? {});
      expect(
        fields?.map(({ key }) => key),
        route,
      ).toEqual(expect.arrayContaining(keys));
    }
  });

  test.each(released(release, 'layouts.json'))(
    'the layout $name reads whole, and puts each space where it was',
    (then) => {
      const layout = readLayout(JSON.stringify(then.layout));
      expect(layout).toMatchObject(then.layout);
      const near = ({ name, ...box }) => ({
        name,
        ...Object.fromEntries(Object.entries(box).map(([key, value]) => [key, expect.closeTo(value, 1)])),
      });
      expect(arrange(layout, {}, { width: 1280, height: 720, viewer: 0 }).spaces).toMatchObject(
        then.spaces.map(near),
      );
    },
  );

  test.each(readdirSync(releasedFile(release, 'programs')))(
    'the Spoke program %s compiles, and plays its save as it did',
    (file) => {
      const game = spokeGame(readFileSync(releasedFile(release, `programs/${file}`), 'utf8'), { file });
      const { save, views } = released(release, `../${game.id}-${game.version}.json`);
      const then = views[save.moves.length];
      expect(asRecorded(Match.load(game, save).view(0), then)).toEqual(then);
    },
  );

  describe('a server on a released data folder', () => {
    let server;
    beforeAll(async () => {
      await turbo('@parlour/playground#build');
      server = await startServer(
        '--data',
        releasedData(release),
        '--away-seconds',
        600,
        '--turn-seconds',
        600,
      );
    });

    test.each(Object.entries(released(release, 'tables.json')))(
      'seats each player as before: %s',
      async (_, players) => {
        const tables = [];
        for (const { id, token } of players) tables.push(await joinTable(server.url, id, token));
        onTestFinished(() => tables.forEach((table) => table.close()));
        for (const [index, { state }] of players.entries())
          await expect.poll(() => asRecorded(tables[index].state, state), { timeout: 20_000 }).toEqual(state);

        for (const [index, { chat = [] }] of players.entries()) expect(tables[index].chat).toEqual(chat);
        if (players[0].state.status !== 'playing') return;
        const mover = tables.find(({ state }) => state.moves.length > 0);
        await mover.match.play(mover.state.moves[0]);
        expect(mover.state.position).toBeGreaterThan(players[0].state.position);
      },
    );
  });
});
