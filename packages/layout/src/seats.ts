import { CARD_RATIO, type Area, type Layout, type Rectangle } from './layout.js';

export const MAX_SEATS = 10;

/** How many seats a layout has areas for. */
export function countSeats(area: Area): number {
  return (area.areas ?? []).reduce((most, child) => Math.max(most, countSeats(child)), (area.seat ?? -1) + 1);
}

export interface RoundTableOptions {
  /** From 1 to 10. */
  readonly seats: number;
  /** The screen's width over its height. Default 1.6. */
  readonly aspect?: number;
  /** What lies in the middle. */
  readonly centre?: Area;
  /** Each other player's area. Default: a bent hand named `hand{seat}`, over the player's name. */
  readonly seat?: Area;
  /** The viewer's own area. Default: `seat` if that is given, or else a wide, sorted hand. */
  readonly viewer?: Area;
  /** Turns each area to face the middle, as players would. Default: all stay upright, to be read. */
  readonly facing?: boolean;
}

function handArea(width: number, isViewer: boolean): Area {
  const hand = { name: 'hand{seat}', label: 'Hand of {player}', width, height: 1.2, drawCardsBent: true };
  const name = { name: 'name{seat}', text: '{player}', xPosition: width / 2, yPosition: 1.35 };
  return {
    numberOfCardsHorizontal: width,
    numberOfCardsVertical: 1.5,
    spaces: [isViewer ? { ...hand, label: 'Your hand', sortOrder: 'Ascending' } : { ...hand, step: 0.2 }],
    textAreas: [{ ...name, size: isViewer ? 0.17 : 0.26 }],
  };
}

const tidy = (value: number): number => Math.round(value * 1000) / 1000;

function around(x: number, y: number, width: number, height: number): Rectangle {
  return { x: tidy(x - width / 2), y: tidy(y - height / 2), width: tidy(width), height: tidy(height) };
}

/** How many opponents sit along each side, for 0 to 9 of them. The rest sit along the top. */
const BY_EACH_SIDE = { wide: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2], tall: [0, 0, 0, 1, 1, 1, 2, 2, 3, 3] };

/** A table with the viewer at the bottom and the other seats clockwise round it. No two areas overlap. */
export function roundTable({ seats, aspect = 1.6, centre, seat, viewer, facing }: RoundTableOptions): Layout {
  if (!Number.isInteger(seats) || seats < 1 || seats > MAX_SEATS) {
    throw new RangeError(`A table seats 1 to ${MAX_SEATS}, not ${seats}`);
  }
  const shape = Math.min(2.6, Math.max(0.45, aspect));
  const isTall = shape < 1;
  const across = tidy(Math.max(5.2, 4.9 * CARD_RATIO * shape));
  const down = tidy(across / shape / CARD_RATIO);
  const margin = 0.08;

  const other = seat ?? handArea(2.2, false);
  const own = viewer ?? seat ?? handArea(tidy(Math.min(7.5, across - 2 * margin)), true);
  const scaleTo = (area: Area, width: number, height: number, most: number): number =>
    Math.min(most, width / area.numberOfCardsHorizontal, height / area.numberOfCardsVertical);

  const ownScale = scaleTo(own, across - 2 * margin, down * 0.34, 1.1);
  const ownHeight = own.numberOfCardsVertical * ownScale;
  const floor = down - ownHeight - 2 * margin;
  const ownPlace = around(
    across / 2,
    down - margin - ownHeight / 2,
    own.numberOfCardsHorizontal * ownScale,
    ownHeight,
  );

  const bySide = BY_EACH_SIDE[isTall ? 'tall' : 'wide'][seats - 1]!;
  const onTop = seats - 1 - 2 * bySide;
  const [wide, high] = [other.numberOfCardsHorizontal, other.numberOfCardsVertical];
  // Turned on its side, an area's width is measured in card heights, and its height in card widths.
  const [sideWide, sideHigh] = facing ? [high * CARD_RATIO, wide / CARD_RATIO] : [wide, high];
  const scale = Math.min(
    0.75,
    (across * 0.25) / (bySide > 0 ? sideWide : 1e-9),
    (across - 2 * margin) / (onTop * wide * 1.05),
    (floor * 0.36) / high,
    (floor - margin) / (high + bySide * sideHigh * 1.05),
  );
  const ceiling = onTop > 0 ? high * scale + margin : margin;
  const inset = bySide > 0 ? sideWide * scale + margin : margin;

  const places: [x: number, y: number, angle: number][] = [];
  const sideY = (row: number): number => ceiling + ((floor - ceiling) * (row + 0.5)) / bySide;
  const sideX = margin + (sideWide * scale) / 2;
  for (let row = bySide - 1; row >= 0; row--) places.push([sideX, sideY(row), 90]);
  for (let column = 0; column < onTop; column++) {
    places.push([
      margin + ((across - 2 * margin) * (column + 0.5)) / onTop,
      margin + (high * scale) / 2,
      180,
    ]);
  }
  for (let row = 0; row < bySide; row++) places.push([across - sideX, sideY(row), -90]);

  const areas: Area[] = [
    { ...own, name: 'seat{seat}', seat: 0, dimensions: ownPlace },
    ...places.map(([x, y, rotateAngle], index) => ({
      ...other,
      name: 'seat{seat}',
      seat: index + 1,
      dimensions: around(x, y, wide * scale, high * scale),
      ...(facing && { rotateAngle }),
    })),
  ];
  if (centre) {
    const fit = scaleTo(centre, across - 2 * (inset + margin), floor - ceiling - margin, 1.1);
    const [width, height] = [centre.numberOfCardsHorizontal * fit, centre.numberOfCardsVertical * fit];
    areas.unshift({
      name: 'centre',
      ...centre,
      dimensions: around(across / 2, (ceiling + floor) / 2, width, height),
    });
  }
  return { numberOfCardsHorizontal: across, numberOfCardsVertical: down, areas };
}
