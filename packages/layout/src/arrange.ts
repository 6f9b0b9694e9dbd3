import { compareCards, type Card, type PilesView, type PileView } from '@cards/deck';
import type { Seat, Viewer } from '@parlour/core';
import { within, type Box, type Pose } from './box.js';
import {
  CARD_RATIO,
  spreadOf,
  type Area,
  type Join,
  type Layout,
  type Space,
  type Spread,
  type TextArea,
} from './layout.js';
import { countSeats } from './seats.js';
import { spreadCards } from './spread.js';

/** The screen that a table is drawn on, and who looks at it. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Sits at the bottom. Default: seat 0, as does a spectator. */
  readonly viewer?: Viewer;
  /** The names for `{player}`. */
  readonly players?: readonly string[];
  /** Rewords a label or a text, before its `{seat}` and `{player}` are filled in. */
  readonly translate?: (words: string) => string;
  /** Every card from low to high, for spaces that sort cards of a set's own. */
  readonly order?: readonly Card[];
  /** For some piles, how each card lies to the one before it. */
  readonly joins?: Readonly<Record<string, readonly (Join | undefined)[]>>;
}

export interface PlacedArea extends Box {
  readonly name: string;
  /** The seat whose area this is, for this viewer. */
  readonly seat: Seat | undefined;
  /** Pixels to a unit of its grid. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly cardWidth: number;
  readonly source: Area;
}

export interface PlacedCard extends Box {
  readonly card: Card | null;
  readonly pile: string;
  /** Its place in the pile, from the bottom, however the space sorts it. */
  readonly index: number;
}

export interface PlacedSpace extends Box {
  readonly name: string;
  readonly label: string;
  readonly spread: Spread;
  /** Where a lone card would lie. */
  readonly slot: Box;
  /** In the order that they are drawn: the last lies on top. */
  readonly cards: readonly PlacedCard[];
  readonly area: PlacedArea;
  readonly source: Space;
}

export interface PlacedText extends Pose {
  readonly name: string;
  readonly text: string;
  /** Pixels. */
  readonly size: number;
  readonly area: PlacedArea;
  readonly source: TextArea;
}

/** Everything on a table, in pixels. */
export interface Scene {
  /** The whole table comes first, and a parent before its children. */
  readonly areas: readonly PlacedArea[];
  readonly spaces: readonly PlacedSpace[];
  readonly texts: readonly PlacedText[];
}

/** The box of a rectangle on an area's grid. */
function boxOn(area: PlacedArea, x: number, y: number, width: number, height: number, angle = 0): Box {
  const centre = {
    x: (x + width / 2) * area.cellWidth - area.width / 2,
    y: (y + height / 2) * area.cellHeight - area.height / 2,
    angle,
  };
  return { ...within(area, centre), width: width * area.cellWidth, height: height * area.cellHeight };
}

function fill(text: string, seat: Seat | undefined, { players }: Viewport): string {
  if (seat === undefined) return text;
  return text.replace(/\{(seat|player)\}/g, (_, field) =>
    field === 'seat' ? String(seat) : (players?.[seat] ?? `Player ${seat + 1}`),
  );
}

function placeAreas(layout: Layout, viewport: Viewport): PlacedArea[] {
  const seats = countSeats(layout);
  const viewer = typeof viewport.viewer === 'number' ? viewport.viewer : 0;
  const placed: PlacedArea[] = [];

  function place(source: Area, box: Box, parentSeat: Seat | undefined): void {
    const seat = source.seat === undefined ? parentSeat : (source.seat + viewer) % seats;
    const cellWidth = box.width / source.numberOfCardsHorizontal;
    const cellHeight = box.height / source.numberOfCardsVertical;
    const cardWidth = Math.min(cellWidth, cellHeight / CARD_RATIO);
    const name = fill(source.name ?? '', seat, viewport);
    const area = { ...box, name, seat, cellWidth, cellHeight, cardWidth, source };
    placed.push(area);
    const whole = { x: 0, y: 0, width: source.numberOfCardsHorizontal, height: source.numberOfCardsVertical };
    for (const child of source.areas ?? []) {
      const { x, y, width, height } = child.dimensions ?? whole;
      place(child, boxOn(area, x, y, width, height, child.rotateAngle), seat);
    }
  }

  const { numberOfCardsHorizontal: across, numberOfCardsVertical: down, maxStretch = 1.6 } = layout;
  const unit = Math.min(viewport.width / across, viewport.height / (down * CARD_RATIO));
  const width = Math.min(viewport.width, unit * across * maxStretch);
  const height = Math.min(viewport.height, unit * down * CARD_RATIO * maxStretch);
  place(layout, { x: viewport.width / 2, y: viewport.height / 2, angle: 0, width, height }, undefined);
  return placed;
}

