import type { Value } from './cells.js';
import type { Sheet } from './sheet.js';

const literal = (value: unknown): string => JSON.stringify(value);

/** The type of a sheet's cards. A column with an empty cell is optional. */
export function fieldsType({ fields }: Sheet): string {
  const cards = Object.values(fields) as Record<string, Value>[];
  const lines = [...new Set(cards.flatMap(Object.keys))].map((field) => {
    const values = cards.map((card) => card[field]).filter((value) => value !== undefined);
    const kinds = new Set(values.map((value) => (field === 'type' ? literal(value) : typeof value)));
    return `  readonly ${literal(field)}${values.length < cards.length ? '?' : ''}: ${[...kinds].join(' | ')};\n`;
  });
  return `export type Fields = {\n${lines.join('')}};`;
}

/** A sheet as the source of a module whose default export is its set. With `pictureFrom`, its pictures are imported. */
export function sheetModule(
  sheet: Sheet,
  { isTyped = false, pictureFrom }: { isTyped?: boolean; pictureFrom?: (name: string) => string } = {},
): string {
  const imports: string[] = [];
  const rows = Object.entries(sheet.fields).map(([id, fields]) => {
    if (!pictureFrom || !fields.picture || /^(https?|data):/.test(fields.picture))
      return `  ${literal(id)}: ${literal(fields)},\n`;
    const count = imports.push(
      `import picture${imports.length + 1} from ${literal(pictureFrom(fields.picture))};\n`,
    );
    return `  ${literal(id)}: { ...${literal(fields)}, picture: picture${count} },\n`;
  });
  const { stats, style, colours, icons } = sheet;
  const call = `cardSet${isTyped ? '<Fields>' : ''}({\n${rows.join('')}}, ${literal({ stats, style, colours, icons })})`;
  return `import { cardSet } from '@cards/deck';\n${imports.join('')}\n${isTyped ? `${fieldsType(sheet)}\n\n` : ''}export default /* @__PURE__ */ ${call};\n`;
}
