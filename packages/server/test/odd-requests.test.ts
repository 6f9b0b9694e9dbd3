import { Client } from '@colyseus/sdk';
import { createRandom } from '@parlour/core';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { health, pair, serveWords, play } from './tables.js';

const site = temporaryFolder();
writeFileSync(join(site, 'index.html'), '<head></head>');
const { url, lines } = await serveWords('--site', site, '--allow-origin', 'https://friend.example/');
const { host, port } = new URL(url);
afterAll(cleanUp);

const JOIN = '/matchmake/joinOrCreate/table';
const admission = (table, token = 'a'.repeat(64)) => ({ protocol: 2, table, token });

/** Sends these bytes, and gives the start of the answer; nothing if there is none for a moment. */
async function send(bytes, patience = 20_000) {
  const socket = connect(Number(port), '127.0.0.1').on('error', () => {});
  socket.setTimeout(patience, () => socket.destroy()).write(bytes, 'latin1');
  const [answer] = await Promise.race([once(socket, 'data'), once(socket, 'close')]).catch(() => []);
  socket.resetAndDestroy();
  return answer ? String(answer) : '';
}

const inChunks = (body) =>
  `${body.replace(/[^]{1,50}/g, (part) => `${part.length.toString(16)}\r\n${part}\r\n`)}0\r\n\r\n`;
const post = (headers, body) =>
  `POST ${JOIN} HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\n${headers}\r\n\r\n${body}`;

test('a request to join may come through two proxies, and in chunks, up to the limit', async () => {
  const body = JSON.stringify(admission((await pair(url))[0].id));
  expect(await send(post(`X-Forwarded-Proto: https, https\r\nContent-Length: ${body.length}`, body))).toMatch(
    /^HTTP\/1.1 200/,
  );
  expect(await send(post('Transfer-Encoding: chunked', inChunks(body)))).toMatch(/^HTTP\/1.1 200/);
  expect(await send(post('Transfer-Encoding: chunked', inChunks(body.padEnd(5000))))).toMatch(
    /^HTTP\/1.1 422/,
  );
});

test.each([
  [url, true],
  ['https://friend.example', true],
  ['https://friend.example.stranger.example', false],
  ['http://127.0.0.1:1', false],
  ['null', false],
])('CORS lets in the site’s own origin and the named one alone (%#)', async (origin, isAllowed) => {
  for (const method of ['OPTIONS', 'POST']) {
    const { headers } = await fetch(url + JOIN, { method, headers: { origin } });
    expect(headers.get('access-control-allow-origin')).toBe(isAllowed ? origin : null);
  }
});

test('a form on another site can’t make a table', async () => {
  const body = JSON.stringify({ ...admission('b'.repeat(24)), setup: { game: 'words' } });
  expect((await fetch(url + JOIN, { method: 'POST', body })).status).toBe(422);
});

const NAMES = ['__proto__', 'constructor', 'toString', 'hasOwnProperty'];
const TEXTS = [
  ...NAMES,
  '',
  ' ',
  'https, https',
  '%',
  '%00',
  '[',
  '::',
  '-1',
  '1e99',
  'a b',
  '\xff\xfe',
  'x'.repeat(3000),
  'gzip',
  'br',
  'chunked',
  'websocket',
  'bytes=9-1',
  'application/json; charset=utf-7',
];
const HEADERS =
  'Host Origin Forwarded X-Forwarded-Proto X-Forwarded-Host X-Forwarded-For X-Real-IP Authorization Content-Type Content-Length Content-Encoding Transfer-Encoding Expect Range If-None-Match Upgrade Cookie Sec-WebSocket-Protocol Sec-WebSocket-Extensions Access-Control-Request-Headers Parlour-Relayed'.split(
    ' ',
  );
const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': 13,
  'Sec-WebSocket-Key': `${'A'.repeat(22)}==`,
};
const REQUESTS = [
  { kind: 'sit', name: 'Odd', seat: 0 },
  { kind: 'askForSeat', name: 'Odd', seat: 1 },
  { kind: 'bot', seat: 1 },
  { kind: 'clear', seat: 1 },
  { kind: 'move', round: 0, seat: 0, turn: 0, position: 0, takeBacks: 0, move: 'hello' },
  { kind: 'again', round: 0 },
  { kind: 'back' },
  { kind: 'takeBack', round: 0, takeBacks: 0 },
  { kind: 'vote', proposal: 'x', agrees: true },
  { kind: 'say', text: 'hello', name: 'Odd', nonce: 'n' },
];
// Well formed, so that it waits its turn behind a request that is still being written to disk.
const LAST = { id: 1000, kind: 'vote', proposal: 'none', agrees: true };

