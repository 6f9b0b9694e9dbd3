import { combine, roundTable, type Area, type Layout, type Space } from '@cards/layout';
import type { PilePlan } from './piles.js';

const GAP = 0.2;
/** The least that shows a card's rank and suit, in card widths. */
const LEGIBLE = 0.42;

const grid = (across: number, down: number, rest: Partial<Area>): Area => ({
  numberOfCardsHorizontal: across,
  numberOfCardsVertical: down,
  ...rest,
});
const ownSpace = ({ name, kind, label }: PilePlan): Space => ({
  name: `${name}{seat}`,
  label: label ?? `pile.${kind}`,
  outline: false,
});

function seatArea(piles: readonly PilePlan[], width: number, handHeight: number, isViewer: boolean): Area {
  const [hand, ...more] = piles.filter(({ kind }) => kind === 'hand');
  const aside = [...more, ...piles.filter(({ kind }) => kind !== 'hand' && kind !== 'played')];
  const size = isViewer ? 0.34 : 0.5;
  const asideTop = isViewer ? 0 : handHeight - size + 0.08;
  const spaces = aside.map((plan, at): Space => ({
    ...ownSpace(plan),
    ...{
      xPosition: (isViewer ? width / 2 - 2.3 : 0) + at * size * 0.6,
      yPosition: asideTop,
      width: size,
      height: size,
      spread: 'stack',
    },
  }));
  if (hand) {
    const shape: Partial<Space> = isViewer
      ? { label: 'pile.own-hand', yPosition: 0.5, step: 0.62, wrap: LEGIBLE }
      : { step: 0.14, xPosition: 0.1, width: width - 0.2 };
    spaces.unshift({ ...ownSpace(hand), width, height: handHeight, spread: 'bent', ...shape });
  }
  const plate = {
    name: 'name{seat}',
    text: '{player}',
    xPosition: width / 2,
    yPosition: isViewer ? 0.17 : handHeight + 0.42,
  };
  return grid(width, handHeight + (isViewer ? 0.5 : 0.8), {
    spaces,
    textAreas: [{ ...plate, size: isViewer ? 0.16 : 0.25 }],
  });
}

/** Each seat's card lies towards that seat. */
export function ring(plan: PilePlan, seats: number): Area {
  const [across, down] = seats > 4 ? [1.3, 0.7] : [seats > 2 ? 1.03 : 0.3, 0.52];
  const areas = Array.from({ length: seats }, (_, seat) => {
    const angle = (2 * Math.PI * (seat + (seats === 2 ? 0.2 : 0))) / seats;
    const dimensions = {
      x: across * (1 - Math.sin(angle)),
      y: down * (1 + Math.cos(angle)),
      width: 1,
      height: 1,
    };
    return grid(1, 1, { seat, dimensions, spaces: [ownSpace(plan)] });
  });
  // From the top down, so that no card covers another's index.
  areas.sort((a, b) => a.dimensions!.y - b.dimensions!.y);
  return grid(1 + 2 * across, 1 + 2 * down, { areas });
}

function sharedRow(plans: readonly PilePlan[], seats: number): Area {
  const spaces = plans
    .flatMap(({ names, label }) =>
      [...new Set(names.slice(0, seats))].map((name) => ({ name, label: label ?? name })),
    )
    .map((space, at) => ({ ...space, xPosition: at * (1 + GAP) }));
  const textAreas = spaces
    .filter(({ name, label }) => label !== name)
    .map(({ label, xPosition }) => ({
      text: label,
      xPosition: xPosition + 0.5,
      yPosition: 1.2,
      size: 0.18,
    }));
  return grid(spaces.length * (1 + GAP) - GAP, textAreas.length > 0 ? 1.34 : 1, { spaces, textAreas });
}

function centreOf(piles: readonly PilePlan[], seats: number): Area | undefined {
  const shared = piles.filter(({ per }) => per !== 'seat');
  const own = (kind: string): PilePlan[] => piles.filter((plan) => plan.per === 'seat' && plan.kind === kind);
  const rings = own('played').map((plan) => ring(plan, seats));
  const middle = shared.length > 0 ? [sharedRow(shared, seats)] : [];

  // Beside a trick, the shared piles are small and keep to a corner.
  const [trick] = rings;
  if (trick && middle[0] && rings.length === 1) {
    const { numberOfCardsHorizontal: across, numberOfCardsVertical: down } = middle[0];
    const scale = Math.min(0.75, 0.85 / across);
    const dimensions = { x: 0, y: 0, width: across * scale, height: down * scale };
    const drop = seats > 4 ? 0.6 : 0.25;
    const lowered = {
      x: 0,
      y: drop,
      width: trick.numberOfCardsHorizontal,
      height: trick.numberOfCardsVertical,
    };
    return grid(lowered.width, lowered.height + drop, {
      areas: [
        { ...middle[0], dimensions },
        { ...trick, dimensions: lowered },
      ],
    });
  }
  return middle.length + rings.length > 0 ? combine('row', [...middle, ...rings], GAP) : undefined;
}

/** Whether the piles are few and plain enough for a round table: hands, a trick, and a stack or two. */
export function suitsRoundTable(piles: readonly PilePlan[], seats: number): boolean {
  const own = piles.filter(({ per }) => per === 'seat');
  const shared = piles.filter(({ per }) => per !== 'seat');
  const count = (kind: string): number => own.filter((plan) => plan.kind === kind).length;
  const stacks = new Set(shared.flatMap(({ names }) => names.slice(0, seats))).size;
  return (
    own.length === count('hand') + count('played') + count('won') + count('secret') &&
    Math.max(count('hand'), count('played'), count('won'), count('secret')) <= 1 &&
    own.every(({ kind, visibility }) => kind !== 'hand' || visibility === 'faceUpIfOwned') &&
    shared.every(({ kind }) => kind === 'face-up' || kind === 'face-down') &&
    stacks <= (count('played') > 0 ? 1 : 2)
  );
}

/** A round table with a place for each of a game's piles. */
export function roundLayout(piles: readonly PilePlan[], seats: number, aspect: number): Layout {
  const isTall = aspect < 1;
  const own = piles.filter(({ per }) => per === 'seat');
  return roundTable({
    seats,
    aspect,
    centre: centreOf(piles, seats),
    seat: seats === 2 ? seatArea(own, 3.4, 0.8, false) : seatArea(own, 2.3, 1.1, false),
    viewer: isTall ? seatArea(own, 5.7, 1.56, true) : seatArea(own, Math.min(9, 5.6 * aspect), 1.15, true),
  });
}
