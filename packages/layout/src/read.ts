import { decodeText } from '@parlour/core/internal';
import * as v from 'valibot';
import type { Area, Layout } from './layout.js';
import { MAX_SEATS } from './seats.js';

const MAX_LENGTH = 2 ** 20;
const MAX_DEPTH = 16;
const MAX_PARTS = 2000;

/** A layout that can't be read. The message names each faulty field by its path. */
export class LayoutError extends Error {
  override readonly name = 'LayoutError';
}

function areaSchema(): v.GenericSchema {
  const between = (low: number, high: number): v.GenericSchema<number> => {
    const message = `must be a number from ${low} to ${high}`;
    return v.pipe(v.number(message), v.minValue(low, message), v.maxValue(high, message));
  };
  const whole = (low: number, high: number): v.GenericSchema<number> =>
    v.pipe(between(low, high), v.integer('must be a whole number'));
  const oneOf = (...words: string[]): v.GenericSchema => {
    const spelled = (word: string): string =>
      words.find((known) => known.toLowerCase() === word.trim().toLowerCase()) ?? word;
    const message = `must be one of ${words.join(', ')}`;
    return v.pipe(v.string(message), v.transform(spelled), v.picklist(words, message));
  };
  const record = (required: v.ObjectEntries, optional: v.ObjectEntries = {}): v.GenericSchema =>
    v.strictObject({ ...required, ...v.partial(v.object(optional)).entries }, ({ expected, received }) => {
      if (expected === 'never') return 'is not a known field';
      return expected === 'Object' ? `must be an object, not ${received}` : 'is missing';
    });
  const list = (item: v.GenericSchema): v.GenericSchema => v.array(item, 'must be a list');

  const [text, flag] = [v.string('must be text'), v.boolean('must be true or false')];
  const [position, size, angle] = [between(-1000, 1000), between(0.01, 1000), between(-3600, 3600)];
  const align = oneOf('start', 'center', 'end');
  const placed = { areaName: text, xPosition: position, yPosition: position, rotateAngle: angle, align };

  const space = record(
    { name: text },
    {
      ...placed,
      ...{ width: size, height: size, visible: flag, stackCards: flag, drawCardsBent: flag },
      spread: oneOf('stack', 'row', 'column', 'fan', 'bent'),
      sortOrder: oneOf('NoOrder', 'Ascending', 'Descending'),
      sortBy: oneOf('suit', 'rank'),
      aces: oneOf('high', 'low'),
      ...{
        step: between(0, 1000),
        wrap: between(0, 1),
        showTop: whole(1, 1000),
        outline: flag,
        placeholder: text,
        label: text,
      },
    },
  );
  const area: v.GenericSchema = record(
    { numberOfCardsHorizontal: size, numberOfCardsVertical: size },
    {
      ...{ format: whole(1, 1), maxStretch: between(1, 100), name: text },
      dimensions: record({ x: position, y: position, width: size, height: size }),
      game: record({}, { cards: list(text), deck: text, handSize: whole(0, 1000), rules: text }),
      rotateAngle: angle,
      seat: whole(0, MAX_SEATS - 1),
      spaces: list(space),
      textAreas: list(record({ text }, { ...placed, name: text, size })),
      areas: list(v.lazy(() => area)),
    },
  );
  return area;
}

/** Counts a value's parts before the schema walks it, so that a huge or circular one is refused at once. */
function countParts(value: unknown, depth: number, counted: number): number {
  if (depth > MAX_DEPTH) throw new LayoutError(`Areas may nest ${MAX_DEPTH} deep at most`);
  const { spaces, textAreas, areas } = (value ?? {}) as Record<string, unknown>;
  const listed = (parts: unknown): unknown[] => (Array.isArray(parts) ? parts : []);
  let total = counted + 1 + listed(spaces).length + listed(textAreas).length;
  if (total > MAX_PARTS)
    throw new LayoutError(`A layout may have ${MAX_PARTS} areas, spaces and texts at most`);
  for (const child of listed(areas)) total = countParts(child, depth + 1, total);
  return total;
}

function parse(source: string | Uint8Array): unknown {
  if (source.length > MAX_LENGTH) throw new LayoutError('A layout may take 1 MB at most');
  let text = '';
  try {
    text = decodeText(source);
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as Error;
    const position = /position (\d+)$/.exec(message)?.[1];
    const line = position ? ` (line ${text.slice(0, Number(position)).split('\n').length})` : '';
    throw new LayoutError(`The layout is not JSON: ${message}${line}`, { cause });
  }
}

function strayAreaNames(layout: Layout): string[] {
  const all = (area: Area): Area[] => [area, ...(area.areas ?? []).flatMap(all)];
  const areas = all(layout);
  const isKnown = (name: string): boolean =>
    areas.some(
      (area) => area.name === name || area.name?.replaceAll('{seat}', /\d+/.exec(name)?.[0] ?? '') === name,
    );
  return areas
    .flatMap((area) => [...(area.spaces ?? []), ...(area.textAreas ?? [])])
    .filter(({ areaName }) => areaName && !isKnown(areaName))
    .map(({ name = '', areaName }) => `'${name}' has the areaName '${areaName}', and no area has that name`);
}

/** Checks a layout, given as a value, as JSON text or as the bytes of a file. Throws a `LayoutError`. */
export function readLayout(source: unknown): Layout {
  const value = typeof source === 'string' || source instanceof Uint8Array ? parse(source) : source;
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > 1) {
    throw new LayoutError(`The layout has format ${format}, from a newer release; update to open it`);
  }
  countParts(value, 0, 0);
  const { output, issues } = v.safeParse(areaSchema(), value);
  const faults =
    issues?.map(
      (issue) => `${v.getDotPath(issue)?.replace(/\.(\d+)/g, '[$1]') ?? 'The layout'} ${issue.message}`,
    ) ?? strayAreaNames(output as Layout);
  if (faults.length > 0) throw new LayoutError(faults.slice(0, 20).join('\n'));
  return output as Layout;
}
