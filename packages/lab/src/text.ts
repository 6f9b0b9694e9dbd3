import type { Report } from './report.js';
import { sectionsOf, type Section } from './sections.js';

/** Where the playground and a starter project run. */
export const LOCAL_SITE = 'http://localhost:5173/';

function tableLines({ head, rows }: NonNullable<Section['table']>): string[] {
  const all = [head, ...rows.map(({ cells }) => cells)];
  const widths = head.map((_, column) => Math.max(...all.map((cells) => cells[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!);
  return all.map((cells) => cells.map(padded).join('  ').trimEnd());
}

/** A report for a terminal. `site` is the address at which the links of its faults open. */
export const reportText = (report: Report, site = LOCAL_SITE): string =>
  sectionsOf(report, site)
    .map(({ title, lines, link, table }) =>
      [title, ...(table ? tableLines(table) : []), ...lines, ...(link ? [link] : [])].join('\n  '),
    )
    .join('\n\n');
