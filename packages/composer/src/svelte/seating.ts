import type { CardGame } from '@cards/flow';
import {
  arrange,
  CARD_RATIO,
  countSeats,
  roundTable,
  type Area,
  type Layout,
  type Rectangle,
} from '@cards/layout';
import { listParts, rectangleOf, setRectangle } from './parts.js';

/** The room that seats need round a table that is full, in cards. */
const RIM = { side: 1.9, top: 1.3, bottom: 1.8 };

const tidy = (value: number): number => Math.round(value * 1000) / 1000;
const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const topParts = (layout: Layout): ReturnType<typeof listParts> =>
  listParts(layout).filter(({ path }) => path.length === 1);

/** Drops the areas of seats that the table no longer has, however deep they lie. */
function withSeatsBelow<Part extends Area>(area: Part, seats: number): Part {
  const areas = area.areas
    ?.filter(({ seat = -1 }) => seat < seats)
    .map((child) => withSeatsBelow(child, seats));
  return areas ? { ...area, areas } : area;
}

/** An area for each seat, round the edge of a table. One that is there already keeps its parts and its size. */
function seatsRound(
  { numberOfCardsHorizontal: across, numberOfCardsVertical: down }: Layout,
  seats: number,
  old: readonly Area[],
): Area[] {
  const [viewer, other] = [old.find(({ seat }) => seat === 0), old.find(({ seat }) => seat! > 0)];
  const facing = old.some(({ seat, rotateAngle }) => seat && rotateAngle);
  const round = roundTable({
    seats,
    aspect: across / down / CARD_RATIO,
    viewer,
    seat: other && { ...other, rotateAngle: undefined },
    facing,
  });
  const [wider, taller] = [across / round.numberOfCardsHorizontal, down / round.numberOfCardsVertical];
  return round.areas!.map((placed) => {
    const own = old.find(({ seat }) => seat === placed.seat);
    const spot = placed.dimensions!;
    const { width, height } = (own ?? (placed.seat ? other : undefined))?.dimensions ?? {
      width: tidy(spot.width * wider),
      height: tidy(spot.height * taller),
    };
    const within = (middle: number, size: number, room: number): number =>
      tidy(Math.max(0, Math.min(room - size, middle - size / 2)));
    const x = within((spot.x + spot.width / 2) * wider, width, across);
    const y = within((spot.y + spot.height / 2) * taller, height, down);
    return { ...placed, ...own, rotateAngle: placed.rotateAngle, dimensions: { x, y, width, height } };
  });
}

function withRim(layout: Layout): Layout {
  const shifted = topParts(layout).reduce((table, { path }) => {
    const { x, y, ...size } = rectangleOf(layout, path);
    return setRectangle(table, path, { x: x + RIM.side, y: y + RIM.top, ...size });
  }, layout);
  return {
    ...shifted,
    numberOfCardsHorizontal: tidy(layout.numberOfCardsHorizontal + 2 * RIM.side),
    numberOfCardsVertical: tidy(layout.numberOfCardsVertical + RIM.top + RIM.bottom),
  };
}

/** Seats this many. Nothing else moves or shrinks; the table grows if its first seats would cover something. */
export function setSeats(layout: Layout, seats: number): Layout {
  const old = layout.areas?.filter(({ seat }) => seat !== undefined) ?? [];
  let table: Layout = withSeatsBelow(
    { ...layout, areas: layout.areas?.filter((area) => !old.includes(area)) ?? [] },
    seats,
  );
  if (seats === 0) return table;
  const covers = ({ dimensions }: Area): boolean =>
    topParts(table).some(({ path }) => overlap(rectangleOf(table, path), dimensions!));
  if (old.length === 0 && seatsRound(table, seats, old).some(covers)) table = withRim(table);
  return JSON.parse(JSON.stringify({ ...table, areas: [...table.areas!, ...seatsRound(table, seats, old)] }));
}

/** The table with what a game needs of it: a number of seats that it allows, and a middle for its tricks. */
export function fitTo(layout: Layout, { seats: { min, max }, look }: CardGame): Layout {
  const seats = Math.min(max, Math.max(min, countSeats(layout) || 4));
  const seated = seats === countSeats(layout) ? layout : setSeats(layout, seats);
  const namesIn = (table: Layout): string[] =>
    arrange(table, {}, { width: 1, height: 1 }).spaces.map(({ name }) => name);
  const centre = look.layout(seats, 1.6).areas!.find(({ name }) => name === 'centre')!;
  if (namesIn(centre).every((name) => namesIn(seated).includes(name))) return seated;
  const { numberOfCardsHorizontal: across, numberOfCardsVertical: down } = seated;
  const height = tidy(Math.min(centre.numberOfCardsVertical, down * 0.36));
  const width = tidy((height * centre.numberOfCardsHorizontal) / centre.numberOfCardsVertical);
  const dimensions = { x: tidy((across - width) / 2), y: tidy(down * 0.46 - height / 2), width, height };
  const others = seated.areas!.filter(({ name }) => name !== 'tricks');
  return JSON.parse(
    JSON.stringify({ ...seated, areas: [{ ...centre, name: 'tricks', dimensions }, ...others] }),
  );
}
