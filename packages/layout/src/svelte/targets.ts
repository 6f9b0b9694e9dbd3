import type { Box, PlacedCard, PlacedSpace, Scene } from '@cards/layout';
import type { Say } from '@parlour/core';
import type { CardDetails } from './card-detail.js';
import { startsAt, type TableMove } from './table-move.js';

/** Something that can be touched or focused: a card, or else a whole space. */
export interface Target {
  readonly id: string;
  readonly space: PlacedSpace;
  readonly card?: PlacedCard;
  readonly box: Box;
  readonly label: string;
  /** False for a space whose cards take the keyboard's focus in its place. */
  readonly isStop: boolean;
}

function describe({ label, cards: { length: count }, cards }: PlacedSpace, say: Say): string {
  const hidden = cards.filter(({ card }) => card === null).length;
  return say(count === 0 ? 'table.empty' : hidden > 0 ? 'table.part-hidden' : 'table.pile', {
    label,
    count,
    hidden,
  });
}

/** The targets of each space: the space itself, then each card that is in sight or can be moved. */
export function targetsOf(
  scene: Scene,
  moves: readonly TableMove[],
  say: Say,
  nameOf: (card: PlacedCard) => string,
  details: CardDetails,
): Target[] {
  return scene.spaces.flatMap((space, place) => {
    const inSight = space.cards.slice(space.spread === 'stack' ? -1 : -(space.source.showTop ?? Infinity));
    const cards = inSight
      .filter(
        (card) =>
          card.card !== null ||
          details[space.name]?.[card.index]?.badges?.length ||
          moves.some((move) => move.index !== undefined && startsAt(move, space.name, card)),
      )
      .map((card) => ({
        id: `${place}:${card.index}`,
        space,
        card,
        box: card,
        label: say('table.card', { name: nameOf(card), label: space.label }),
        isStop: true,
      }));
    const box = space.spread === 'stack' ? space.slot : space;
    return [
      { id: String(place), space, box, label: describe(space, say), isStop: cards.length === 0 },
      ...cards,
    ];
  });
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const arrowOf = (key: string): readonly [number, number] | undefined => ARROWS[key];

const pointOf = ({ card, space }: Target): Box => card ?? space.slot;

/** The nearest stop in a direction. Along a pile's own line, that is its next card. */
export function stopToward(
  from: Target,
  stops: readonly Target[],
  [dx, dy]: readonly [number, number],
): Target | undefined {
  const here = pointOf(from);
  const isAlongPile = (from.space.spread === 'column') === (dy !== 0);
  let best: Target | undefined;
  let bestCost = Infinity;
  for (const stop of stops) {
    const isSibling = stop.space === from.space;
    const { x, y } = pointOf(stop);
    const ahead = (x - here.x) * dx + (y - here.y) * dy;
    const aside = Math.abs((x - here.x) * dy + (y - here.y) * dx);
    if (isSibling ? !isAlongPile || ahead <= 0 : ahead < here.width / 4) continue;
    // Columns differ in length, so a step to the next one may go a long way up or down.
    const sideCost = dx !== 0 && from.space.spread === 'column' && stop.space.spread === 'column' ? 0.01 : 2;
    const cost = isSibling ? ahead - 1e6 : ahead + sideCost * aside;
    if (cost < bestCost) [best, bestCost] = [stop, cost];
  }
  return best;
}
