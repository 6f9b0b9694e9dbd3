import { createRandom, defaultOptions, Match } from '@parlour/core';
import * as plugins from '@parlour/playground/plugins';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const games = Object.values(plugins).flatMap((plugin) => plugin.games ?? []);

/** What a match has come to, in terms that do not depend on how a game shapes its state. */
const summaryOf = (match) => ({
  actors: match.actors,
  moves: match.actors.map((seat) => match.moves(seat)),
  winners: match.outcome?.winners ?? null,
});

async function record(entry, game) {
  const match = new Match(game, {
    seed: 'for ever',
    options: defaultOptions(entry),
    seats: entry.seats?.default,
  });
  const random = createRandom(entry.id);
  while (!match.outcome && match.position < 30) {
    const moves = match.moves(match.actors[0]);
    // A game lists giving up last.
    match.play(match.actors[0], random.pick(moves.length > 1 ? moves.slice(0, -1) : moves));
  }
  return { save: match.save(), link: await match.toLink(), summary: summaryOf(match) };
}

// These files stand for what users have stored. One is written when a game or its version is new, and never changed.
test.each(games)('every stored save and link of $id still opens, to the same position', async (entry) => {
  const game = await entry.logic();
  const fileOf = (version) => new URL(`fixtures/${entry.id}-${version}.json`, import.meta.url);
  if (process.env.RECORD_SAVES && !existsSync(fileOf(game.version))) {
    writeFileSync(fileOf(game.version), `${JSON.stringify(await record(entry, game))}\n`);
  }
  for (let version = 1; version <= game.version; version++) {
    const { save, link, summary } = JSON.parse(readFileSync(fileOf(version), 'utf8'));
    expect(summaryOf(Match.load(game, save))).toEqual(summary);
    expect(summaryOf(await Match.fromLink(game, link))).toEqual(summary);
  }
});