function oddities(random) {
  const noise = (most) => Buffer.from(Array.from({ length: random.int(most) }, () => random.int(256)));
  const value = () =>
    random.pick([
      null,
      true,
      -1,
      0.5,
      2,
      2 ** 53,
      [],
      {},
      [[[{}]]],
      '\ud800',
      random.pick(TEXTS),
      { [random.pick(NAMES)]: 1 },
    ]);
  const spoil = (object) => {
    const key = random.pick([...Object.keys(object), ...NAMES]);
    const isNested = Object.hasOwn(object, key) && typeof object[key] === 'object';
    return { ...object, [key]: isNested ? spoil(object[key]) : value() };
  };
  return { noise, value, spoil };
}

async function isStillWell(about) {
  expect((await health(url)).status, about).toBe('ok');
  expect(
    lines.filter((line) => !line.startsWith('{') || line.includes('"level":"error"')),
    about,
  ).toEqual([]);
}

test('after each request with odd headers or an odd body, the server is well', async () => {
  const random = createRandom('requests');
  const { noise, value, spoil } = oddities(random);
  const [first] = await pair(url);
  const headers = { 'content-type': 'application/json' };
  const reserved = await fetch(url + JOIN, {
    method: 'POST',
    headers,
    body: JSON.stringify(admission(first.id)),
  });
  const { processId, roomId, sessionId } = await reserved.json();
  const statuses = new Set();
  for (let run = 0; run < 500; run++) {
    const odd = (usual) => (random.int(4) ? usual : random.pick(TEXTS));
    const fresh = {
      ...admission(String(run).padStart(24, 'c')),
      setup: { game: 'words', seats: 2, options: { length: 9 } },
    };
    const valid = JSON.stringify(admission(first.id));
    const body = random.pick([
      valid,
      valid.slice(0, random.int(90)),
      JSON.stringify(spoil(fresh)),
      JSON.stringify(value()),
      noise(99).toString('latin1'),
      '['.repeat(4000),
    ]);
    const [method, path, usual] = random.pick([
      ...Array(3).fill(['POST', JOIN, { 'Content-Type': 'application/json', 'Content-Length': body.length }]),
      [
        'GET',
        `/${odd(processId)}/${odd(roomId)}?sessionId=${odd(sessionId)}&reconnectionToken=${odd('')}`,
        UPGRADE,
      ],
      ['GET', random.pick(['/', '/health', '/index.html', '/../x', `/${random.pick(TEXTS)}`]), {}],
      [
        random.pick(['OPTIONS', 'HEAD', 'PUT', 'TRACE', 'CONNECT', 'POST']),
        random.pick([JOIN, '*', '//', `/matchmake/${odd('create')}/table`]),
        {},
      ],
    ]);
    const extra = Array.from({ length: random.int(3) }, () => [random.pick(HEADERS), random.pick(TEXTS)]);
    const head = Object.entries({ Host: host, ...usual, ...Object.fromEntries(extra) }).map(
      (pair) => `${pair.join(': ')}\r\n`,
    );
    const request = `${method} ${path} HTTP/1.1\r\n${head.join('')}\r\n${'Content-Length' in usual ? body : ''}`;
    statuses.add((await send(request, 300)).slice(9, 12));
    await isStillWell(JSON.stringify(request.slice(0, 600)));
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['101', '200', '400', '404', '422']));
  await play(first, 'still here');
});

test('after each odd frame or message, the server is well', async () => {
  const random = createRandom('frames');
  const { noise, value, spoil } = oddities(random);
  const [bystander] = await pair(url);
  const answers = new Set();
  for (let run = 0, player; run < 300; run++) {
    if (run % 30 === 0) [player] = await pair(url);
    // Past the limit on connections to a seat, as when the last few are still closing, it watches.
    const joining = (token) => new Client(url).joinOrCreate('table', admission(player.id, token));
    const room = await joining(random.pick([player.token, undefined])).catch(() => joining());
    room.reconnection.enabled = false;
    const wasDropped = new Promise((resolve) => {
      room.onMessage('*', (type, text) => {
        if (type !== 'reply') return;
        const { id, refusal } = JSON.parse(text);
        if (id === LAST.id) resolve(false);
        else answers.add(refusal ? 'refused' : 'granted');
      });
      room.onLeave(() => resolve(true));
    });
    const raw = (...parts) => room.connection.send(Buffer.concat(parts.map((part) => Buffer.from(part))));
    random.pick([
      () => room.send('request', JSON.stringify(spoil(random.pick(REQUESTS)))),
      () => room.send('request', JSON.stringify(spoil(random.pick(REQUESTS)))),
      () => room.send(random.pick(['request', ...NAMES, 7]), value()),
      () => raw([9 + random.int(12)], noise(12)),
      () => raw([13, 0xa7], 'request', [0xc0 + random.int(32), 255, 255, 255, 255], noise(9)),
      () => room.connection.send(random.pick(TEXTS)),
    ])();
    room.send('request', JSON.stringify(LAST));
    if (await wasDropped) answers.add('dropped');
    room.connection.close();
    await isStillWell(`frame ${run}`);
  }
  expect([...answers].sort()).toEqual(['dropped', 'granted', 'refused']);
  await play(bystander, 'still here');
});
