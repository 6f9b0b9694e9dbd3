import type { Area, Layout, Space } from '@cards/layout';

const across = (count: number, space: (index: number) => Space): Space[] =>
  Array.from({ length: count }, (_, index) => space(index));

export function warTable(aspect = 1.6): Layout {
  const width = aspect < 1 ? 3.6 : 5;
  const side = (seat: number): Area => {
    const [home, field, words] = seat === 0 ? [1.2, 0.05, 1.7] : [0.05, 1.2, 0.55];
    const edge = (width - 3.4) / 2;
    return {
      name: 'seat{seat}',
      seat,
      numberOfCardsHorizontal: width,
      numberOfCardsVertical: 2.25,
      dimensions: { x: 0, y: seat === 0 ? 2.55 : 0.05, width, height: 2.25 },
      spaces: [
        { name: 'deck{seat}', label: 'Deck of {player}', xPosition: width - edge - 1, yPosition: home },
        { name: 'won{seat}', label: 'Cards won by {player}', xPosition: edge, yPosition: home },
        {
          name: 'field{seat}',
          label: 'Played by {player}',
          xPosition: 0.1,
          yPosition: field,
          width: width - 0.2,
          step: 0.3,
        },
      ],
      textAreas: [
        { name: 'count{seat}', text: '{player}', xPosition: width / 2, yPosition: words, size: 0.17 },
      ],
    };
  };
  return {
    numberOfCardsHorizontal: width,
    numberOfCardsVertical: 4.85,
    maxStretch: 1.1,
    areas: [side(0), side(1)],
    textAreas: [{ name: 'result', text: '', xPosition: width / 2, yPosition: 2.43, size: 0.18 }],
  };
}

export function trickTable(): Layout {
  const spaces = across(3, (index) => ({
    name: `column${index}`,
    label: ['Left column', 'Middle column', 'Right column'][index],
    xPosition: 0.25 + 1.4 * index,
    yPosition: 0.1,
    height: 3.6,
    step: 0.32,
  }));
  return { numberOfCardsHorizontal: 4.3, numberOfCardsVertical: 3.8, maxStretch: 1.25, spaces };
}

/** The packet counted out, each card at a numbered place. */
export function revealTable(aspect: number): Layout {
  const perRow = aspect < 0.9 ? 6 : aspect < 1.3 ? 7 : 9;
  const spot = (index: number): { xPosition: number; yPosition: number } => ({
    xPosition: 0.15 + (index % perRow) * 1.12,
    yPosition: 0.2 + Math.floor(index / perRow) * 1.3,
  });
  return {
    numberOfCardsHorizontal: 0.18 + perRow * 1.12,
    numberOfCardsVertical: 0.2 + Math.ceil(27 / perRow) * 1.3,
    maxStretch: 1.1,
    spaces: across(27, (index) => ({
      name: `place${index + 1}`,
      label: `Place ${index + 1}`,
      outline: false,
      ...spot(index),
    })),
    textAreas: Array.from({ length: 27 }, (_, index) => ({
      text: String(index + 1),
      xPosition: spot(index).xPosition + 0.5,
      yPosition: spot(index).yPosition + 1.12,
      size: 0.17,
    })),
  };
}
