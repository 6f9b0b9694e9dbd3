import { parseCards, standardDeck } from '@cards/deck';
import { arrange, combine, distanceTo, nest, roundTable } from '@cards/layout';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const grid = (across, down, rest = {}) => ({
  numberOfCardsHorizontal: across,
  numberOfCardsVertical: down,
  ...rest,
});
/** Cards are 100 × 140 on a 10 × 5 grid. */
const SCREEN = { width: 1000, height: 700 };
const place = (space, cards) =>
  arrange(grid(10, 5, { spaces: [{ name: 'a', ...space }] }), { a: cards }, SCREEN).spaces[0];
const near = (values) => values.map((value) => expect.closeTo(value, 6));

function corners({ x, y, width, height, angle }) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [-1, 1].flatMap((sx) =>
    [-1, 1].map((sy) => ({
      x: x + (sx * width * cos - sy * height * sin) / 2,
      y: y + (sx * width * sin + sy * height * cos) / 2,
    })),
  );
}

test('the grid is measured in cards', () => {
  expect(place({ xPosition: 2, yPosition: 1 }, ['As']).cards[0]).toMatchObject({
    x: 250,
    y: 210,
    width: 100,
    height: 140,
  });
});

test('a row takes its step while there is room, and then squeezes', () => {
  const xs = (count) =>
    place({ width: 4, step: 1, align: 'start' }, standardDeck().slice(0, count)).cards.map(({ x }) => x);
  expect(xs(3)).toEqual(near([50, 150, 250]));
  expect(xs(7)).toEqual(near([50, 100, 150, 200, 250, 300, 350]));
});

test('a column shows less of a face-down card, and only the top three are spread on request', () => {
  expect(place({ height: 4, step: 0.25 }, [null, 'Ks', 'Qh']).cards.map(({ y }) => y)).toEqual(
    near([70, 85.4, 120.4]),
  );
  const waste = place({ width: 3, step: 0.5, showTop: 3, align: 'start' }, parseCards('2c 3c 4c 5c 6c'));
  expect(waste.cards.map(({ x }) => x)).toEqual(near([50, 50, 50, 100, 150]));
});

test('any number of cards stays inside its space, in every spread', () => {
  const size = (least) => fc.double({ min: least, max: 5, noNaN: true });
  const spread = fc.constantFrom('row', 'column', 'fan', 'bent');
  fc.assert(
    fc.property(
      spread,
      size(1),
      size(1.2),
      fc.integer({ min: 1, max: 52 }),
      fc.nat(359),
      (kind, width, height, count, rotateAngle) => {
        const space = place({ spread: kind, width, height, rotateAngle }, standardDeck().slice(0, count));
        expect(space.cards).toHaveLength(count);
        expect(
          Math.max(...space.cards.flatMap(corners).map((point) => distanceTo(space, point))),
        ).toBeLessThan(1e-3);
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('a bent hand leans outward, evenly, and is highest in the middle', () => {
  const [left, , middle, , right] = place(
    { width: 5, height: 1.5, drawCardsBent: true },
    parseCards('2c 3c 4c 5c 6c'),
  ).cards;
  expect(left.angle).toBeLessThan(-5);
  expect([right.angle, right.y, middle.angle]).toEqual(near([-left.angle, left.y, 0]));
  expect(middle.y).toBeLessThan(left.y);
});

test('sorting changes the order on show, and each card keeps its index in the pile', () => {
  const { cards } = place({ width: 4, sortOrder: 'Descending' }, parseCards('3c Ac 2c'));
  expect(cards.map(({ card, index }) => [card, index])).toEqual([
    ['Ac', 1],
    ['3c', 0],
    ['2c', 2],
  ]);
});

test('an invisible space is left out', () => {
  expect(place({ visible: false }, ['As'])).toBeUndefined();
});

test('a nested area scales and turns all that it holds', () => {
  const inner = grid(4, 2, {
    rotateAngle: 90,
    spaces: [{ name: 'a' }],
    textAreas: [{ text: 'hi', xPosition: 2, yPosition: 1, rotateAngle: 10 }],
  });
  const { spaces, texts } = arrange(
    nest(grid(10, 5), inner, { x: 4, y: 2, width: 2, height: 1 }),
    { a: ['As'] },
    SCREEN,
  );
  const { x, y, width, angle } = spaces[0].cards[0];
  expect([x, y, width, angle]).toEqual(near([535, 275, 50, 90]));
  expect([texts[0].x, texts[0].y, texts[0].angle]).toEqual(near([500, 350, 100]));
});

test('areaName puts a space on the grid of that area', () => {
  const layout = nest(
    grid(10, 5, { spaces: [{ name: 'a', areaName: 'side' }] }),
    grid(1, 1, { name: 'side' }),
    { x: 9, y: 4 },
  );
  expect(arrange(layout, {}, SCREEN).spaces[0]).toMatchObject({ x: 950, y: 630 });
});

test('combined layouts stand side by side, centred', () => {
  const layout = combine(
    'row',
    [grid(1, 1, { spaces: [{ name: 'a' }] }), grid(8, 5, { spaces: [{ name: 'b' }] })],
    1,
  );
  expect(arrange(layout, {}, SCREEN).spaces.flatMap(({ x, y }) => [x, y])).toEqual(near([50, 350, 250, 70]));
});

const tables = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((seats) =>
  [0.55, 1, 1.8].map((aspect) => [seats, aspect]),
);

test.each(tables)(
  '%d seats at aspect %d go clockwise from the viewer at the bottom, and none overlap',
  (seats, aspect) => {
    for (const facing of [false, true]) {
      const viewer = seats >> 1;
      const screen = { width: 700 * aspect, height: 700, viewer };
      const scene = arrange(roundTable({ seats, aspect, facing, centre: grid(3, 2) }), {}, screen);
      const hands = Array.from({ length: seats }, (_, step) =>
        scene.spaces.find(({ name }) => name === `hand${(viewer + step) % seats}`),
      );
      const bearings = hands.map(
        ({ x, y }) => (Math.atan2(screen.width / 2 - x + 1e-3 * 700, y - 350) + 2 * Math.PI) % (2 * Math.PI),
      );
      expect(bearings[0]).toBeLessThan(0.01);
      expect(bearings).toEqual(bearings.toSorted((a, b) => a - b));

      const bounds = scene.areas.slice(1).map((area) => {
        const [xs, ys] = [corners(area).map(({ x }) => x), corners(area).map(({ y }) => y)];
        return [Math.min(...xs) + 1, Math.min(...ys) + 1, Math.max(...xs) - 1, Math.max(...ys) - 1];
      });
      const overlap = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
      expect(bounds.filter((a) => bounds.some((b) => overlap(a, b)))).toEqual([]);
      expect(
        bounds.filter(
          ([left, top, right, bottom]) => left < 0 || top < 0 || right > screen.width || bottom > 700,
        ),
      ).toEqual([]);
    }
  },
);

test('a player’s name is put in as it is', () => {
  const { texts } = arrange(
    roundTable({ seats: 2 }),
    {},
    { ...SCREEN, viewer: 1, players: ['$& {seat}', '<b>'] },
  );
  expect(texts.map(({ text }) => text)).toEqual(['<b>', '$& {seat}']);
  expect(() => roundTable({ seats: 11 })).toThrow('1 to 10');
});
