import { decodeText, nearestName } from '@parlour/core/internal';
import { nodeThread } from '@parlour/core/internal/node';
import { serveTask, wasStopped, WorkerTask } from '@parlour/core/worker';
import { describe, expect, test } from 'vitest';

const bytes = (text) => Buffer.from(text, 'latin1');

describe('bytes as text', () => {
  test.each([
    ['UTF-8', Buffer.from('\uFEFF5 € l’œuf\r\n'), '5 € l’œuf\n'],
    ['Windows-1252', bytes('5 \x80 l\x92\x9cuf'), '5 € l’œuf'],
    ['UTF-16 without a BOM', Buffer.from('a€', 'utf16le'), 'a€'],
    ['big-endian UTF-16', Buffer.from('\uFEFFa€', 'utf16le').swap16(), 'a€'],
  ])('%s', (_, file, text) => expect(decodeText(file)).toBe(text));

  test.each([
    ['ISO-8859-2', bytes('\xa3\xf3d\xbc'), 'Łódź'],
    ['utf-16', Buffer.from('Łódź'), 'Łódź'],
    ['ISO-8859-1', Buffer.from('Łódź'), 'Łódź'],
    ['utf-8', bytes('caf\xe9'), 'café'],
  ])('XML that declares %s', (encoding, body, text) => {
    const head = `<?xml version="1.0" encoding="${encoding}"?>`;
    expect(decodeText(Buffer.concat([bytes(head), body]))).toBe(head + text);
  });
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
