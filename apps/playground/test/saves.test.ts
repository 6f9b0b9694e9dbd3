import { createRandom, Match } from '@parlour/core';
import { unpackLink } from '@parlour/core/internal';
import * as plugins from '@parlour/playground/plugins';
import { sharedFile } from '@parlour/tooling/shared-data';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asRecorded, RELEASES } from './released.js';

const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);
const asJson = (value) => JSON.parse(JSON.stringify(value));

const summaryOf = (match) => ({
  actors: match.actors,
  moves: match.actors.map((seat) => match.moves(seat)),
  winners: match.outcome?.winners ?? null,
});

/** Seat 0's view after each of these numbers of moves. */
const viewsOf = (game, save, positions) =>
  Object.fromEntries(
    positions.map((count) => [
      count,
      Match.load(game, { ...save, moves: save.moves.slice(0, count) }).view(0),
    ]),
  );

async function record(entry, game) {
  const match = new Match(game, {
    seed: 'for ever',
    options: entry.defaults,
    seats: entry.seats?.default,
  });
  const random = createRandom(entry.id);
  while (!match.outcome && match.position < 30) {
    const moves = match.moves(match.actors[0]);
    // A game lists giving up last.
    match.play(match.actors[0], random.pick(moves.length > 1 ? moves.slice(0, -1) : moves));
  }
  const save = match.save();
  const views = viewsOf(game, save, [0, match.position >> 1, match.position]);
  return { save, link: await match.toLink(), summary: summaryOf(match), views };
}

/** Where a flow game waits, and what it or a Spoke game remembers, may change with no change to its saves. */
function withoutBookkeeping(_, value) {
  if (value?.knowledge) return { ...value, stack: undefined, knowledge: undefined };
  return value?.waitingFor ? { ...value, memory: undefined } : value;
}

/** These were recorded with the starting chips added to the first round of the score sheet. */
function withFirstRoundMended({ id }, views) {
  const start = { blackjack: 200, 'five-card-draw': 150 }[id];
  const mend = (key, rows) =>
    key === 'rounds'
      ? rows.with(
          0,
          rows[0].map((score) => score - start),
        )
      : rows;
  return start ? JSON.parse(JSON.stringify(views), mend) : views;
}

function checkSave(game, { save, summary, views }) {
  const match = Match.load(game, save);
  expect(match.actors).toEqual(summary.actors);
  expect(match.outcome?.winners ?? null).toEqual(summary.winners);
  // A move may be listed in another shape than it was, but must do the same.
  const after = (seat, move) => game.view(game.play(match.state, seat, move, createRandom(0)), seat);
  summary.actors.forEach((seat, index) => {
    const [now, then] = [match.moves(seat), summary.moves[index]];
    if (JSON.stringify(now) !== JSON.stringify(then))
      expect(now.map((move) => after(seat, move))).toEqual(then.map((move) => after(seat, move)));
  });
  views = withFirstRoundMended(game, views);
  expect(asRecorded(asJson(viewsOf(game, save, Object.keys(views))), views)).toEqual(views);
}

// These files stand for what users have stored. One is written when a game or its version is new, and never changed.
describe.each(games)('$id', (entry) => {
  const fileOf = (version) => new URL(`fixtures/${entry.id}-${version}.json`, import.meta.url);
  const fixtureOf = (version) => JSON.parse(readFileSync(fileOf(version), 'utf8'));

  test('every stored save and link still opens, to the same position', async () => {
    const game = await entry.logic();
    if (process.env.RECORD_SAVES && !existsSync(fileOf(game.version))) {
      writeFileSync(
        fileOf(game.version),
        `${JSON.stringify(await record(entry, game), withoutBookkeeping)}\n`,
      );
    }
    for (let version = 1; version <= game.version; version++) {
      const fixture = fixtureOf(version);
      checkSave(game, fixture);
      const [linked, loaded] = [await Match.fromLink(game, fixture.link), Match.load(game, fixture.save)];
      expect([linked.save(), summaryOf(linked)]).toEqual([loaded.save(), summaryOf(loaded)]);
    }
  });

  test('its fixture would fail with another seed, or with its last move left out', async () => {
    const game = await entry.logic();
    const { save, ...rest } = fixtureOf(1);
    for (const change of [{ seed: 'another' }, { moves: save.moves.slice(0, -1) }])
      expect(
        () => checkSave(game, { ...rest, save: { ...save, ...change } }),
        Object.keys(change)[0],
      ).toThrow();
  });
});

describe.each(RELEASES)('the matches that %s recorded', (release) => {
  const stored = sharedFile(`released/${release}.jsonl`);
  const lines = stored ? readFileSync(stored, 'utf8').trim().split('\n') : [];

  test.skipIf(!stored)('each opens from its save and its link', async () => {
    for (const [index, then] of lines.map((line) => JSON.parse(line)).entries()) {
      const game = await games.find(({ id }) => id === then.save.game).logic();
      // Of flow's games and Spoke's, only the piles are promised.
      const view = game.look || then.view.waitingFor ? { piles: then.view.piles } : then.view;
      const expected = { actors: then.actors, view, outcome: then.outcome ?? null };
      const match = Match.load(game, then.save);
      const now = asJson({ actors: match.actors, view: match.view(0), outcome: match.outcome ?? null });
      expect.soft(asRecorded(now, expected), `line ${index + 1}, of ${game.id}`).toEqual(expected);
      expect(JSON.parse(await unpackLink(then.link))).toEqual(then.save);
    }
  });
});
