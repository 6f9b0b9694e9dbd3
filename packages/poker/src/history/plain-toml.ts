// Programs write a hand as lines of `name = value` whose values are JSON but for their quotes. The platform
// reads those several times faster than a TOML parser, which gets every hand that has anything else.
const TEXT = String.raw`[ !#-&(-[\]-~]*`;
const ATOM = String.raw`(?:'${TEXT}'|"${TEXT}"|0|-?[1-9]\d{0,14}|true|false)`;
const LINE = new RegExp(String.raw`([a-z][a-z_]*) = (${ATOM}|\[ ?${ATOM}(?:, ${ATOM})* ?\])(?:\n+|$)`, 'y');
/** A pattern's stack grows with the length of a list. */
const MAX_LENGTH = 100_000;

/** The fields from `start` to the end of the text, or undefined unless all are plainly written. */
export function readPlainFields(text: string, start: number): Record<string, unknown> | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const fields: Record<string, unknown> = Object.create(null);
  for (LINE.lastIndex = start; LINE.lastIndex < text.length;) {
    const line = LINE.exec(text);
    if (!line || line[1]! in fields) return undefined;
    fields[line[1]!] = JSON.parse(line[2]!.replaceAll("'", '"'));
  }
  return fields;
}
