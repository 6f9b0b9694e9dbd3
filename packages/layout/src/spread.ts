import { RADIANS, type Pose } from './box.js';
import { CARD_RATIO, spreadOf, type Join, type Space } from './layout.js';

/** A space's room, in card widths. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

const STEPS = { row: 1.08, column: 0.27, bent: 0.5 };
const HIDDEN_COLUMN_STEP = 0.11;
const EDGE = 0.014;
const FAN_RADIUS = 0.9;

function stack(count: number): Pose[] {
  // The edges of a few cards show how thick the stack is.
  const edges = Math.min(3, Math.floor(count / 8));
  return Array.from({ length: count }, (_, index) => {
    const offset = Math.min(count - 1 - index, edges) * EDGE;
    return { x: offset, y: offset, angle: 0 };
  });
}

/** Offsets from the middle of a line, for cards that would like these gaps between them. */
function along(gaps: readonly number[], slack: number, align: Space['align']): number[] {
  const room = Math.max(0, slack);
  const wanted = gaps.reduce((sum, gap) => sum + gap, 0);
  const squeeze = wanted > room ? room / wanted : 1;
  const spare = room - wanted * squeeze;
  let offset = -room / 2 + (align === 'start' ? 0 : align === 'end' ? spare : spare / 2);
  return [offset, ...gaps.map((gap) => (offset += gap * squeeze))];
}

/** How far a card that is turned by `angle` reaches from its centre, across and down. */
function reach(angle: number): [number, number] {
  const [cos, sin] = [Math.abs(Math.cos(angle * RADIANS)), Math.abs(Math.sin(angle * RADIANS))];
  return [(cos + CARD_RATIO * sin) / 2, (sin + CARD_RATIO * cos) / 2];
}

/** The most curved of a family of hands that fits the room, centred in it from top to bottom. */
function fitCurve(room: Room, curve: (bend: number) => Pose[]): Pose[] {
  for (let bend = 1; ; bend = bend > 0.05 ? bend * 0.85 : 0) {
    const poses = curve(bend);
    let [top, bottom, side] = [Infinity, -Infinity, 0];
    for (const { x, y, angle } of poses) {
      const [across, down] = reach(angle);
      top = Math.min(top, y - down);
      bottom = Math.max(bottom, y + down);
      side = Math.max(side, Math.abs(x) + across);
    }
    if (bend === 0 || (bottom - top <= room.height + 1e-9 && 2 * side <= room.width + 1e-9)) {
      return poses.map((pose) => ({ ...pose, y: pose.y - (top + bottom) / 2 }));
    }
  }
}

function bent(gaps: readonly number[], room: Room, align: Space['align']): Pose[] {
  // A hand in a space one card high has no room to curve, so it may lean out a little.
  const height = Math.max(room.height, CARD_RATIO * 1.2);
  return fitCurve({ width: room.width, height }, (bend) => {
    const lean = Math.min(16, 2.2 * gaps.length) * bend;
    const offsets = along(gaps, room.width - 2 * reach(lean)[0], align);
    const middle = (offsets[0]! + offsets.at(-1)!) / 2;
    const half = middle - offsets[0]!;
    if (lean === 0 || half === 0) return offsets.map((x) => ({ x, y: 0, angle: 0 }));
    const radius = half / Math.sin(lean * RADIANS);
    return offsets.map((x) => {
      const angle = Math.asin((x - middle) / radius);
      return { x, y: radius * (1 - Math.cos(angle)), angle: angle / RADIANS };
    });
  });
}

function fan(count: number, room: Room): Pose[] {
  const height = Math.max(room.height, CARD_RATIO * 1.2);
  return fitCurve({ width: room.width, height }, (bend) => {
    const step = Math.min(13, 120 / count) * bend;
    return Array.from({ length: count }, (_, index) => {
      const angle = (index - (count - 1) / 2) * step;
      return {
        x: FAN_RADIUS * Math.sin(angle * RADIANS),
        y: FAN_RADIUS * (1 - Math.cos(angle * RADIANS)),
        angle,
      };
    });
  });
}

