import { toSpoke, toTypeScript } from '@cards/composer';
import { roundTable } from '@cards/layout';
import { expect, test } from 'vitest';
import { nestPart, setSeats } from '../src/svelte/edits.js';
import { partAt } from '../src/svelte/parts.js';
import { geometry, loadSpoke, loadTypeScript } from './loaders.js';

const awkward = '"quotes" \\b \b \n \u2028 ♠ # not a comment ${x}';
const everyField = {
  format: 1,
  numberOfCardsHorizontal: 9,
  numberOfCardsVertical: 5.5,
  maxStretch: 1.2,
  spaces: [
    {
      name: 'a',
      areaName: 'inner',
      xPosition: -0.25,
      yPosition: 1e-7,
      width: 3,
      height: 1.5,
      rotateAngle: -30,
      spread: 'row',
    },
    {
      name: 'b',
      width: 4,
      sortOrder: 'Descending',
      sortBy: 'rank',
      aces: 'low',
      align: 'end',
      step: 0,
      showTop: 2,
    },
    { name: 'c', width: 2, stackCards: true, outline: false, placeholder: 'K', label: awkward },
    { name: 'd', width: 3, drawCardsBent: true, outline: true },
    { name: 'e', visible: false },
  ],
  textAreas: [
    { name: 't', text: awkward, xPosition: 2, yPosition: 3, rotateAngle: 90, size: 0.5, align: 'start' },
    { text: '' },
  ],
  areas: [
    {
      name: 'inner',
      numberOfCardsHorizontal: 4,
      numberOfCardsVertical: 2,
      rotateAngle: 15,
      dimensions: { x: 1, y: -2, width: 2, height: 1 },
    },
  ],
};

test.each([
  ['with every field', everyField],
  ['for ten', roundTable({ seats: 10, facing: true })],
])('a table %s comes back the same from TypeScript and from Spoke', async (_, layout) => {
  expect(await loadTypeScript(toTypeScript(layout))).toEqual(layout);
  expect(geometry(loadSpoke(toSpoke(layout)))).toEqual(geometry(layout));
});

test('a part that is nested into a later, turned area stays where it was', () => {
  const area = (name, rest) => ({ name, numberOfCardsHorizontal: 2, numberOfCardsVertical: 1, ...rest });
  const layout = {
    numberOfCardsHorizontal: 10,
    numberOfCardsVertical: 5,
    areas: [
      area('first', { dimensions: { x: 1, y: 1, width: 2, height: 1 }, spaces: [{ name: 'a' }] }),
      area('second', { dimensions: { x: 5, y: 2, width: 4, height: 2 }, rotateAngle: 90 }),
    ],
  };
  const [nested, path] = nestPart(layout, [['areas', 0]], [['areas', 1]]);
  expect([path.flat(), partAt(nested, path).name]).toEqual([['areas', 0, 'areas', 0], 'first']);
  const [before, after] = [layout, nested].map(
    (one) => geometry(one, [{ width: 1000, height: 700 }])[0].spaces[0],
  );
  for (const field of ['x', 'y', 'angle', 'width']) expect(after[field]).toBeCloseTo(before[field], 0);
});

test('changing the seats keeps what is in the middle', () => {
  const layout = setSeats(
    setSeats({ numberOfCardsHorizontal: 3, numberOfCardsVertical: 1, spaces: [{ name: 'pot' }] }, 6),
    2,
  );
  expect(geometry(layout)[0].spaces.map(({ name }) => name)).toEqual(['pot', 'hand0', 'hand1']);
  expect(layout.areas).toHaveLength(3);
});
