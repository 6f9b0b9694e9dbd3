// A table of four at which a hand may lie open, with a row for each suit. It is worked out in pixels.
import { CARD_RATIO, type Area, type Layout, type Rectangle, type Space } from '@cards/layout';
import { ring } from './layout.js';
import type { Screen } from './mats.js';
import type { PilePlan } from './piles.js';

/** In card widths: the least that shows a card's index, and how far down the next row may start. */
const [STEP, PITCH, GAP] = [0.44, 1.08, 0.12];
const [LINE, PLATE, MARGIN] = [26, 38, 4];
const [LARGEST_OPEN, LARGEST_HELD, LARGEST_PLAYED] = [74, 104, 88];

const inPixels = ({ x, y, width, height }: Rectangle): Rectangle => ({
  x,
  y: y / CARD_RATIO,
  width,
  height: height / CARD_RATIO,
});

function areaAt(box: Rectangle, card: number, rest: Partial<Area>): Area {
  const [across, down] = [box.width / card, box.height / card / CARD_RATIO];
  return { numberOfCardsHorizontal: across, numberOfCardsVertical: down, dimensions: inPixels(box), ...rest };
}

function plate(seat: number, box: Rectangle): Area {
  const text = {
    name: 'name{seat}',
    text: '{player}',
    xPosition: box.width / 120,
    yPosition: box.height / 120 / CARD_RATIO,
  };
  return areaAt(box, 60, { seat, textAreas: [{ ...text, size: box.width > 190 ? 0.23 : 0.19 }] });
}

/** The groups in one row, two or four, whichever makes the cards largest. */
function openHand(
  seat: number,
  plan: PilePlan,
  sizes: readonly number[],
  box: Rectangle,
  isSplit: boolean,
): Area {
  const widthOf = (group: number): number => 1 + STEP * Math.max(0, sizes[group]! - 1);
  const lengthOf = (row: readonly number[]): number =>
    row.reduce((sum, group) => sum + widthOf(group) + GAP, -GAP);
  const depthOf = (rows: readonly unknown[]): number => CARD_RATIO + PITCH * (rows.length - 1);
  const groups = [...sizes.keys()].reverse();
  const ways = [4, 2, 1].map((each) => {
    const rows = groups.flatMap((_, at) => (at % each === 0 ? [groups.slice(at, at + each)] : []));
    return {
      rows,
      card: Math.min(LARGEST_OPEN, box.width / Math.max(...rows.map(lengthOf)), box.height / depthOf(rows)),
    };
  });
  const { rows, card } = ways.reduce((best, way) => (way.card > best.card ? way : best));
  const left = (box.width / card - Math.max(...rows.map(lengthOf))) / 2;
  const top = (box.height / card - depthOf(rows)) / 2;
  const spaces = rows.flatMap((row, down) =>
    row.map((group, at): Space => ({
      name: `${plan.name}{seat}${isSplit ? `/${group}` : ''}`,
      label: plan.label ?? 'pile.hand',
      xPosition: left + lengthOf(row.slice(0, at)) + GAP,
      yPosition: (top + down * PITCH) / CARD_RATIO,
      width: widthOf(group),
      spread: 'row',
      outline: false,
    })),
  );
  return areaAt(box, card, { seat, spaces });
}

function closedHand(seat: number, plan: PilePlan, box: Rectangle): Area {
  const isOwn = seat === 0;
  const card = Math.min(box.height / CARD_RATIO, isOwn ? LARGEST_HELD : 44);
  const label = isOwn ? 'pile.own-hand' : (plan.label ?? 'pile.hand');
  const yPosition = (box.height / card / CARD_RATIO - 1) / 2;
  const space: Space = {
    name: `${plan.name}{seat}`,
    label,
    yPosition,
    width: box.width / card,
    spread: 'row',
    step: isOwn ? 0.62 : 0.14,
    outline: false,
  };
  return areaAt(box, card, { seat, spaces: [space] });
}

export function openHandsLayout(piles: readonly PilePlan[], open: PilePlan, screen: Screen): Layout {
  const { width, height, piles: shown = {}, stacks, viewer = 0 } = screen;
  const [hand, played] = ['hand', 'played'].map((kind) => piles.find((plan) => plan.kind === kind));
  const sizes = [0, 1, 2, 3].map((seat) => {
    const name = open.names[(seat + viewer) % 4]!;
    const names = stacks?.[name] ? Array.from({ length: stacks[name] }, (_, at) => `${name}/${at}`) : [name];
    return names.map((one) => shown[one]?.length ?? 0);
  });
  const isOpen = sizes.map((groups) => groups.some((size) => size > 0));
  const isAllOpen = isOpen.every(Boolean);

  const openHeight = Math.min(
    (isAllOpen ? 0.22 : 0.29) * height,
    width < 620 && !isAllOpen ? 132 : CARD_RATIO * LARGEST_OPEN,
  );
  const heldHeight = Math.min(0.24 * height, CARD_RATIO * Math.min(LARGEST_HELD, width / (1 + 12 * 0.42)));
  const [above, below] = [
    isOpen[2] ? openHeight : Math.min(0.09 * height, 56),
    isOpen[0] ? openHeight : heldHeight,
  ];
  const [top, bottom] = [above + LINE, height - below - LINE];
  const sideWidth = (seat: number): number =>
    isAllOpen
      ? width / 2 - MARGIN
      : isOpen[seat]
        ? Math.min(0.36 * width, 300)
        : Math.max(76, Math.min(0.16 * width, 150));
  const [left, right] = [sideWidth(1), width - sideWidth(3)];

  function side(seat: number, x: number): [Rectangle, Rectangle] {
    const [room, name] = [bottom - top, sideWidth(seat) > 190 ? LINE : PLATE];
    const cards = Math.min(room - name, isOpen[seat] ? 340 : 56);
    const y = top + (room - name - cards) / 2;
    return [
      { x: x + MARGIN, y, width: sideWidth(seat) - 2 * MARGIN, height: cards },
      { x, y: y + cards, width: sideWidth(seat), height: name },
    ];
  }
  const across = (y: number, tall: number): Rectangle => ({ x: 0, y, width, height: tall });
  const boxes = [
    [across(height - below, below), across(bottom, LINE)],
    side(1, 0),
    [across(0, above), across(above, LINE)],
    side(3, right),
  ];
  const seats = boxes.flatMap(([cards, name], seat) => [
    isOpen[seat] || !hand
      ? openHand(seat, open, sizes[seat]!, cards!, stacks !== undefined)
      : closedHand(seat, hand, cards!),
    plate(seat, name!),
  ]);

  const middle = { x: left, y: top, width: right - left, height: bottom - top };
  const areas = [areaAt(middle, 60, { name: 'centre' })];
  if (played && !isAllOpen) {
    const trick = ring(played, 4);
    const [wide, tall] = [trick.numberOfCardsHorizontal, trick.numberOfCardsVertical * CARD_RATIO];
    const card = Math.min(LARGEST_PLAYED, (middle.width - MARGIN) / wide, (middle.height - MARGIN) / tall);
    const [x, y] = [left + (middle.width - card * wide) / 2, top + (middle.height - card * tall) / 2];
    areas.push({ ...trick, dimensions: inPixels({ x, y, width: card * wide, height: card * tall }) });
  }
  return {
    numberOfCardsHorizontal: width,
    numberOfCardsVertical: height / CARD_RATIO,
    areas: [...seats, ...areas],
  };
}
