import { decodeText, nearestName } from '@parlour/core/internal';
import { anyNumber, nodeThread, wholeNumber } from '@parlour/core/internal/node';
import { serveTask, wasStopped, WorkerTask } from '@parlour/core/worker';
import { describe, expect, test } from 'vitest';

const bytes = (text) => Buffer.from(text, 'latin1');

describe('bytes as text', () => {
  test.each([
    ['UTF-8', Buffer.from('\uFEFF5 € l’œuf\r\n'), undefined, '5 € l’œuf\n'],
    ['named Windows-1252', bytes('5 \x80 l\x92\x9cuf'), 'windows-1252', '5 € l’œuf'],
    ['named Windows-1250', bytes('\xa3\xf3d\x9f'), 'windows-1250', 'Łódź'],
    ['big-endian UTF-16', Buffer.from('\uFEFFa€', 'utf16le').swap16(), undefined, 'a€'],
    ['a byte order mark outranks the name', Buffer.from('\uFEFFŁódź'), 'windows-1250', 'Łódź'],
  ])('%s', (_, file, encoding, text) => expect(decodeText(file, encoding)).toBe(text));

  test('bytes that are not UTF-8 are refused, with their line', () => {
    expect(() => decodeText(bytes('a\r\n\xa3\xf3d\x9f'))).toThrow(
      'line 2 is not UTF-8; save the file as UTF-8',
    );
    expect(() => decodeText(bytes('a'), 'ansi')).toThrow("there is no encoding 'ansi'");
  });
});

test("a command's number is refused unless it is plain and in range", () => {
  expect(['7', '1e6'].map(wholeNumber(1))).toEqual([7, 1_000_000]);
  expect(['2.5', '.5'].map(anyNumber())).toEqual([2.5, 0.5]);
  for (const text of ['', '0', '1.5', '0x10', '1,000', '9'.repeat(20)])
    expect(() => wholeNumber(1)(text)).toThrow('It must be a whole number, at least 1.');
  expect(() => anyNumber(0, 9)('10')).toThrow('It must be a number from 0 to 9.');
});

test('the nearest name forgives case, a slip and two swapped letters, but not another word', () => {
  const guesses = ['Value', 'valu', 'valeu', 'rank'].map((word) => nearestName(word, ['suit', 'value']));
  expect(guesses).toEqual(['value', 'value', 'value', undefined]);
});

describe('a worker task', () => {
  function start() {
    const { port1, port2 } = new MessageChannel();
    const count = async (to, report) => {
      for (let done = 1; done <= to; done++) await report(done);
      return to;
    };
    serveTask({ count, hang: () => new Promise(() => {}) }, port2);
    return { endpoint: port1, stop: () => port1.close() };
  }

  test('reports progress, rejects when stopped, and starts again', async () => {
    const task = new WorkerTask(start);
    const hung = task.call('hang').catch(wasStopped);
    task.stop();
    expect(await hung).toBe(true);
    const seen = [];
    expect(await task.call('count', 3, (done) => void seen.push(done))).toBe(3);
    expect(seen).toEqual([1, 2, 3]);
    task.stop();
  });

  test.each([
    ['throw new Error("broken")', 'broken'],
    ['process.exit(3)', 'ended with code 3'],
  ])('rejects when its thread does %s', async (code, message) => {
    const task = new WorkerTask(nodeThread(new URL(`data:text/javascript,${code}`)));
    await expect(task.call('anything')).rejects.toThrow(message);
  });
});
