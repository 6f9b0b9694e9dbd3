import { createTable } from '@parlour/client';
import { LiveMatch } from '@parlour/core';
import { cleanUp } from '@parlour/tooling/processes';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { secrets } from '../../core/test/secrets.js';
import { closing, serveWords } from './tables.js';

const { url } = await serveWords();
afterAll(cleanUp);

async function local() {
  const match = new LiveMatch(secrets, { players: [{ kind: 'person', name: 'Me' }, 'bot'] });
  match.setSpeed(0);
  onTestFinished(() => match.close());
  return match;
}

/** The entry is a variant, with another id than its game. */
async function online() {
  const table = await closing(createTable(url, { game: 'house-secrets' }));
  await table.sit('Me');
  await table.addBots();
  expect(table.state.game).toBe('house-secrets');
  return table.match;
}

const reaching = (match, position) =>
  expect.poll(() => match.snapshot.position, { timeout: 20_000 }).toBe(position);

describe.each([local, online].map((open) => [open.name, open]))('a %s match', (_, open) => {
  test('tells a subscriber at once, and keeps its snapshot until something changes', async () => {
    const match = await open();
    const heard = [];
    const stop = match.subscribe((snapshot) => heard.push(snapshot));
    expect(heard).toHaveLength(1);
    expect(heard[0]).toBe(match.snapshot);
    expect(heard[0]).toMatchObject({
      seat: 0,
      position: 0,
      actors: [0],
      events: [],
      log: [],
      standings: { totals: [0, 0] },
    });
    expect(heard[0].players.map(({ kind }) => kind)).toEqual(['person', 'bot']);
    expect(heard[0].choices).toEqual([{ kind: 'cards', from: 'hand', cards: heard[0].view.hand }]);
    stop();
    await match.play(heard[0].moves[0]);
    expect([heard.length, heard[0].position]).toEqual([1, 0]);
  });

  test('refuses a wrong move at once, gives the game’s reason, and keeps its view', async () => {
    const match = await open();
    const { view } = match.snapshot;
    const verdict = match.play('Ks');
    expect(match.snapshot.refusal).toBeDefined();
    expect(await verdict).toBe(false);
    expect(match.snapshot).toMatchObject({ position: 0, refusal: { reason: 'Say a card of your hand' } });
    expect(match.snapshot.view).toBe(view);
    const next = match.play(view.hand[0]);
    expect([match.snapshot.refusal, await next]).toEqual([undefined, true]);
  });

  test('takes one move for one turn', async () => {
    const match = await open();
    const [first, second] = match.snapshot.moves;
    expect(await Promise.all([match.play(first), match.play(second)])).toEqual([true, false]);
  });

  test('gives each move’s events once, and hides the other seat’s card in them', async () => {
    const match = await open();
    const told = new Set();
    match.subscribe(({ events }) => events.length > 0 && told.add(events));
    const [card] = match.snapshot.moves;
    await match.play(card);
    await reaching(match, 2);
    const events = [
      { kind: 'laid', seat: 0, pause: 300, card },
      { kind: 'laid', seat: 1, pause: 300 },
    ];
    expect([...told].flat()).toEqual(events);
    expect(match.snapshot.log).toEqual(events.map((event, index) => ({ position: index + 1, event })));
  });

  test('ends, takes no more moves, and can be played again', async () => {
    const match = await open();
    for (const position of [2, 4, 6])
      await match.play(match.snapshot.moves[0]).then(() => reaching(match, position));
    const { outcome, moves, choices, round } = match.snapshot;
    expect([outcome.winners.length, moves, choices]).toEqual([1, [], []]);
    expect([await match.play('2c'), match.snapshot.refusal.reason]).toEqual([false, 'The game is over']);
    await match.playAgain();
    expect(match.snapshot).toMatchObject({
      round: round + 1,
      position: 0,
      outcome: undefined,
      log: [],
      refusal: undefined,
    });
  });
});
