import {
  arrange,
  CARD_RATIO,
  countSeats,
  roundTable,
  type Area,
  type Layout,
  type Point,
} from '@cards/layout';
import {
  appendPart,
  isWithin,
  kindOf,
  listParts,
  partAt,
  rectangleOf,
  replacePart,
  setFields,
  setRectangle,
  type Kind,
  type Part,
  type Path,
} from './parts.js';

export const BLANK: Layout = { numberOfCardsHorizontal: 10, numberOfCardsVertical: 4.5 };

/** What a newcomer first sees: four hands round a deck and a discard pile. */
export const firstTable = (): Layout =>
  roundTable({
    seats: 4,
    centre: {
      numberOfCardsHorizontal: 2.3,
      numberOfCardsVertical: 1,
      spaces: [{ name: 'deck' }, { name: 'discard', xPosition: 1.3 }],
    },
  });

export function turn({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function freshName(layout: Layout, stem: string, parent: Path): string {
  const isSeated = parent.some(
    (_, end) => (partAt(layout, parent.slice(0, end + 1)) as Area).seat !== undefined,
  );
  const taken = new Set(listParts(layout).map(({ part }) => part.name));
  for (let count = 1; ; count++) {
    const name = isSeated ? `${stem}${count}-{seat}` : stem + count;
    if (!taken.has(name)) return name;
  }
}

/** Adds a part near the middle of the area that is chosen, or that holds what is chosen. */
export function addPart(layout: Layout, chosen: Path, kind: Kind): [Layout, Path] {
  const parent = kindOf(chosen) === 'areas' ? chosen : chosen.slice(0, -1);
  const {
    numberOfCardsHorizontal: across,
    numberOfCardsVertical: down,
    [kind]: siblings = [],
  } = partAt(layout, parent) as Area;
  const [width, height] = {
    areas: [Math.min(3, across), Math.min(1.5, down)],
    spaces: [1, 1],
    textAreas: [0, 0],
  }[kind] as [number, number];
  const part: Part = {
    areas: {
      name: freshName(layout, 'area', parent),
      numberOfCardsHorizontal: width,
      numberOfCardsVertical: height,
    },
    spaces: { name: freshName(layout, 'pile', parent) },
    textAreas: { text: 'Words' },
  }[kind];
  const [added, path] = appendPart(layout, parent, kind, part);
  const stagger = 0.25 * (siblings.length % 5);
  const corner = {
    x: Math.min(across - width, (across - width) / 2 + stagger),
    y: Math.min(down - height, (down - height) / 2 + stagger / 2),
  };
  return [setRectangle(added, path, { ...corner, width, height }), path];
}

/** Gives all that a copied area holds names of its own, so that its spaces show piles of their own. */
function renameInside(layout: Layout, area: Path, was: string | undefined): Layout {
  const inside = listParts(partAt(layout, area) as Area, area);
  const names = new Map([[was, inside[0]!.part.name]]);
  for (const { path, part } of inside.slice(1)) {
    if (part.name === undefined || kindOf(path) === 'textAreas') continue;
    const name = freshName(layout, part.name.replace(/\d*-?\{seat\}|\d+$/g, ''), path.slice(0, -1));
    if (kindOf(path) === 'areas') names.set(part.name, name);
    layout = setFields(layout, path, { name });
  }
  for (const { path, part } of inside) {
    const areaName = 'areaName' in part && names.get(part.areaName);
    if (areaName) layout = setFields(layout, path, { areaName });
  }
  return layout;
}

export function duplicatePart(layout: Layout, path: Path): [Layout, Path] {
  const [kind, parent, part] = [kindOf(path), path.slice(0, -1), partAt(layout, path)!];
  // The copy of a seat is the next seat, whose number tells its piles apart.
  const isSeat = 'seat' in part && part.seat !== undefined;
  const name =
    kind === 'textAreas' ? undefined : freshName(layout, kind === 'areas' ? 'area' : 'pile', parent);
  const [copied, copy] = appendPart(layout, parent, kind, {
    ...part,
    ...(isSeat ? { seat: countSeats(layout) } : { name }),
  } as Part);
  const added = kind === 'areas' && !isSeat ? renameInside(copied, copy, part.name) : copied;
  const { x, y, ...size } = rectangleOf(layout, path);
  return [setRectangle(added, copy, { x: x + 0.25, y: y + 0.15, ...size }), copy];
}

/** Puts a part into another area. Its middle stays where it is on the table, and so does its angle. */
export function nestPart(layout: Layout, path: Path, parent: Path): [Layout, Path] {
  const [kind, part] = [kindOf(path), partAt(layout, path)!];
  const scene = arrange(
    layout,
    {},
    { width: layout.numberOfCardsHorizontal, height: layout.numberOfCardsVertical * CARD_RATIO },
  );
  const target = scene.areas.find(({ source }) => source === partAt(layout, parent))!;
  // A hidden space has no place to keep.
  const was =
    [...scene.areas, ...scene.spaces, ...scene.texts].find(({ source }) => source === part) ?? target;
  const centre = turn({ x: was.x - target.x, y: was.y - target.y }, -target.angle);
  const size = 'width' in was ? was : { width: 0, height: 0 };
  const [width, height] = [size.width / target.cellWidth, size.height / target.cellHeight];
  const x = (centre.x + target.width / 2) / target.cellWidth - width / 2;
  const y = (centre.y + target.height / 2) / target.cellHeight - height / 2;

  const [added, copy] = appendPart(layout, parent, kind, part);
  const turned = setFields(added, copy, {
    areaName: undefined,
    rotateAngle: was.angle - target.angle || undefined,
  });
  const moved = replacePart(setRectangle(turned, copy, { x, y, width, height }), path, () => []);
  // Taking the part out moves its later siblings up by one, and the new place may lie in one of them.
  const depth = path.length - 1;
  const [step, index] = copy[depth] ?? [];
  const isShifted = isWithin(copy, path.slice(0, -1)) && step === kind && index! > path[depth]![1];
  return [moved, isShifted ? copy.with(depth, [kind, index! - 1]) : copy];
}
