import { createRandom } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { chachaBlock } from '../src/random.js';

const words = (bytes) => new Int32Array(Uint8Array.from(bytes).buffer);
const opensslBlock = (key, counterAndNonce) =>
  createCipheriv('chacha20', key, counterAndNonce).update(Buffer.alloc(64));

test('the block function gives the vector of RFC 8439, section 2.3.2', () => {
  const key = Array.from({ length: 32 }, (_, index) => index);
  const input = words([
    ...Buffer.from('expand 32-byte k'),
    ...key,
    ...Buffer.from('01000000000000090000004a00000000', 'hex'),
  ]);
  const output = new Int32Array(16);
  chachaBlock(input, output);
  expect(Buffer.from(output.buffer).toString('hex')).toMatch(
    /^10f1e7e4d13b5915500fdd1fa32071c4.*b5129cd1de164eb9cbd083e8a2503c4e$/,
  );
});

test.each(['', '7', 'Ünïcödé ♠', 'a seed that is a good deal longer than thirty-two bytes'])(
  'the seed %j gives the stream that OpenSSL gives for the documented key',
  (seed) => {
    const bytes = Buffer.from(seed);
    const folding = Buffer.from(Int32Array.of(0, 0, bytes.length, 1).buffer);
    let key = Buffer.alloc(32);
    for (let start = 0; start === 0 || start < bytes.length; start += 32) {
      key = opensslBlock(
        key.map((byte, index) => byte ^ (bytes[start + index] ?? 0)),
        folding,
      ).subarray(0, 32);
    }
    const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(400));
    const random = createRandom(seed);
    expect(Array.from({ length: 100 }, () => random.uint32() | 0)).toEqual([...words(stream)]);
  },
);

test('integers have no modulo bias', () => {
  // Taken modulo this bound, the lowest third would come up half of the time.
  const random = createRandom('bias');
  const low = Array.from({ length: 30_000 }, () => random.int(3 * 2 ** 30)).filter(
    (value) => value < 2 ** 30,
  );
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1.7);
});

test('a default seed has 256 bits and is never the same twice', () => {
  expect(createSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(createRandom().float()).not.toBe(createRandom().float());
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1])('the bound %d is refused', (bound) => {
  expect(() => createRandom(1).int(bound)).toThrow(RangeError);
});

test('an accent gives one seed however it was typed', () => {
  expect(createRandom('the\u0301').uint32()).toBe(createRandom('th\u00e9').uint32());
});
