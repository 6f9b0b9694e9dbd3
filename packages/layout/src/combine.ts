import type { Area, Layout, Rectangle } from './layout.js';

/** A layout with another inside it. Given no size, the inner one keeps the size of its cards. */
export function nest(parent: Layout, child: Layout, place: Partial<Rectangle> = {}): Layout {
  const { format, maxStretch, game, ...area } = child;
  const { x = 0, y = 0, width = child.numberOfCardsHorizontal, height = child.numberOfCardsVertical } = place;
  const placed: Area = { ...area, dimensions: { x, y, width, height } };
  return { ...parent, areas: [...(parent.areas ?? []), placed] };
}

/** Layouts side by side or one under another, centred on one line, with `gap` cards between them. */
export function combine(direction: 'row' | 'column', layouts: readonly Layout[], gap = 0.2): Layout {
  if (layouts.length === 0) throw new RangeError('There are no layouts to combine');
  const isRow = direction === 'row';
  const lengthOf = (area: Area): number =>
    isRow ? area.numberOfCardsHorizontal : area.numberOfCardsVertical;
  const breadthOf = (area: Area): number =>
    isRow ? area.numberOfCardsVertical : area.numberOfCardsHorizontal;
  const length = layouts.reduce((sum, layout) => sum + lengthOf(layout) + gap, -gap);
  const breadth = Math.max(...layouts.map(breadthOf));

  let whole: Layout = {
    numberOfCardsHorizontal: isRow ? length : breadth,
    numberOfCardsVertical: isRow ? breadth : length,
  };
  let start = 0;
  for (const layout of layouts) {
    const side = (breadth - breadthOf(layout)) / 2;
    whole = nest(whole, layout, isRow ? { x: start, y: side } : { x: side, y: start });
    start += lengthOf(layout) + gap;
  }
  return whole;
}
