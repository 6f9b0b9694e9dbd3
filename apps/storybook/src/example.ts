/** A part of an example's code. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A story's code, and the places in it that the controls can change. */
export interface Example {
  readonly description: string;
  readonly code: string;
  readonly isHtml: boolean;
  /** The value that each control starts with. */
  readonly args: Readonly<Record<string, unknown>>;
  /** The fields of its `settings` object, if it has one. */
  readonly settings: Readonly<Record<string, Span>>;
  /** The attributes that it gives the page's component, and where another would go. */
  readonly attributes: Readonly<Record<string, Span>>;
  readonly tagEnd: number | undefined;
}

export type Edit = Span & { readonly text: string };

export const applyEdits = (code: string, edits: readonly Edit[]): string =>
  edits
    .toReversed()
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);

export const attributeOf = (prop: string): string => prop.replace(/[A-Z]/g, (one) => `-${one.toLowerCase()}`);

/** The controls that are no longer as the example has them. */
export const changesTo = ({ args: first }: Example, args: object): [name: string, value: unknown][] =>
  Object.entries(args).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(first[name]));

export const styleOf = (changes: readonly [string, unknown][]): string =>
  changes
    .filter(([name, value]) => name.startsWith('--') && value)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');

const literal = (value: unknown): string => `${JSON.stringify(value)}`.replaceAll('</', '<\\/');
const quoted = (text: string): string => `"${text.replace(/[&"{<]/g, (one) => `&#${one.charCodeAt(0)};`)}"`;

function attribute(name: string, value: unknown, isHtml: boolean): string {
  if (value === undefined || (isHtml && value === false)) return '';
  const key = isHtml ? attributeOf(name) : name;
  if (value === true) return key;
  return isHtml || typeof value === 'string'
    ? `${key}=${quoted(String(value))}`
    : `${key}={${literal(value)}}`;
}

/** The example's code as the controls now have it, so that what is copied is what is seen. */
export function shownCode(example: Example, args: object): string {
  const { code, isHtml, settings, attributes, tagEnd } = example;
  const changes = changesTo(example, args);
  const style = styleOf(changes);
  const isVariable = (name: string): boolean => name.startsWith('--');
  const wanted = changes.filter(([name]) => !isVariable(name));
  if (tagEnd !== undefined && style)
    wanted.push(
      ...(isHtml ? [['style', style] as [string, string]] : changes.filter(([name]) => isVariable(name))),
    );

  const edited = applyEdits(
    code,
    wanted.flatMap(([name, value]): Edit[] => {
      if (settings[name]) return [{ ...settings[name], text: literal(value) }];
      const text = attribute(name, value, isHtml);
      if (attributes[name]) return [{ ...attributes[name], text }];
      return text && tagEnd !== undefined ? [{ start: tagEnd, end: tagEnd, text: ` ${text}` }] : [];
    }),
  );
  return style && tagEnd === undefined ? `${edited}\n\n<style>\n  div { ${style} }\n</style>` : edited;
}
