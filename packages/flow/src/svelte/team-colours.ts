const COLOURS = ['#5eb1ff', '#ff9466', '#d9a6ff', '#9be07a', '#ffe27a'];

/** The colour that partners share. A seat that plays alone has none. */
export const colourOfSide = (side: number, sides: number, seats: number): string | undefined =>
  sides > 1 && sides < seats ? COLOURS[side % COLOURS.length] : undefined;
