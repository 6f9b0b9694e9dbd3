import { readLayout, type Layout } from '@cards/layout';

/** A value as source, with each space or text on a line of its own. */
function literal(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const block = (items: string[]): string =>
    `\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}`;
  if (Array.isArray(value))
    return value.length > 0 ? `[${block(value.map((item) => literal(item, inner)))}]` : '[]';
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${key}: ${literal(field, inner)}`);
  return Object.values(value).some(Array.isArray) ? `{${block(fields)}}` : `{ ${fields.join(', ')} }`;
}

/** A module whose default export is the layout. */
export function toTypeScript(layout: Layout): string {
  const source = literal(readLayout(layout), '');
  return `import type { Layout } from '@cards/layout';\n\nconst table: Layout = ${source};\n\nexport default table;\n`;
}
