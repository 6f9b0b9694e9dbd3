import { CARD_RATIO, roundTable, type Area, type Layout, type Space } from '@cards/layout';
import type { Viewer } from '@parlour/core';

/** What a round table is made of. It is laid out afresh for each shape of screen. */
export interface Seating {
  readonly centre: Area;
  /** Takes the centre's place on a screen that is higher than it is wide. */
  readonly upright: Area | null;
  /** The settings of the usual hand. */
  readonly hand: Omit<Space, 'name'>;
  /** For each seat, its own area if the game made one, and the words beside its name. */
  readonly seats: readonly { readonly area: Area | null; readonly status: string }[];
}

/** The least that shows a card's rank and suit, in card widths. */
const LEGIBLE = 0.42;

/** A seat's hand over its name. The name's place has room for the board's plate. */
function usualArea(hand: Seating['hand'], status: string, own?: { width: number; height: number }): Area {
  const { width, height } = own ?? { width: 2.5, height: 1.1 };
  const space = {
    name: 'hand{seat}',
    label: 'Hand of {player}',
    step: own ? 0.62 : 0.45,
    ...hand,
    width,
    height,
  };
  const name = {
    name: 'name{seat}',
    text: status ? `{player} · ${status}` : '{player}',
    xPosition: width / 2,
  };
  return {
    numberOfCardsHorizontal: width,
    numberOfCardsVertical: height + (own ? 0.4 : 0.8),
    spaces: [own ? { ...space, yPosition: 0.4, wrap: LEGIBLE } : space],
    textAreas: [
      own ? { ...name, yPosition: 0.17, size: 0.16 } : { ...name, yPosition: height + 0.42, size: 0.25 },
    ],
  };
}

/** Puts an area in the middle of a box, as large as it fits. */
function fit(
  area: Area,
  [x, y, across, down]: readonly [number, number, number, number],
  most: number,
): Area {
  const scale = Math.min(most, across / area.numberOfCardsHorizontal, down / area.numberOfCardsVertical);
  const [width, height] = [area.numberOfCardsHorizontal * scale, area.numberOfCardsVertical * scale];
  return { ...area, dimensions: { x: x + (across - width) / 2, y: y + (down - height) / 2, width, height } };
}

const NARROW = 5.2;
const WIDEST_BETWEEN_SEATS = 3;

/** A phone has no room for seats beside a wide centre, so they move up into an arch above it. */
function archedTable(centre: Area, [own, ...others]: readonly Area[], aspect: number): Layout {
  const down = NARROW / Math.max(0.45, aspect) / CARD_RATIO;
  const columns = Math.min(others.length, others.length > 5 ? 4 : 3);
  const bySide = others.length === 4 ? 1 : Math.ceil((others.length - columns) / 2);
  const onTop = others.length - 2 * bySide;
  const [width, floor] = [NARROW / Math.max(columns, 3), down * 0.73];
  const height = Math.min(1.15, (down * 0.34) / (bySide + 1));
  const ceiling = others.length > 0 ? height * (bySide + 1) + 0.1 : 0;
  const arch = others.map((area, i) => {
    const column = Math.min(Math.max(i - bySide, -1), onTop);
    const row = column < 0 ? bySide - i : column === onTop ? i - bySide - onTop + 1 : 0;
    const x =
      column < 0 ? 0 : column === onTop ? NARROW - width : (NARROW * (column + 0.5)) / onTop - width / 2;
    return fit(area, [x + 0.05, row * height, width - 0.1, height], 0.75);
  });
  const seated = [fit(own!, [0.08, floor, NARROW - 0.16, down - floor], 1.1), ...arch];
  const middle = fit(
    { name: 'centre', ...centre },
    [0.08, ceiling, NARROW - 0.16, floor - ceiling - 0.1],
    1.1,
  );
  const areas = [middle, ...seated.map((area, seat) => ({ name: 'seat{seat}', ...area, seat }))];
  return { numberOfCardsHorizontal: NARROW, numberOfCardsVertical: down, areas };
}

/** The table of a game's view, for a screen whose width is `aspect` times its height. */
export function seatTable(seating: Seating, viewer: Viewer, aspect = 1.6): Layout {
  const { hand, seats } = seating;
  const centre = (aspect < 1 && seating.upright) || seating.centre;
  const bottom = viewer === 'spectator' ? 0 : viewer;
  const own = aspect < 1 ? { width: 5.7, height: 1.56 } : { width: Math.min(9, 5.6 * aspect), height: 1.15 };
  const areas = seats.map((_, place) => {
    const { area, status } = seats[(bottom + place) % seats.length]!;
    return area ?? usualArea(hand, status, place === 0 ? own : undefined);
  });
  if (aspect < 1 && centre.numberOfCardsHorizontal > WIDEST_BETWEEN_SEATS)
    return archedTable(centre, areas, aspect);
  const table = roundTable({ seats: seats.length, aspect, centre, viewer: areas[0], seat: areas[1] });
  const seated = table.areas!.map((placed): Area => {
    const { seat, dimensions, name } = placed;
    return seat === undefined ? placed : { name, ...areas[seat]!, seat, dimensions };
  });
  return { ...table, areas: seated };
}
