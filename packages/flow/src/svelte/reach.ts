import type { PlacedSpace, Scene } from '@cards/layout';
import type { LaidTable, Lying } from './laid-table.js';

/** In pixels: the narrowest card that is offered to a finger, and the least of it that must show. */
const [NARROWEST, LEAST_SHOWN] = [40, 13];

/** A card that can be touched where it lies. */
export interface InReach extends Lying {
  readonly space: string;
  readonly at: number;
}

export const isLargeEnough = ({ slot }: PlacedSpace): boolean => slot.width >= NARROWEST;

/** The cards that are large enough and not buried. All of the viewer's hand counts, since it has the best place. */
export function cardsInReach({ spaces }: Scene, laid: LaidTable, hand: string): InReach[] {
  return spaces.flatMap((space) => {
    const { name, cards, spread, source } = space;
    if (name !== hand && !isLargeEnough(space)) return [];
    return cards
      .slice(spread === 'stack' ? -1 : -(source.showTop ?? Infinity))
      .flatMap(({ x, y, index }, place, all) => {
        const next = all[place + 1];
        const isCovered = next && name !== hand && Math.hypot(next.x - x, next.y - y) < LEAST_SHOWN;
        return isCovered ? [] : [{ ...laid.spaces[name]![index]!, space: name, at: index }];
      });
  });
}
