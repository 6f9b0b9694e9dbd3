import type { Area, Layout, Rectangle } from '@cards/layout';

/** The shape of a poker table. */
export interface PokerTableOptions {
  /** From 2 to 10. */
  readonly seats: number;
  /** The screen's width over its height. Default 1.8. */
  readonly aspect?: number;
  /** The most cards that a player holds. Default 2. */
  readonly holeCards?: number;
}

type Place = readonly [x: number, y: number];

// The places down the left side, from the viewer round, for 0 to 4 players; the edges are at -1 and 1.
// A tall table keeps its middle clear, so that the board can take the whole width.
// prettier-ignore
const SIDES: Readonly<Record<'wide' | 'tall', readonly (readonly Place[])[]>> = {
  wide: [[], [[-1, -0.2]], [[-0.92, 0.52], [-0.88, -0.62]], [[-0.68, 0.92], [-1, 0.08], [-0.8, -0.76]],
    [[-0.56, 1], [-1, 0.42], [-1, -0.36], [-0.62, -0.96]]],
  tall: [[], [[-1, -0.48]], [[-1, 0.46], [-1, -0.5]], [[-1, 0.46], [-1, -0.4], [-1, -0.76]],
    [[-1, 0.8], [-1, 0.44], [-1, -0.4], [-1, -0.76]]],
};
const CARD_HEIGHT = 1.4;
const PLATE_HEIGHT = 0.62;

const tidy = (value: number): number => Math.round(value * 1000) / 1000;

/** A box about a centre. All four are in card widths, though a layout measures down in card heights. */
function box([x, y]: Place, width: number, height: number): Rectangle {
  return {
    x: tidy(x - width / 2),
    y: tidy((y - height / 2) / CARD_HEIGHT),
    width: tidy(width),
    height: tidy(height / CARD_HEIGHT),
  };
}

function cell(name: string, dimensions: Rectangle, rest: Partial<Area> = {}): Area {
  return { name, numberOfCardsHorizontal: 1, numberOfCardsVertical: 1, dimensions, ...rest };
}

function cardRow(
  name: string,
  label: string,
  centre: Place,
  width: number,
  scale: number,
  align: 'start' | 'center',
): Area {
  const across = tidy(width / scale);
  const spaces = [{ name, label, width: across, spread: 'row', step: 1.06, align } as const];
  return cell(name, box(centre, width, scale * CARD_HEIGHT), { numberOfCardsHorizontal: across, spaces });
}

/**
 * An oval table with the viewer at the bottom. Its spaces are `board` and `hand{seat}`. The empty areas
 * `felt`, `pot`, `plate{seat}` and `bet{seat}` mark where to draw the rest.
 */
export function pokerTable({ seats, aspect = 1.8, holeCards = 2 }: PokerTableOptions): Layout {
  if (!Number.isInteger(seats) || seats < 2 || seats > 10)
    throw new RangeError(`A poker table seats 2 to 10, not ${seats}`);
  const isTall = aspect < 1.05;
  const width = isTall
    ? Math.min(8.5, Math.max(6.4, 9.7 * aspect))
    : Math.min(14.5, Math.max(11.5, 7.8 * aspect));
  const height = isTall ? Math.min(11.5, Math.max(9.7, width / aspect)) : 7.8;
  const scale = isTall ? 0.58 : 0.72;
  const plateWidth = isTall ? 1.55 : 1.8;
  const seatWidth = isTall || holeCards <= 2 ? plateWidth : 2.2;
  const seatHeight = scale * CARD_HEIGHT + PLATE_HEIGHT;
  const [midX, midY] = [width / 2, height / 2];
  const [reachX, reachY] = [midX - seatWidth / 2 - 0.1, midY - seatHeight / 2 - 0.08];

  const side = SIDES[isTall ? 'tall' : 'wide'][Math.floor((seats - 2) / 2)]!;
  const apart = isTall ? 0.37 : seats === 3 ? 0.5 : 0.28;
  const top: Place[] =
    seats % 2 === 0
      ? [[0, -1]]
      : [
          [-apart, -1],
          [apart, -1],
        ];
  const others = [...side, ...top, ...side.map(([x, y]): Place => [-x, y]).reverse()];

  function seatAreas(seat: number, [x, y]: Place, cards: number, across: number, bet: Place): Area[] {
    const label = { name: 'name{seat}', text: '{player}', xPosition: 0.5, yPosition: 0.5, size: 0.5 };
    return [
      cardRow('hand{seat}', 'Hand of {player}', [x, y - PLATE_HEIGHT / 2], across, cards, 'center'),
      cell('plate{seat}', box([x, y + (cards * CARD_HEIGHT) / 2 + 0.02], plateWidth, PLATE_HEIGHT - 0.04), {
        textAreas: [label],
      }),
      cell('bet{seat}', box(bet, 1, 0.34)),
    ].map((area) => ({ ...area, seat }));
  }

  const ownScale = holeCards > 4 ? 0.8 : 0.95;
  const ownHeight = ownScale * CARD_HEIGHT + PLATE_HEIGHT;
  const [nearX = 1, nearY = 0] = side[0] ?? [];
  const room = nearY > 0.75 ? -2 * nearX * reachX - seatWidth - 0.2 : 4.2;
  const ownWidth = Math.min(4.2, room, 1.06 * ownScale * Math.max(2, holeCards));
  const ownY = height - ownHeight / 2 - 0.08;
  const boardY = midY - (isTall ? 0.1 : 0.42);
  const areas = [
    cell('felt', box([midX, midY + 0.12], 2 * reachX + (isTall ? 0.7 : 0.2), 2 * reachY - 0.1)),
    cardRow('board', 'The board', [midX, boardY], 4.98, 0.95, 'start'),
    cell('pot', box([midX, boardY + 1.02], isTall ? 5 : 6, 0.5)),
    ...seatAreas(0, [midX, ownY], ownScale, ownWidth, [midX, ownY - ownHeight / 2 - 0.27]),
    ...others.flatMap(([across, down], index) => {
      const [x, y] = [midX + across * reachX, midY + down * reachY];
      const inward = -Math.sign(across);
      // A bet lies towards the middle: below a top seat, above a bottom corner, and beside the rest.
      let bet: Place = [x + inward * (seatWidth / 2 + 0.6), y + (isTall ? 0.4 : down < -0.5 ? 0.7 : 0)];
      if (down === -1) bet = [x, y + seatHeight / 2 + 0.27];
      if (down > 0.75) bet = isTall ? [bet[0], y - 0.9] : [x + inward * 0.4, y - seatHeight / 2 - 0.3];
      return seatAreas(index + 1, [x, y], scale, seatWidth, bet);
    }),
  ];
  return {
    numberOfCardsHorizontal: tidy(width),
    numberOfCardsVertical: tidy(height / CARD_HEIGHT),
    maxStretch: 1,
    areas,
  };
}
