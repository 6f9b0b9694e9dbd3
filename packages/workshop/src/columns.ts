import type { Problem } from './problems.js';

/** The headings are looked for in this many rows. */
export const MOST_TITLE_ROWS = 50;

/** Other headings for the fields that Parlour understands. One counts only where the field's own is absent. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  name: ['cardName', 'title', 'card'],
  count: ['copies', 'quantity', 'qty'],
  text: ['cardText', 'rulesText', 'description'],
  colour: ['color'],
  picture: ['image'],
};

/** `Hit points` and `HIT_POINTS` are both `hitPoints`. */
export function fieldFor(heading: unknown): string {
  const words =
    String(heading ?? '')
      .normalize()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const parts = words
    .flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u))
    .map((word) => word.toLowerCase());
  return parts
    .map((word, at) => (at === 0 ? word : word.replace(/^./u, (letter) => letter.toUpperCase())))
    .join('');
}

export function isHeadingRow(row: readonly unknown[]): boolean {
  const fields = row.map(fieldFor).filter(Boolean);
  // A title such as "Card" stands alone in its row.
  return (
    fields.includes('name') || (fields.length > 1 && fields.some((field) => SYNONYMS.name!.includes(field)))
  );
}

/** Each column's field, or `''` for one with no heading. */
export function fieldsOf(headings: readonly unknown[], row: number, problems: Problem[]): string[] {
  const fields = headings.map(fieldFor);
  for (const [field, others] of Object.entries(SYNONYMS)) {
    const standIn = others.find((other) => fields.includes(other));
    if (standIn && !fields.includes(field)) fields[fields.indexOf(standIn)] = field;
  }
  fields.forEach((field, at) => {
    if (field && fields.indexOf(field) < at)
      problems.push({ row, message: `two columns are called '${headings[at]}'` });
    if (['play', 'triggers', 'lasting'].includes(field))
      problems.push({
        row,
        message: `a card's '${field}' is written in code, under effects; give the column another name`,
      });
  });
  return fields;
}

export const columnLetter = (at: number): string =>
  (at < 26 ? '' : columnLetter(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
