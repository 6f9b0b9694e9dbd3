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

test('a bot that thinks elsewhere is sent nothing from which the deal could be rebuilt', async () => {
  const [seed, requests] = ['f00d'.repeat(16), []];
  const think = async (request) => (requests.push(request), request.moves[0]);
  const live = new LiveMatch(secrets, { seed, players: ['bot', 'bot'], think });
  await vi.runAllTimersAsync();
  expect(JSON.stringify(requests)).not.toContain('f00d');
  expect(new Set(requests.map((request) => request.seed)).size).toBe(live.match.position);
});

test('a match of two people opens from its file behind the cover, with no bot in either seat', async () => {
  const live = new LiveMatch(secrets, { players: [{ kind: 'person', name: 'Ann' }, 'person'] });
  live.reveal();
  await playAny(live);
  const other = new LiveMatch(secrets);
  other.load(new TextEncoder().encode(JSON.stringify(live.save())));
  for (const opened of [other, new LiveMatch(secrets, { record: live.save() })]) {
    await vi.runAllTimersAsync();
    expect(opened.snapshot).toMatchObject({
      position: 1,
      seat: 'spectator',
      handOver: 1,
      players: live.snapshot.players,
    });
  }
  expect(() => other.load(JSON.stringify({ ...live.save(), players: [{ kind: 'ghost' }] }))).toThrow(
    "'players' must",
  );
});

/** A shelf that holds this many characters. */
function smallShelf() {
  const items = new Map();
  const sizeWith = (key, text) => [...new Map(items).set(key, text).values()].join('').length;
  const shelf = {
    room: Infinity,
    fill: (spare = 0) => (shelf.room = sizeWith('', '') + spare),
    get: (key) => items.get(key),
    set: (key, text) => sizeWith(key, text) <= shelf.room && Boolean(items.set(key, text)),
    remove: (key) => items.delete(key),
  };
  return shelf;
}
const seedsOn = (shelf) => {
  const live = new LiveMatch(secrets, { shelf });
  live.close();
  return [live.match.seed, ...live.setAside.map((save) => JSON.parse(save).seed)];
};

test('on a full shelf a new match is played but not stored, until the unfinished one can be set aside', async () => {
  const shelf = smallShelf();
  const live = new LiveMatch(secrets, { shelf, seed: 'old' });
  await playAny(live);
  shelf.fill();
  live.start({ seed: 'new' });
  expect([live.match.seed, seedsOn(shelf), live.setAside.length]).toEqual(['new', ['old'], 1]);
  shelf.room = Infinity;
  await playAny(live);
  expect(seedsOn(shelf)).toEqual(['new', 'old']);
});

test('however little room is left, going back to an earlier match loses none of the others', async () => {
  for (let spare = 0; spare < 400; spare += 10) {
    const shelf = smallShelf();
    const live = new LiveMatch(secrets, { shelf });
    const seeds = ['a', 'b'.repeat(60), 'c'.repeat(20), 'd'.repeat(40)];
    for (const seed of seeds) await (live.start({ seed }), playAny(live));
    shelf.fill(spare);
    live.load(live.setAside[1]);
    live.close();
    expect([...new Set(seedsOn(shelf))].sort()).toEqual(seeds);
  }
});

test('a stand-in makes the game’s own safe move, and waits where it has none', async () => {
  const players = [0, 1].map(() => ({ kind: 'remote', timeLimit: 1000 }));
  const safe = new Match(secrets, { seed: 'tea' }).moves(0).at(-1);
  const standIn = (_view, moves) => moves.find((move) => move === safe);
  const live = new LiveMatch({ ...secrets, standIn }, { seed: 'tea', players, bot: first });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(live.match.turns).toEqual([[0, safe]]);
});
