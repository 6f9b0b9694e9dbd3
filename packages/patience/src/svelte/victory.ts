import type { Layout, Space } from '@cards/layout';

/** Each suit thrown open in a fan, for a win. */
export function victoryTable(aspect: number, suits: number): Layout {
  const perRow = aspect < 1 ? 2 : suits / 2;
  const [width, height] = aspect < 1 ? [3.5, suits > 4 ? 2.1 : 2.9] : [suits > 4 ? 3.5 : 5, 2.1];
  const spaces = Array.from({ length: suits }, (_, index): Space => ({
    name: `fan${index}`,
    label: `Suit ${index + 1}`,
    spread: 'fan',
    xPosition: (index % perRow) * width,
    yPosition: Math.floor(index / perRow) * height,
    width,
    height,
  }));
  return {
    numberOfCardsHorizontal: perRow * width,
    numberOfCardsVertical: (suits / perRow) * height,
    spaces,
  };
}
