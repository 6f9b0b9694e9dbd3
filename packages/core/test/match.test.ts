import { IllegalMove, Match } from '@parlour/core';
import { unpackLink } from '@parlour/core/internal';
import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dice, nim } from './games.js';

function played(moves, seed = 'dice') {
  const match = new Match(dice, { seed });
  for (const move of moves) match.play(0, move);
  return match;
}

test('after any undoing and redoing, the state is that of playing the remaining moves afresh', () => {
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(6, 20) },
    fc.constantFrom('undo', 'redo'),
    fc.record({ seek: fc.nat(100) }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 99, size: 'max' }), (steps) => {
      const match = played([]);
      let [moves, position] = [[], 0];
      for (const one of steps) {
        if (one === 'undo') position -= Number(match.undo());
        else if (one === 'redo') position += Number(match.redo());
        else if (typeof one === 'object')
          match.seek((position = moves.length - ((one.seek % (moves.length + 1)) >> 2)));
        else {
          match.play(0, one);
          moves = [...moves.slice(0, position++), one];
        }
      }
      expect(match.state).toEqual(played(moves.slice(0, position)).state);
    }),
    { seed: 1 },
  );
});

test('a refused move changes nothing, not even what can be redone', () => {
  const match = new Match(nim);
  match.play(0, 2);
  match.undo();
  expect(() => match.play(1, 1)).toThrow('not your turn');
  expect(() => match.play(0, 4)).toThrow(IllegalMove);
  expect(match.redo()).toBe(true);
  expect(match.state).toEqual({ left: 8, turn: 1 });
});

test('a save and a link open as the same match', async () => {
  const match = played([6, 20, 6]);
  expect(Match.load(dice, JSON.stringify(match.save())).state).toEqual(match.state);
  const link = await match.toLink();
  expect(link).toMatch(/^[\w-]+$/);
  expect((await Match.fromLink(dice, link)).state).toEqual(match.state);
});

test('a save opens however its file was encoded', () => {
  const match = played([6, 20], 'sëed');
  const text = `\r\n${JSON.stringify(match.save(), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`;
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const file of [`\ufeff${text}`, Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()]) {
    expect(Match.load(dice, file).state).toEqual(match.state);
  }
});

test.each([
  [{ format: 2 }, 'newer', /format 2/],
  [{ version: 3 }, 'newer', /version 3/],
  [{ version: 1 }, 'damaged', /no migration/],
  [{ game: 'nim' }, 'other-game', /of 'nim'/],
  [{ seed: 5 }, 'damaged', /'seed' must be text/],
  [{ seats: 4 }, 'damaged', /seats 1, not 4/],
  [
    {
      moves: [
        [0, 6],
        [0, 7],
      ],
    },
    'damaged',
    /move 2 can't be played \(Roll 6 or 20 sides\)/,
  ],
])('a save with %j is refused as %s', (change, reason, message) => {
  const open = () => Match.load(dice, { ...played([]).save(), ...change });
  expect(open).toThrow(message);
  expect(open).toThrow(expect.objectContaining({ reason }));
});

test('an older save goes through the migration of its game', () => {
  const migrate = (record) => ({
    ...record,
    moves: record.moves.map(([seat, name]) => [seat, Number(name.slice(1))]),
  });
  const old = { ...played([]).save(), version: 1, moves: [[0, 'd20']] };
  expect(Match.load({ ...dice, migrate }, old).state).toEqual(played([20]).state);
});

test('a link that is cut short, or that unpacks to over 4 MB, is refused', async () => {
  await expect(unpackLink((await played([6]).toLink()).slice(0, -6))).rejects.toThrow('damaged');
  await expect(unpackLink(`1${deflateSync(' '.repeat(5e6)).toString('base64url')}`)).rejects.toThrow(
    'over 4 MB',
  );
});
