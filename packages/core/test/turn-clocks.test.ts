import { TurnClocks } from '@parlour/core/internal';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let made, clocks;
beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  made = [];
  clocks = new TurnClocks((seat, move, isWanted) => made.push({ seat, move, at: Date.now(), isWanted }));
});
afterEach(() => void vi.useRealTimers());

const pending = (about, delay, more) => ({ about, delay, lead: 0, choose: () => about, ...more });
const thinkingFor = (time) => () =>
  new Promise((resolve) => setTimeout(() => resolve(Date.now() - time), time));

test('each seat’s move is made when its own time is up', async () => {
  clocks.set([pending('slow', 900), undefined, pending('quick', 200)]);
  await vi.runAllTimersAsync();
  expect(made).toMatchObject([
    { seat: 2, move: 'quick', at: 200 },
    { seat: 0, move: 'slow', at: 900 },
  ]);
});

test('a clock runs on while its decision stays the same, and starts afresh for another', async () => {
  clocks.set([pending('same', 500), pending('old', 500)]);
  await vi.advanceTimersByTimeAsync(300);
  clocks.set([pending('same', 500), pending('new', 500)]);
  await vi.runAllTimersAsync();
  expect(made).toMatchObject([
    { move: 'same', at: 500 },
    { move: 'new', at: 800 },
  ]);
});

test.each([
  [50, 1000],
  [350, 1150],
])('thinking starts at the lead, and a thought of %d ms is played at %d', async (time, at) => {
  clocks.set([pending('bot', 1000, { lead: 200, choose: thinkingFor(time) })]);
  await vi.runAllTimersAsync();
  expect(made).toMatchObject([{ move: 800, at }]);
});

test.each([100, 850, 950])('a clock that is stopped after %d ms makes no move', async (time) => {
  clocks.set([pending('bot', 1000, { lead: 200, choose: thinkingFor(100) })]);
  await vi.advanceTimersByTimeAsync(time);
  clocks.set([]);
  await vi.runAllTimersAsync();
  expect(made).toEqual([]);
});

test('a move that waits in a queue can tell that it is no longer wanted', async () => {
  clocks.set([pending('first', 0)]);
  await vi.runAllTimersAsync();
  expect(made[0].isWanted()).toBe(true);
  clocks.set([pending('second', 100)]);
  expect(made[0].isWanted()).toBe(false);
});
