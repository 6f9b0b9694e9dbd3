import { compareCards, type PilesView } from '@cards/deck';
import type { Area, Layout } from '@cards/layout';
import type { Seating } from '@cards/spoke';

/** The most cards that a finger can still tell apart in one row across a phone. */
export const LONGEST_ROW = 13;

/** The name of the pile that holds the upper row. No game can use it by chance. */
export const upperRow = (hand: string): string => `${hand}\nupper`;

/** Moves the first half of a hand, in its order on show, to a pile of its own. */
export function splitHand(
  piles: PilesView,
  name: string,
  { sortOrder, sortBy, aces }: Seating['hand'],
): PilesView {
  const compare = compareCards({ by: sortBy, aces, descending: sortOrder === 'Descending' });
  const known = piles[name]!.filter((card) => card !== null);
  const cards = [
    ...piles[name]!.filter((card) => card === null),
    ...(sortOrder ? known.sort(compare) : known),
  ];
  const half = cards.length >> 1;
  return { ...piles, [upperRow(name)]: cards.slice(0, half), [name]: cards.slice(half) };
}

const SHRINK = 1.4;

/** Redraws the viewer's usual area with smaller cards in two overlapping rows. */
export function withTwoRows(layout: Layout): Layout {
  const redraw = (area: Area): Area => {
    const width = area.numberOfCardsHorizontal * SHRINK;
    const row = { ...area.spaces![0]!, width, height: 1.1 };
    return {
      ...area,
      numberOfCardsHorizontal: width,
      numberOfCardsVertical: area.numberOfCardsVertical * SHRINK,
      spaces: [
        { ...row, name: upperRow(row.name) },
        { ...row, yPosition: 0.68 },
      ],
      textAreas: area.textAreas?.map((text) => ({ ...text, xPosition: width / 2, yPosition: 1.92 })),
    };
  };
  return { ...layout, areas: layout.areas?.map((area) => (area.seat === 0 ? redraw(area) : area)) };
}
