import { rankOf, type Card, type PilesView } from '@cards/deck';
import { CARD_RATIO, nest, type Layout, type Space } from '@cards/layout';
import { isCovered } from './moves.js';
import { kindOf, planOf, type Plan } from './plan.js';
import type { PatienceRules } from './rules.js';

const PITCH = 1.1;
const MARGIN = 0.08;
const TOP = 0.12;
const ROW = 1.18;
const LABELS: Readonly<Record<string, string>> = { cell: 'Free cell' };

const rounded = (value: number): number => Math.round(100 * value) / 100;
const xOf = (slot: number): number => rounded(MARGIN + slot * PITCH);

function spaceOf({ stock, foundation }: Plan, name: string, slot: number, y: number): Space {
  const kind = kindOf(name);
  const words = LABELS[kind] ?? kind[0]!.toUpperCase() + kind.slice(1);
  const startsWithAce = foundation.build === 'suit' && foundation.start !== 'dealt';
  return {
    name,
    label: name === kind ? words : `${words} ${Number(name.slice(kind.length)) + 1}`,
    xPosition: xOf(slot),
    yPosition: rounded(y),
    ...(kind === 'foundation' && startsWithAce && { placeholder: 'A' }),
    ...(name === 'foundation0' && foundation.build === 'pairs' && { placeholder: String(foundation.sum) }),
    ...(kind === 'stock' && stock!.passes !== 1 && { placeholder: '↻' }),
    ...(kind === 'waste' &&
      stock!.draw > 1 && { width: 2, step: 0.45, showTop: Math.min(3, stock!.draw), align: 'start' }),
  };
}

/** Beside the foundations a reserve would look like one, so it stands by the columns if they are few. */
const hasReserveBelow = ({ rules, columns }: Plan): boolean =>
  !!rules.reserve && columns.length > 0 && columns.length <= 6;

/** The piles that stand to the left of the foundations. A fanned waste takes two slots. */
function besideFoundations(plan: Plan): (string | undefined)[] {
  const { piles, cells, stock } = plan;
  const named = ['stock', 'waste', ...(hasReserveBelow(plan) ? [] : ['reserve'])].filter((name) =>
    piles.includes(name),
  );
  return [
    ...named.flatMap((name) => (name === 'waste' && stock!.draw > 1 ? [name, undefined] : [name])),
    ...cells,
  ];
}

/** Lays piles out from the left, and the foundations at the right, on as many rows as they need. */
function header(plan: Plan, slots: number, y: number): Space[] {
  const [left, right] = [besideFoundations(plan), plan.foundations];
  const total = left.length + right.length;
  const lineUp = (names: readonly (string | undefined)[], first: number): Space[] =>
    names.flatMap((name, index) => {
      const slot = first + index;
      return name ? [spaceOf(plan, name, slot % slots, y + ROW * Math.floor(slot / slots))] : [];
    });
  if (total <= slots && (plan.isClearing || left.length === 0))
    return lineUp([...left, ...right], (slots - total) / 2);
  return [...lineUp(left, 0), ...lineUp(right, slots * Math.ceil(total / slots) - right.length)];
}

const table = (slots: number, height: number, spaces: Space[]): Layout => ({
  numberOfCardsHorizontal: rounded(xOf(slots) - 0.02),
  numberOfCardsVertical: rounded(height),
  maxStretch: 1.15,
  spaces,
});

const heightToFill = (slots: number, aspect: number): number => (xOf(slots) - 0.02) / aspect / CARD_RATIO;

function columnLayout(plan: Plan, aspect: number): Layout {
  const { columns, column } = plan;
  const isUpright = aspect < 1;
  const rows = columns.length <= 10 ? 1 : isUpright ? 3 : 2;
  const perRow = Math.ceil(columns.length / rows);
  const above = besideFoundations(plan).length + plan.foundations.length;
  const slots = Math.max(perRow + (hasReserveBelow(plan) ? 2 : 0), Math.min(above, isUpright ? 8 : 12));
  const start = TOP + ROW * Math.ceil(above / slots);
  const longest = Math.max(...column.deal) + (column.build === 'none' ? 0 : rows === 1 ? 4 : 1);
  const least = Math.min(3.6, 0.8 + 0.25 * Math.max(longest, column.build === 'none' || rows > 1 ? 0 : 10));
  const depth = Math.max(least, (heightToFill(slots, aspect) - start) / rows);
  const spaces = columns.map((name, index): Space => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, columns.length - row * perRow);
    return {
      ...spaceOf(
        plan,
        name,
        (index % perRow) + (slots - inRow) / (hasReserveBelow(plan) ? 1 : 2),
        start + row * depth,
      ),
      height: rounded(depth - (rows > 1 ? 0.08 : 0.04)),
      spread: 'column',
      // A finger needs more of each card than a pointer does.
      step: isUpright ? (slots > 8 ? 0.64 : 0.5) : 0.26,
    };
  });
  if (hasReserveBelow(plan)) spaces.unshift(spaceOf(plan, 'reserve', 0, start));
  return table(slots, start + rows * depth, [...header(plan, slots, TOP), ...spaces]);
}

function rowLayout(plan: Plan, aspect: number): Layout {
  const { places } = plan;
  const first = Math.min(...places.map(({ across }) => across));
  const wide = (Math.max(...places.map(({ across }) => across)) - first) / 2 + 1;
  const below = besideFoundations(plan).length + 1;
  const slots = Math.max(wide, Math.min(below, 8));
  const drop = aspect < 1 ? 0.65 : 0.48;
  const spaces = places.map(({ name, across, row }) => ({
    ...spaceOf(plan, name, (slots - wide + across - first) / 2, TOP + row * drop),
    outline: false,
  }));
  const end = TOP + places.at(-1)!.row * drop + ROW + (aspect < 1 ? 0.4 : 0);
  if (aspect >= 1 || slots <= 8 || below > 5)
    return table(slots, end + ROW * Math.ceil(below / slots), [...spaces, ...header(plan, slots, end)]);
  // The stock is tapped most, so under a wide picture it is drawn as large as under a narrow one.
  const larger = table(6, ROW, header(plan, 6, 0));
  const [width, height] = [xOf(slots) - 0.02, (ROW * slots) / 6];
  return nest(table(slots, end + height, spaces), larger, { y: end, width, height });
}

/** Marks the empty foundations with the rank that the deal has chosen for them. */
function withStartingRank(layout: Layout, first: Card): Layout {
  const placeholder = rankOf(first).replace('T', '10');
  const mark = (space: Space): Space =>
    kindOf(space.name) === 'foundation' ? { ...space, placeholder } : space;
  return { ...layout, spaces: layout.spaces!.map(mark) };
}

/** A table for the game, on a screen whose width over its height is `aspect`. `piles` are those of a view. */
export function patienceLayout(rules: PatienceRules, aspect = 1.6, piles: PilesView = {}): Layout {
  const plan = planOf(rules);
  const layout = plan.places.length > 0 ? rowLayout(plan, aspect) : columnLayout(plan, aspect);
  const first =
    plan.foundation.build === 'suit' && plan.foundations.map((name) => piles[name]?.[0]).find(Boolean);
  return first ? withStartingRank(layout, first) : layout;
}

/** In a game of `rows`, the cards in sight that others still lie over. */
export function coveredCards(rules: PatienceRules, piles: PilesView): Card[] {
  const plan = planOf(rules);
  return plan.places.flatMap(({ name }) => (isCovered(plan, piles, name) && piles[name]![0]) || []);
}
