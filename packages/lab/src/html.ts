import type { Estimate } from './ratio.js';
import type { Report } from './report.js';
import { sectionsOf, type Row, type Section } from './sections.js';
import { LOCAL_SITE } from './text.js';

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const STYLE = `
.playtest { --ink: light-dark(#17603f, #7fd4a6); --mark: light-dark(#a8231b, #ff9d94); font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
.playtest h2 { margin: 1.4em 0 0.3em; font-size: 1.1em }
.playtest section:first-child h2 { margin-top: 0; font-size: 1.35em }
.playtest p { margin: 0.3em 0 }
.playtest div { overflow-x: auto }
.playtest table { width: 100%; margin: 0.4em 0; border-collapse: collapse; font-size: 0.92em; white-space: nowrap }
.playtest :is(th, td) { padding: 0.25em 0.5em; border-bottom: 1px solid #8884; text-align: right }
.playtest tr > :first-child { padding-left: 0; text-align: left }
.playtest tbody th { font-weight: 400 }
.playtest .chart { width: 32%; min-width: 5em }
.playtest svg { display: block; width: 100%; height: 16px; overflow: visible; color: var(--ink) }
.playtest .marked :is(th, td) { font-weight: 700 }
.playtest .marked svg { color: var(--mark) }`;

/** A dot for the value and a bar for its interval, beside a line at what would be fair. */
function chartOf(rows: readonly Row[], fair: number): (bar: Estimate | undefined) => string {
  const widths = rows
    .flatMap(({ bar }) => (bar ? [Math.max(fair - bar.low, bar.high - fair)] : []))
    .sort((a, b) => a - b);
  // A few cards that were hardly tried would else squeeze all the rest.
  const reach = Math.max(0.05, Math.min(widths.at(-1)!, 4 * widths[widths.length >> 1]!));
  const x = (value: number): string =>
    `${Math.min(100, Math.max(0, 50 + (50 * (value - fair)) / reach)).toFixed(1)}%`;
  return (bar) =>
    `<td class="chart"><svg aria-hidden="true"><line x1="50%" x2="50%" y1="-4" y2="20" stroke="#888"/>${
      bar
        ? `<line x1="${x(bar.low)}" x2="${x(bar.high)}" y1="8" y2="8" stroke="currentColor" stroke-width="6" opacity=".4"/><circle cx="${x(bar.value)}" cy="8" r="4.5" fill="currentColor"/>`
        : ''
    }</svg></td>`;
}

function tableOf(title: string, { head, rows, fair }: NonNullable<Section['table']>): string {
  const chart = fair !== undefined && rows.some(({ bar }) => bar) ? chartOf(rows, fair) : undefined;
  const heads = head.map((name) => (name ? `<th scope="col">${escaped(name)}</th>` : '<td></td>'));
  const body = rows.map(
    ({ cells: [name, ...cells], bar, isMarked }) =>
      `<tr${isMarked ? ' class="marked"' : ''}><th scope="row">${escaped(name!)}</th>${chart?.(bar) ?? ''}${cells.map((cell) => `<td>${escaped(cell)}</td>`).join('')}</tr>`,
  );
  const top = heads.toSpliced(1, 0, chart ? '<td></td>' : '').join('');
  return `<div tabindex="0" role="group" aria-label="${escaped(title)}"><table><thead><tr>${top}</tr></thead><tbody>${body.join('')}</tbody></table></div>`;
}

/** A report with its charts and styles, to be put in a page. */
export function reportMarkup(report: Report, site = LOCAL_SITE): string {
  const sections = sectionsOf(report, site).map(({ title, lines, link, table }) => {
    const parts = [
      ...lines.map((line) => `<p>${escaped(line)}</p>`),
      table ? tableOf(title, table) : '',
      link ? `<p><a href="${escaped(link)}">Open the match</a></p>` : '',
    ];
    return `<section><h2>${escaped(title)}</h2>${parts.join('')}</section>`;
  });
  return `<style>${STYLE}</style><article class="playtest">${sections.join('\n')}</article>`;
}

/** A report as one page that needs no other file. */
export const reportPage = (report: Report, site?: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Playtest of ${escaped(report.game)}</title>
<style>:root { color-scheme: light dark } body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.45 system-ui, sans-serif }</style>
<main>${reportMarkup(report, site)}</main>
</html>
`;
