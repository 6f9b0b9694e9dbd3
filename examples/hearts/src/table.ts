import { roundTable, type Area, type Layout } from '@cards/layout';

/** Each seat's card lies towards that seat. */
const TRICK_SPOTS = [
  [0.85, 0.8],
  [0, 0.4],
  [0.85, 0],
  [1.7, 0.4],
] as const;

const trick: Area = {
  numberOfCardsHorizontal: 2.7,
  numberOfCardsVertical: 1.8,
  areas: TRICK_SPOTS.map(([x, y], seat) => ({
    seat,
    numberOfCardsHorizontal: 1,
    numberOfCardsVertical: 1,
    dimensions: { x, y, width: 1, height: 1 },
    spaces: [{ name: 'trick{seat}', label: 'Played by {player}', outline: false }],
  })),
};

function seatArea(width: number, isViewer: boolean): Area {
  const hand = { name: 'hand{seat}', label: 'Hand of {player}', width, height: 1.2, drawCardsBent: true };
  const taken = {
    name: 'won{seat}',
    label: 'Tricks of {player}',
    outline: false,
    yPosition: 1.27,
    width: 0.3,
    height: 0.3,
  };
  return {
    numberOfCardsHorizontal: width,
    numberOfCardsVertical: isViewer ? 1.6 : 1.8,
    spaces: [
      { ...hand, sortOrder: 'Ascending', step: isViewer ? 0.55 : 0.12 },
      { ...taken, xPosition: isViewer ? width / 2 - 1.6 : 0 },
    ],
    textAreas: [
      {
        name: 'score{seat}',
        text: '{player}',
        xPosition: width / 2 + 0.1,
        yPosition: isViewer ? 1.42 : 1.5,
        size: isViewer ? 0.17 : 0.24,
      },
    ],
  };
}

export function heartsTable(aspect = 1.6): Layout {
  return roundTable({
    seats: 4,
    aspect,
    centre: trick,
    seat: seatArea(2.3, false),
    viewer: seatArea(aspect < 1 ? 5 : 8, true),
  });
}
