import { readLayout, type Layout } from '@cards/layout';

/** A value as source, with each space or text on a line of its own. */
function literal(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const block = (items: string[]): string =>
    `\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}`;
  if (Array.isArray(value) && typeof value[0] === 'string') return JSON.stringify(value);
  if (Array.isArray(value))
    return value.length > 0 ? `[${block(value.map((item) => literal(item, inner)))}]` : '[]';
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${key}: ${literal(field, inner)}`);
  return Object.values(value).some(Array.isArray) ? `{${block(fields)}}` : `{ ${fields.join(', ')} }`;
}

/** The games of `@cards/tricks` by their ids, with the names that it exports them by. */
const FAMILY: Readonly<Record<string, string>> = {
  hearts: 'hearts',
  spades: 'spades',
  euchre: 'euchre',
  'oh-hell': 'ohHell',
  whist: 'whist',
};

function gameLines({ rules }: NonNullable<Layout['game']>): [imports: string[], exports: string[]] {
  const name = rules === undefined ? undefined : FAMILY[rules];
  return [
    [
      "import { tableGame } from '@cards/flow';",
      "import { cardPlugin } from '@cards/flow/plugin';",
      ...(name ? [`import { ${name} } from '@cards/tricks';`] : []),
    ],
    [
      `export const game = tableGame(table${name ? `, { games: [${name}] }` : ''});`,
      'export const plugin = cardPlugin(game);',
      '',
    ],
  ];
}

/** A module whose default export is the layout. If that has a `game`, the module exports it too, and a `plugin`. */
export function toTypeScript(given: Layout): string {
  const layout = readLayout(given);
  const [imports, exports] = layout.game ? gameLines(layout.game) : [[], []];
  const table = `const table: Layout = ${literal(layout, '')};`;
  return [
    "import type { Layout } from '@cards/layout';",
    ...imports,
    '',
    table,
    '',
    ...exports,
    'export default table;',
    '',
  ].join('\n');
}
