// The client alone, against a server that the test plays by hand.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createTable, joinTable, Refusal } from '../src/index.js';

const server = vi.hoisted(() => ({}));

vi.mock('@colyseus/sdk', () => ({
  Client: class {
    constructor(url) {
      this.url = url;
    }
    async joinOrCreate(_name, admission) {
      server.tried.push(this.url);
      if (server.failures[this.url]) throw server.failures[this.url];
      const handlers = {};
      server.room = {
        admission,
        reconnection: {},
        connection: { close() {} },
        onLeave: (handler) => (server.hangUp = handler),
        onMessage(kind, handler) {
          handlers[kind] = handler;
          if (kind === 'state') queueMicrotask(() => server.tell('state', server.state));
        },
        send: (_kind, text) => server.heard.push(JSON.parse(text)),
        ping: (answer) => server.answersPings && answer(),
      };
      server.tell = (kind, message) => handlers[kind](JSON.stringify(message));
      return server.room;
    }
  },
}));

const ID = 'a'.repeat(24);
const occupants = ['Ann', 'Bob'].map((name) => ({ kind: 'player', name, isAway: false }));
const START = {
  status: 'playing',
  occupants,
  seat: 0,
  round: 0,
  position: 0,
  turn: 0,
  takeBacks: 0,
  view: {},
  moves: ['go'],
  actors: [0],
};

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(server, { tried: [], heard: [], failures: {}, answersPings: true, state: START });
});
afterEach(() => void vi.useRealTimers());

async function join(servers = 'one') {
  const table = await joinTable(servers, `Come and play: https://example.org/#/online/${ID}.`);
  onTestFinished(() => table.close());
  return table;
}
const publish = (changes) => server.tell('state', (server.state = { ...server.state, ...changes }));
const answer = (refusal) => server.tell('reply', { id: server.heard.at(-1).id, refusal });
const wait = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

test('a table is joined by its link, with a token of 256 bits', async () => {
  await join();
  expect(server.room.admission).toMatchObject({ table: ID, token: expect.stringMatching(/^[0-9a-f]{64}$/) });
});

test('requests go one at a time, and each gets its own answer', async () => {
  const table = await join();
  const results = Promise.allSettled([table.sit('Ann'), table.addBots()]);
  expect(server.heard).toHaveLength(1);
  answer('That seat is taken');
  answer();
  expect(await results).toEqual([
    { status: 'rejected', reason: new Refusal('That seat is taken') },
    { status: 'fulfilled', value: undefined },
  ]);
});

test('after a break, a move that had no answer is sent again exactly as it was', async () => {
  const table = await join();
  const verdict = table.match.play('go');
  server.state = { ...START, position: 2, turn: 1 };
  server.hangUp();
  await wait(1);
  expect(server.heard).toEqual(
    Array(2).fill({ id: 1, kind: 'move', round: 0, seat: 0, turn: 0, position: 0, takeBacks: 0, move: 'go' }),
  );
  answer();
  expect(await verdict).toBe(true);
});

test('a move that is made during a break is never sent if the table has moved on', async () => {
  const table = await join();
  server.hangUp();
  const verdict = table.match.play('go');
  server.state = { ...START, position: 9 };
  await wait(1);
  expect([await verdict, server.heard]).toEqual([false, []]);
});

test('a move that waits behind another request keeps the position in which it was made', async () => {
  const table = await join();
  void table.say('Hello');
  table.match.play('go').catch(() => {});
  publish({ position: 4, turn: 2 });
  answer();
  expect(server.heard[1]).toMatchObject({ position: 0, turn: 0 });
});

test('an idle server is kept, and a silent one is left for the next', async () => {
  const table = await join(['one', 'two']);
  await wait(600);
  expect(server.tried).toEqual(['one']);
  [server.answersPings, server.failures.one] = [false, new Error('Down')];
  await wait(19);
  expect([server.tried, table.isConnected]).toEqual([['one', 'one', 'two'], true]);
});

test('a refusal to let it back in is final', async () => {
  const table = await join();
  server.failures.one = Object.assign(new Error('There is no such table'), { code: 422 });
  server.hangUp();
  const saying = expect(table.say('Hello?')).rejects.toThrow('no such table');
  await wait(60);
  await saying;
  expect([server.tried.length, table.ending]).toEqual([2, new Refusal('There is no such table')]);
});

test('with no server to answer, it names those that it tried', async () => {
  server.failures = { one: new Error('Down'), two: new Error('Down') };
  await expect(createTable(['one', 'two'], { game: 'war' })).rejects.toThrow(
    'No Parlour server answers at one, two',
  );
});

test('the time left counts down between messages', async () => {
  const table = await join();
  publish({ timeLeft: [5000, null] });
  await wait(2);
  expect([table.timeLeft(0), table.timeLeft(1)]).toEqual([3000, undefined]);
});

test('a line of chat that is told twice is shown once', async () => {
  const table = await join();
  const line = (number) => ({ number, name: 'Ann', seat: 0, text: `line ${number}` });
  publish({ said: [0, 1].map(line) });
  publish({ said: [1, 2].map(line) });
  expect(table.chat).toEqual([0, 1, 2].map(line));
});

test('the log grows with each move, is not changed by a guest, and is cut by a take-back', async () => {
  const { match } = await join();
  const laid = (position) => ({ position, event: { kind: 'laid' } });
  for (const position of [1, 2])
    publish({ position, news: { since: position - 1, events: [laid(position)] } });
  const { events, view } = match.snapshot;
  publish({ news: { since: 2, events: [] } });
  expect([match.snapshot.events === events, match.snapshot.view === view, match.snapshot.log]).toEqual([
    true,
    true,
    [1, 2].map(laid),
  ]);
  publish({ position: 1, takeBacks: 1, news: { since: 0, events: [laid(1)] } });
  expect(match.snapshot).toMatchObject({ events: [], log: [laid(1)] });
});
