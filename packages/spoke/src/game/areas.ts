import { LayoutError, readLayout, type Layout, type Space } from '@cards/layout';

/** A `TableArea`, `TableSpace` or `TableTextArea`, as the host gets it. */
export type Part = Readonly<Record<string, unknown>> | null;

// A field that still has its default is left out, so that a layout reads as one written by hand would.
// prettier-ignore
const DEFAULTS = /* @__PURE__ */ new Map<string, unknown>(/* @__PURE__ */ Object.entries({
  name: '', areaName: '', xPosition: 0, yPosition: 0, width: 1, height: 1, rotateAngle: 0, visible: true,
  stackCards: false, drawCardsBent: false, spread: 'Auto', sortOrder: 'NoOrder', sortBy: 'Suit', aces: 'High',
  align: 'Auto', step: -1, showTop: 0, outline: 'Auto', placeholder: '', label: '', size: 0.22, seat: -1,
  maxStretch: 1.6,
}));
const LISTS = ['spaces', 'textAreas', 'areas'];
const MOST_PARTS = 2000;

function convert(whole: Part): unknown {
  let parts = 0;
  const plain = (part: Part, depth: number): unknown => {
    if (++parts > MOST_PARTS || depth > 20)
      throw new LayoutError('It has too many parts, or an area lies inside itself');
    if (!part) return null;
    const result: Record<string, unknown> = {};
    for (const name in part) {
      const value = part[name];
      if (value === null || value === DEFAULTS.get(name)) continue;
      if (name === 'dimensions' && !Object.values(value as object).some(Boolean)) continue;
      if (LISTS.includes(name)) {
        if ((value as Part[]).length > 0)
          result[name] = (value as Part[]).map((one) => plain(one, depth + 1));
      } else result[name] = name === 'outline' ? value === 'Shown' : value;
    }
    return result;
  };
  return plain(whole, 0);
}

// Most moves leave the table as it was, and checking it costs more than the move.
const checked = /* @__PURE__ */ new Map<string, Layout>();
const MOST_REMEMBERED = 64;

/** A `TableArea` as a checked layout. `what` names it in an error. */
export function toLayout(area: Part, what: string): Layout {
  try {
    const text = JSON.stringify(convert(area));
    if (checked.size > MOST_REMEMBERED) checked.clear();
    if (!checked.has(text)) checked.set(text, readLayout(text));
    return checked.get(text)!;
  } catch (cause) {
    throw new Error(`${what} can't be drawn: ${(cause as Error).message}`, { cause });
  }
}

/** The settings of a `TableSpace`, but for its name. */
export function toSpaceSettings(space: Part, what: string): Omit<Space, 'name'> {
  const grid = { numberOfCardsHorizontal: 1, numberOfCardsVertical: 1, spaces: [{ ...space, name: 'hand' }] };
  const { name, ...settings } = toLayout(grid, what).spaces![0]!;
  return settings;
}
