import type { GraphPoint } from '../history/stats.js';

const [WIDTH, HEIGHT] = [64, 13];

/** Text from a file must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** A table whose first column is set to the left, and the others to the right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), 0),
  );
  const fit = (cell: string, column: number): string =>
    printable(cell)[column === 0 ? 'padEnd' : 'padStart'](widths[column]!);
  return rows.map((row) => row.map(fit).join('  ')).join('\n');
}

export function plot(points: readonly GraphPoint[]): string {
  const values = points.flatMap(({ net, allInEv }) => [net, allInEv]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rowOf = (value: number): number => Math.round(((high - value) / (high - low || 1)) * (HEIGHT - 1));
  const rows = Array.from({ length: HEIGHT }, (_, row) =>
    Array<string>(WIDTH).fill(row === rowOf(0) ? '─' : ' '),
  );
  for (let column = 0; column < WIDTH; column++) {
    const { net, allInEv } = points[Math.round((column / (WIDTH - 1)) * (points.length - 1))]!;
    rows[rowOf(allInEv)]![column] = '○';
    rows[rowOf(net)]![column] = '●';
  }
  const labels = new Map([0, low, high].map((value) => [rowOf(value), String(value)]));
  const lines = rows.map((row, index) =>
    `${(labels.get(index) ?? '').padStart(10)} │${row.join('')}`.trimEnd(),
  );
  return [...lines, `${points.at(-1)!.hands} hands`.padStart(12 + WIDTH)].join('\n');
}
