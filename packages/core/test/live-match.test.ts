import { LiveMatch, Match } from '@parlour/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { secrets, sharedShelves } from './secrets.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const first = ({ moves }) => moves[0];
const twoPeople = { players: ['person', 'person'], seed: 'tea' };
const playAny = (live) => live.play(live.snapshot.moves[0]);

test('a bot moves at its pace, and waits out an event’s pause', async () => {
  const live = new LiveMatch(secrets, { pace: 500, bot: first });
  await playAny(live);
  await vi.advanceTimersByTimeAsync(799);
  expect(live.snapshot.position).toBe(1);
  await vi.advanceTimersByTimeAsync(2);
  expect(live.snapshot.position).toBe(2);
});

test('the last move’s events can be asked for before there is a move', async () => {
  const live = new LiveMatch(secrets, { bot: first });
  const latest = () => live.eventsFor(0, live.snapshot.position - 1);
  expect(latest()).toEqual([]);
  await playAny(live);
  expect(latest()).toMatchObject([{ position: 1, event: { kind: 'laid', seat: 0 } }]);
});

test('a paused match holds its bots, and an undo drops what they were thinking', async () => {
  const live = new LiveMatch(secrets, { pace: 500, bot: first });
  await playAny(live);
  live.setPaused(true);
  await vi.advanceTimersByTimeAsync(5000);
  live.setPaused(false);
  await vi.advanceTimersByTimeAsync(700);
  live.undo();
  await vi.advanceTimersByTimeAsync(5000);
  expect([live.snapshot.position, live.snapshot.canRedo, live.snapshot.events]).toEqual([0, true, []]);
});

test('a bot is given the host’s time, and one that fails plays its first move', async () => {
  const [times, errors] = [[], []];
  const bot = ({ time }) => (times.push(time), 'nonsense');
  const live = new LiveMatch(secrets, {
    players: ['bot', 'person'],
    bot,
    thinkingTime: 70,
    onerror: (error) => errors.push(error.message),
  });
  await vi.advanceTimersByTimeAsync(1000);
  expect([times, errors, live.snapshot.position]).toEqual([[70], ['Say a card of your hand'], 1]);
});

test('a bot moves for a person whose time is up', async () => {
  const live = new LiveMatch(secrets, {
    players: [{ kind: 'remote', timeLimit: 3000 }, 'remote'],
    bot: first,
  });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(live.match.position).toBe(1);
});

test('two people see only their own hands, with a cover between them', async () => {
  const live = new LiveMatch(secrets, twoPeople);
  const seen = () => [live.snapshot.seat, live.snapshot.handOver, live.snapshot.view.hand !== null];
  expect(seen()).toEqual(['spectator', 0, false]);
  live.reveal();
  expect(seen()).toEqual([0, undefined, true]);
  await playAny(live);
  expect(seen()).toEqual(['spectator', 1, false]);
  expect(live.snapshot.events[0]).not.toHaveProperty('card');
  live.reveal();
  live.undo();
  expect(seen()).toEqual(['spectator', 0, false]);
});

test('a game with nothing to hide needs no cover', async () => {
  const live = new LiveMatch({ ...secrets, view: () => 'all' }, twoPeople);
  await playAny(live);
  expect([live.snapshot.seat, live.snapshot.handOver]).toEqual([1, undefined]);
});

test('after a restart and a reload, every move can still be redone', async () => {
  const [shelf] = sharedShelves();
  const live = new LiveMatch(secrets, { shelf, bot: first, pace: 0 });
  for (let turn = 0; turn < 2; turn++) await playAny(live).then(() => vi.runAllTimersAsync());
  const { log } = live.snapshot;
  live.restart();
  const again = new LiveMatch(secrets, { shelf });
  again.redo();
  again.redo();
  expect([again.snapshot.position, again.snapshot.log]).toEqual([4, log]);

  again.restart();
  await again.play(again.snapshot.moves[1]);
  expect(JSON.parse(again.setAside[0]).undone).toHaveLength(4);
});

test('a second tab follows the same match, and holds its bots while it does', async () => {
  const [left, right] = sharedShelves().map((shelf) => new LiveMatch(secrets, { shelf, bot: first }));
  await playAny(left);
  await vi.runAllTimersAsync();
  await playAny(right);
  await vi.runAllTimersAsync();
  expect([left, right].map(({ snapshot }) => snapshot.position)).toEqual([4, 4]);
  expect(left.setAside).toEqual([]);
});

test('two tabs on two deals each keep their own', async () => {
  const shelves = sharedShelves();
  const [left, right] = shelves.map((shelf) => new LiveMatch(secrets, { shelf, ...twoPeople }));
  right.start({ seed: 'coffee' });
  for (const live of [left, right, left, right, left]) {
    live.reveal();
    await playAny(live);
  }
  const resumed = ['tea', 'coffee'].map((resume) => new LiveMatch(secrets, { shelf: shelves[0], resume }));
  expect(resumed.map(({ match }) => [match.seed, match.position])).toEqual([
    ['tea', 3],
    ['coffee', 2],
  ]);
  expect(left.setAside).toHaveLength(1);
});

test('a loaded save and a seat left to a bot are no record, and stay so after a reload', async () => {
  const [shelf] = sharedShelves();
  const live = new LiveMatch(secrets, { shelf });
  live.load(JSON.stringify(new Match(secrets).save()));
  expect(new LiveMatch(secrets, { shelf }).snapshot.noRecord).toBe('shared');
  await live.playAgain();
  await playAny(live);
  expect(live.snapshot.noRecord).toBeUndefined();
  live.setPlayers(['bot', 'bot']);
  expect(live.snapshot.noRecord).toBe('watched');
});

test('no link is made that could not be opened', async () => {
  const withOptions = (size) => new Match(secrets, { options: { text: 'é'.repeat(size) } });
  await expect(withOptions(2.1e6).toLink()).rejects.toThrow('4 MB at most');
  expect((await Match.fromLink(secrets, await withOptions(2e6).toLink())).options.text).toHaveLength(2e6);
});
