import type { Area, Layout } from '@cards/layout';

/** The most cards that a finger can still tell apart in one row across a phone. */
export const LONGEST_ROW = 13;

const SHRINK = 1.4;

/** Redraws the viewer's usual area with smaller cards, which wrap onto further rows. */
export function withWrappedHand(layout: Layout): Layout {
  const redraw = (area: Area): Area => {
    const width = area.numberOfCardsHorizontal * SHRINK;
    return {
      ...area,
      numberOfCardsHorizontal: width,
      numberOfCardsVertical: area.numberOfCardsVertical * SHRINK,
      spaces: [{ ...area.spaces![0]!, width, height: 1.78, wrap: 0.5 }],
      textAreas: area.textAreas?.map((text) => ({ ...text, xPosition: width / 2, yPosition: 1.92 })),
    };
  };
  return { ...layout, areas: layout.areas?.map((area) => (area.seat === 0 ? redraw(area) : area)) };
}
