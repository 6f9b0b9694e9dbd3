import type { Area, Layout, Rectangle, Space, TextArea } from '@cards/layout';

export type Kind = 'areas' | 'spaces' | 'textAreas';
export type Part = Area | Space | TextArea;

/** The way from the table to one of its parts. The table's own is empty. */
export type Path = readonly (readonly [kind: Kind, index: number])[];

export const NOUNS = { areas: 'Area', spaces: 'Space', textAreas: 'Text' } as const;
export const kindOf = (path: Path): Kind => path.at(-1)?.[0] ?? 'areas';
export const keyOf = (path: Path): string => path.flat().join('.');
export const isWithin = (path: Path, outer: Path): boolean =>
  keyOf(path.slice(0, outer.length)) === keyOf(outer);

export function partAt(layout: Layout, path: Path): Part | undefined {
  return path.reduce<Part | undefined>(
    (part, [kind, index]) => (part as Area | undefined)?.[kind]?.[index],
    layout,
  );
}

/** Every part, each area before what it holds. */
export function listParts(area: Area, path: Path = []): { path: Path; part: Part }[] {
  const leaves = (['spaces', 'textAreas'] as const).flatMap((kind) =>
    (area[kind] ?? []).map((part, index) => ({ path: [...path, [kind, index] as const], part })),
  );
  return [
    { path, part: area },
    ...leaves,
    ...(area.areas ?? []).flatMap((child, index) => listParts(child, [...path, ['areas', index]])),
  ];
}

export function titleOf(path: Path, part: Part): string {
  if (path.length === 0) return 'Table';
  if ('seat' in part && part.seat !== undefined) return `Seat ${part.seat}`;
  return `${NOUNS[kindOf(path)]} ${('text' in part && part.text) || part.name || path.at(-1)![1] + 1}`;
}

/** The layout with one part replaced by none, one or several. */
export function replacePart(layout: Layout, path: Path, change: (part: Part) => Part[]): Layout {
  if (!path[0]) return change(layout)[0] as Layout;
  const [[kind, index], ...rest] = path as [Path[0], ...Path];
  const list: readonly Part[] = layout[kind] ?? [];
  const parts = rest.length > 0 ? [replacePart(list[index] as Area, rest, change)] : change(list[index]!);
  return { ...layout, [kind]: list.toSpliced(index, 1, ...parts) };
}

/** A field that is set to undefined is taken out. */
export function setFields(layout: Layout, path: Path, fields: object): Layout {
  return replacePart(layout, path, (part) => [JSON.parse(JSON.stringify({ ...part, ...fields }))]);
}

export function appendPart(layout: Layout, parent: Path, kind: Kind, part: Part): [Layout, Path] {
  const list = (partAt(layout, parent) as Area)[kind] ?? [];
  return [setFields(layout, parent, { [kind]: [...list, part] }), [...parent, [kind, list.length]]];
}

/** A part's place on its parent's grid. Text is a point. */
export function rectangleOf(layout: Layout, path: Path): Rectangle {
  const part = partAt(layout, path)!;
  if (kindOf(path) === 'areas') {
    const { numberOfCardsHorizontal: width, numberOfCardsVertical: height } = partAt(
      layout,
      path.slice(0, -1),
    ) as Area;
    return (part as Area).dimensions ?? { x: 0, y: 0, width, height };
  }
  const size = kindOf(path) === 'spaces' ? 1 : 0;
  const { xPosition: x = 0, yPosition: y = 0, width = size, height = size } = part as Space;
  return { x, y, width, height };
}

const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export function setRectangle(layout: Layout, path: Path, rectangle: Rectangle): Layout {
  const [x, y, width, height] = [rectangle.x, rectangle.y, rectangle.width, rectangle.height].map(tidy);
  const fields = {
    areas: { dimensions: { x, y, width, height } },
    spaces: { xPosition: x, yPosition: y, width, height },
    textAreas: { xPosition: x, yPosition: y },
  };
  return setFields(layout, path, fields[kindOf(path)]);
}
