import { toSpoke, toTypeScript } from '@cards/composer';
import { faceOf, pinochleDeck } from '@cards/deck';
import { adviceBot, tableGame } from '@cards/flow';
import { roundTable } from '@cards/layout';
import { spokeGame } from '@cards/spoke';
import { euchre } from '@cards/tricks';
import { Match } from '@parlour/core';
import { checkGame, playOut } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { duplicatePart, nestPart } from '../src/svelte/edits.js';
import { partAt } from '../src/svelte/parts.js';
import { fitTo, setSeats } from '../src/svelte/seating.js';
import { geometry, loadModule, loadSpoke, loadTypeScript } from './loaders.js';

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
  expect(layout.areas).toHaveLength(2);
});

const PILES = {
  numberOfCardsHorizontal: 10,
  numberOfCardsVertical: 4.5,
  spaces: [
    { name: 'pack', xPosition: 4, yPosition: 1.5 },
    { name: 'row', xPosition: 5, yPosition: 1.5, width: 3 },
  ],
};
const countsIn = ({ piles }) =>
  Object.fromEntries(Object.entries(piles).flatMap(([name, { length }]) => (length ? [[name, length]] : [])));

test.each([
  ['no seats', PILES, { pack: 41, row: 7 }],
  ['three seats', setSeats(PILES, 3), { pack: 27, hand0: 7, hand1: 7, hand2: 7 }],
])(
  'each export of a Pinochle table with %s opens as a game, with the same deal',
  async (_, layout, counts) => {
    const table = { ...layout, game: { cards: pinochleDeck(), handSize: 7 } };
    const games = [
      tableGame(JSON.stringify(table)),
      (await loadModule(toTypeScript(table))).game,
      spokeGame(toSpoke(table)),
    ];
    for (const game of games) expect(countsIn(new Match(game).view(0))).toEqual(counts);

    const spoke = new Match(games[2]);
    const answer = (text) =>
      spoke.play(
        0,
        spoke.view(0).question.answers.findIndex((one) => one.text === text),
      );
    for (let left = counts.pack; left > 0; left--) ['Take from pack', 'Put on row'].forEach(answer);
    const seen = [0, 1, 2].slice(0, spoke.seats).flatMap((seat) => spoke.view(seat).piles[`hand${seat}`]);
    expect([...seen, ...spoke.view(0).piles.row].map(faceOf).sort()).toEqual(
      pinochleDeck().map(faceOf).sort(),
    );
    expect(checkGame(games[0], { matches: 2 }).matches).toBe(2);
  },
);

test('a table takes a family’s rules, or says what it lacks for them', async () => {
  const game = { rules: 'euchre' };
  expect(() => tableGame({ ...setSeats(PILES, 4), game }, { games: [euchre] })).toThrow(
    'needs spaces named upcard, trick',
  );
  const exported = await loadModule(toTypeScript({ ...fitTo(PILES, euchre), game }));
  expect(exported.plugin.games[0].seats).toEqual({ min: 4, max: 4, default: 4 });
  expect(
    playOut(new Match(exported.game, { seed: 1 }), Array(4).fill(adviceBot(euchre))).winners,
  ).toHaveLength(2);
});

test('changing the seats moves, shrinks and deletes nothing else, and each seat keeps its own parts', () => {
  const four = setSeats(PILES, 4);
  const extra = { name: 'prize', width: 0.5, height: 0.5 };
  const edited = {
    ...four,
    areas: four.areas.map((area) => (area.seat === 2 ? { ...area, spaces: [...area.spaces, extra] } : area)),
  };
  const again = [6, 3, 5, 4].reduce(setSeats, edited);
  expect({ ...again, areas: undefined }).toEqual({ ...four, areas: undefined });
  expect(again.areas[2].spaces).toContainEqual(extra);
  expect(again.areas.map(({ dimensions }) => dimensions.width)).toEqual(
    four.areas.map(({ dimensions }) => dimensions.width),
  );
});

test('the copy of an area has piles of its own', () => {
  const [doubled] = duplicatePart({ ...PILES, spaces: [], areas: [{ ...PILES, name: 'side' }] }, [
    ['areas', 0],
  ]);
  expect(geometry(doubled)[0].spaces.map(({ name }) => name)).toEqual(['pack', 'row', 'pack1', 'row1']);
});