/** The pile's indexes in the order on show. Hidden cards keep theirs, and come first. */
function showingOrder(
  pile: PileView,
  { sortOrder = 'NoOrder', sortBy, aces }: Space,
  order?: readonly Card[],
): number[] {
  const indexes = [...pile.keys()];
  if (sortOrder === 'NoOrder') return indexes;
  const descending = sortOrder === 'Descending';
  const compare = order
    ? (a: Card, b: Card): number => (descending ? -1 : 1) * (order.indexOf(a) - order.indexOf(b))
    : compareCards({ by: sortBy, aces, descending });
  const known = indexes.filter((index) => pile[index] !== null).sort((a, b) => compare(pile[a]!, pile[b]!));
  return [...indexes.filter((index) => pile[index] === null), ...known];
}

function placeSpace(
  source: Space,
  area: PlacedArea,
  name: string,
  label: string,
  pile: PileView,
  { order: ranking, joins }: Viewport,
): PlacedSpace {
  const { xPosition = 0, yPosition = 0, width = 1, height = 1, rotateAngle } = source;
  const box = boxOn(area, xPosition, yPosition, width, height, rotateAngle);
  const spread = spreadOf(source);
  const unit = Math.min(area.cardWidth, box.width, box.height / CARD_RATIO);
  // On a stretched grid a card lies in the middle of its cell, so a column starts level with a stack.
  const margin = spread === 'column' && height >= 1 ? area.cellHeight - unit * CARD_RATIO : 0;
  const room = { width: box.width / unit, height: (box.height - margin) / unit };
  const cardBox = ({ x, y, angle }: Pose): Box => ({
    ...within(box, unit > 0 ? { x: x * unit, y: y * unit, angle } : { x: 0, y: 0, angle: 0 }),
    width: unit,
    height: unit * CARD_RATIO,
  });

  const order = showingOrder(pile, source, ranking);
  const faceUp = order.map((index) => pile[index] !== null);
  const poses = spreadCards(source, faceUp, room, joins?.[name] && order.map((index) => joins[name]![index]));
  const cards = order.map((index, at) => ({
    ...cardBox(poses[at]!),
    card: pile[index] ?? null,
    pile: name,
    index,
  }));
  const slot = cardBox(spreadCards(source, [true], room)[0]!);
  return { ...box, name, label, spread, slot, cards, area, source };
}

/** Works out where everything on a table goes. Each space takes the pile of its name, or stays empty. */
export function arrange(layout: Layout, piles: PilesView, viewport: Viewport): Scene {
  const areas = placeAreas(layout, viewport);
  const spaces: PlacedSpace[] = [];
  const texts: PlacedText[] = [];
  for (const owner of areas) {
    const named = (text: string): string => fill(text, owner.seat, viewport);
    const worded = (text: string): string => named(viewport.translate?.(text) ?? text);
    const gridOf = ({ areaName }: Space | TextArea): PlacedArea =>
      (areaName && named(areaName) !== owner.name && areas.find(({ name }) => name === named(areaName))) ||
      owner;

    for (const source of owner.source.spaces ?? []) {
      if (source.visible === false) continue;
      const name = named(source.name);
      const pile = Object.hasOwn(piles, name) ? piles[name]! : [];
      spaces.push(
        placeSpace(source, gridOf(source), name, worded(source.label ?? source.name), pile, viewport),
      );
    }
    for (const source of owner.source.textAreas ?? []) {
      const area = gridOf(source);
      const { x, y, angle } = boxOn(
        area,
        source.xPosition ?? 0,
        source.yPosition ?? 0,
        0,
        0,
        source.rotateAngle,
      );
      const size = (source.size ?? 0.22) * area.cardWidth;
      texts.push({
        x,
        y,
        angle,
        name: named(source.name ?? ''),
        text: worded(source.text),
        size,
        area,
        source,
      });
    }
  }
  return { areas, spaces, texts };
}
