import { roundTable, type Area, type Layout, type Space } from '@cards/layout';
import type { Viewer } from '@parlour/core';

/** What a round table is made of. It is laid out afresh for each shape of screen. */
export interface Seating {
  readonly centre: Area;
  /** The settings of the usual hand. */
  readonly hand: Omit<Space, 'name'>;
  /** For each seat, its own area if the game made one, and the words beside its name. */
  readonly seats: readonly { readonly area: Area | null; readonly status: string }[];
}

function usualArea(hand: Seating['hand'], status: string, ownWidth?: number): Area {
  const width = ownWidth ?? 2.4;
  const space = { name: 'hand{seat}', label: 'Hand of {player}', step: ownWidth ? 0.55 : 0.36, ...hand };
  const words = { xPosition: width / 2, size: ownWidth ? 0.17 : 0.25 };
  const name = { ...words, name: 'name{seat}', text: '{player}', yPosition: 1.33 };
  return {
    numberOfCardsHorizontal: width,
    numberOfCardsVertical: ownWidth ? 1.5 : 1.75,
    spaces: [{ ...space, width, height: 1.2 }],
    textAreas: ownWidth
      ? [{ ...name, text: status ? `{player} · ${status}` : name.text }]
      : [name, { ...words, name: 'status{seat}', text: status, yPosition: 1.62 }],
  };
}

/** The table of a game's view, for a screen whose width is `aspect` times its height. */
export function seatTable({ centre, hand, seats }: Seating, viewer: Viewer, aspect = 1.6): Layout {
  const bottom = viewer === 'spectator' ? 0 : viewer;
  const ownWidth = Math.min(7.5, Math.max(5, 6.6 * aspect));
  const areas = seats.map((_, place) => {
    const { area, status } = seats[(bottom + place) % seats.length]!;
    return area ?? usualArea(hand, status, place === 0 ? ownWidth : undefined);
  });
  const table = roundTable({ seats: seats.length, aspect, centre, viewer: areas[0], seat: areas[1] });
  const seated = table.areas!.map((placed): Area => {
    const { seat, dimensions, name } = placed;
    return seat === undefined ? placed : { name, ...areas[seat]!, seat, dimensions };
  });
  return { ...table, areas: seated };
}
