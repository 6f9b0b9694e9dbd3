export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A centre, and a turn in degrees clockwise. */
export interface Pose extends Point {
  readonly angle: number;
}

/** A turned rectangle in pixels, placed by its centre. */
export interface Box extends Pose {
  readonly width: number;
  readonly height: number;
}

export const RADIANS = Math.PI / 180;

/** Where a pose that is measured from the centre of `frame` stands on the table. */
export function within(frame: Pose, { x, y, angle }: Pose): Pose {
  const cos = Math.cos(frame.angle * RADIANS);
  const sin = Math.sin(frame.angle * RADIANS);
  return { x: frame.x + x * cos - y * sin, y: frame.y + x * sin + y * cos, angle: frame.angle + angle };
}

/** How far a point is from a box: 0 inside it. */
export function distanceTo(box: Box, point: Point): number {
  const local = within(
    { x: 0, y: 0, angle: -box.angle },
    { x: point.x - box.x, y: point.y - box.y, angle: 0 },
  );
  return Math.hypot(
    Math.max(0, Math.abs(local.x) - box.width / 2),
    Math.max(0, Math.abs(local.y) - box.height / 2),
  );
}