/** The least of a row that must show above the next, in card widths: its index. */
const LEAST_DROP = 0.5;

/** Rows of about equal length, each over the foot of the one before; undefined if one row will do. */
function wrapped(count: number, { wrap, step = STEPS.bent, align }: Space, room: Room): Pose[] | undefined {
  if (!wrap) return undefined;
  const spare = room.height - CARD_RATIO;
  const toARow = Math.floor((room.width - 1) / wrap) + 1;
  const rows = Math.min(Math.ceil(count / toARow), 1 + Math.floor(spare / LEAST_DROP));
  if (!(rows >= 2)) return undefined;
  const length = Math.ceil(count / rows);
  const drop = Math.min(0.62 * CARD_RATIO, spare / (rows - 1));
  const offsets = along(Array(length - 1).fill(step), room.width - 1, align);
  return Array.from({ length: count }, (_, index) => ({
    x: offsets[index % length]!,
    y: (Math.floor(index / length) - (rows - 1) / 2) * drop,
    angle: 0,
  }));
}

const [LEGIBLE, ON, CLEAR] = [0.42, 0.36, 1.16];

/** A row of groups. Where there is no room for a gap between them, every other group stands higher. */
function grouped(
  joins: readonly (Join | undefined)[],
  step: number,
  room: Room,
  align: Space['align'],
): Pose[] {
  const later = joins.slice(1);
  const count = (kind?: Join): number => later.filter((join) => join === kind).length;
  const [breaks, plain, slack] = [count('apart'), count(undefined), room.width - 1 - ON * count('on')];
  const close = Math.min(step, Math.max(LEGIBLE, (slack - breaks * CLEAR) / (plain || 1)));
  const apart = Math.min(
    Math.max(CLEAR, close + 0.2),
    Math.max(close, (slack - plain * close) / (breaks || 1)),
  );
  const gaps = later.map((join) => (join === 'on' ? ON : join === 'apart' ? apart : close));
  let group = 0;
  return along(gaps, room.width - 1, align).map((x, at) => {
    if (at > 0 && joins[at] === 'apart') group++;
    const stagger = breaks > 0 && apart < 1.05 ? (group % 2 ? 0.09 : -0.09) : 0;
    return { x, y: stagger + (joins[at] === 'on' ? 0.1 : 0), angle: joins[at] === 'on' ? 5 : 0 };
  });
}

/** A pose for each card, in card widths from the centre of the space. `faceUp` has one flag to a card. */
export function spreadCards(
  space: Space,
  faceUp: readonly boolean[],
  room: Room,
  joins?: readonly (Join | undefined)[],
): Pose[] {
  const kind = spreadOf(space);
  if (faceUp.length === 0) return [];
  if (kind === 'stack') return stack(faceUp.length);

  const buried = Math.max(0, faceUp.length - (space.showTop ?? Infinity));
  const shown = faceUp.slice(buried);
  const step = space.step ?? (kind === 'fan' ? 0 : STEPS[kind]);
  const gaps = shown.slice(0, -1).map((isUp) => {
    if (kind !== 'column') return step;
    return CARD_RATIO * (isUp ? step : Math.min(step, HIDDEN_COLUMN_STEP));
  });

  const rows = kind === 'row' || kind === 'bent' ? wrapped(shown.length, space, room) : undefined;
  let poses: Pose[];
  const isGrouped =
    (kind === 'row' || kind === 'bent') && joins?.some(Boolean) && (!rows || shown.length < 13);
  if (isGrouped)
    poses = grouped(
      shown.map((_, at) => joins![buried + at]),
      step,
      room,
      space.align,
    );
  else if (rows) poses = rows;
  else if (kind === 'fan') poses = fan(shown.length, room);
  else if (kind === 'bent') poses = bent(gaps, room, space.align);
  else if (kind === 'row')
    poses = along(gaps, room.width - 1, space.align).map((x) => ({ x, y: 0, angle: 0 }));
  else
    poses = along(gaps, room.height - CARD_RATIO, space.align ?? 'start').map((y) => ({ x: 0, y, angle: 0 }));
  return [...Array<Pose>(buried).fill(poses[0]!), ...poses];
}
