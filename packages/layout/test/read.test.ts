import { readLayout, roundTable } from '@cards/layout';
import { expect, test } from 'vitest';

const grid = { numberOfCardsHorizontal: 4, numberOfCardsVertical: 3 };

test('a layout reads the same from a value, from text and from a UTF-16 file', () => {
  const layout = roundTable({ seats: 5, facing: true });
  const text = JSON.stringify(layout, null, 2).replaceAll('\n', '\r\n');
  for (const source of [layout, text, Buffer.from(`\ufeff${text}`, 'utf16le')])
    expect(readLayout(source)).toEqual(layout);
});

test('words are read in any case', () => {
  const { spaces } = readLayout({ ...grid, spaces: [{ name: 'a', sortOrder: 'ASCENDING', spread: 'Fan' }] });
  expect(spaces).toEqual([{ name: 'a', sortOrder: 'Ascending', spread: 'fan' }]);
});

const circular = { ...grid, areas: [] };
circular.areas.push(circular);

test.each([
  [
    { ...grid, areas: [{ ...grid, spaces: [{ name: 'a', width: -1 }] }] },
    'areas[0].spaces[0].width must be a number from 0.01',
  ],
  [{ ...grid, spaces: [{ name: 'a', xPositon: 1 }] }, 'spaces[0].xPositon is not a known field'],
  [{ numberOfCardsHorizontal: 4 }, 'numberOfCardsVertical is missing'],
  [{ ...grid, spaces: [{ name: 'a', areaName: 'nowhere' }] }, "areaName 'nowhere'"],
  [{ ...grid, format: 2 }, 'newer release'],
  ['{\n"a": 1\n"b": 2}', 'line 3'],
  ['null', 'must be an object'],
  [circular, 'nest 16 deep'],
  [{ ...grid, spaces: Array(5000).fill({ name: 'a' }) }, '2000 areas, spaces and texts at most'],
])('a faulty layout is refused with its place and cause (%#)', (source, message) => {
  expect(() => readLayout(source)).toThrow(message);
});
