import type { LayoutEntry, Plugin } from '@parlour/core';

const centre = {
  numberOfCardsHorizontal: 2.3,
  numberOfCardsVertical: 1,
  spaces: [{ name: 'deck' }, { name: 'discard', xPosition: 1.3 }],
};

const round = (seats: number): LayoutEntry => ({
  id: `round-${seats}`,
  title: `Round table for ${seats}`,
  load: async () => (await import('@cards/layout')).roundTable({ seats, centre }),
});

export default { id: 'layout', title: 'Tables', layouts: [2, 4, 6].map(round) } satisfies Plugin as Plugin;
