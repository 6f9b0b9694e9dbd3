import type { Report } from './syntax/problem.js';
import { suggestAmong } from './syntax/spelling.js';
import type { Expression, FileSyntax } from './syntax/tree.js';

/** What a program says of itself in `enum About`. */
export interface About {
  /** Default: the file's name. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** How to play, as paragraphs. */
  readonly rules: readonly string[];
  readonly seats: { readonly min: number; readonly max: number; readonly default: number };
  /** The version of the game's saves. */
  readonly version: number;
  /** The earliest version whose saves it still plays. */
  readonly oldestVersion?: number;
  /** The faces of its own cards. */
  readonly cards?: readonly string[];
}

const ITEMS = [
  'Id',
  'Title',
  'Summary',
  'Rules',
  'MinSeats',
  'MaxSeats',
  'Seats',
  'Version',
  'OldestVersion',
  'Cards',
];
const MOST_SEATS = 10;

export function readAbout(file: FileSyntax, path: string, report: Report): About {
  const values = new Map<string, Expression>();
  for (const { name, value } of file.enums.find((one) => one.name.text === 'About')?.items ?? []) {
    if (!ITEMS.includes(name.text))
      report(name, `'About' has no item '${name.text}'`, suggestAmong(name.text, ITEMS));
    else values.set(name.text, value ?? { kind: 'null', at: name.at, end: name.end });
  }
  const text = (name: string, node = values.get(name)): string | undefined => {
    if (node?.kind === 'string') return node.value;
    if (node) report(node, `'${name}' must be written as plain text`, 'put it in double quotes');
    return undefined;
  };
  const number = (name: string, low: number, high: number): number | undefined => {
    const node = values.get(name);
    if (node?.kind === 'int' && node.value >= low && node.value <= high) return node.value;
    if (node) report(node, `'${name}' must be a number from ${low} to ${high}`, 'write one in that range');
    return undefined;
  };
  const least = number('MinSeats', 1, MOST_SEATS);
  const most = number('MaxSeats', least ?? 1, MOST_SEATS);
  const usual = number('Seats', least ?? 1, most ?? MOST_SEATS);
  const min = least ?? (most === undefined ? usual : undefined) ?? Math.min(2, usual ?? 2, most ?? 2);
  const max = most ?? (least === undefined ? usual : undefined) ?? Math.max(6, usual ?? 6, min);
  const stem = /([^/\\]*?)(\.\w*)?$/.exec(path.slice(-200))![1]!;
  const id =
    text('Id') ??
    (stem
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '') ||
      'game');
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) {
    report(values.get('Id')!, "'Id' must fit in a URL", "use small letters, digits and '-'");
  }
  const itemsOf = (node: Expression | undefined): readonly Expression[] =>
    node?.kind === 'array' ? node.items : node ? [node] : [];
  const cards = itemsOf(values.get('Cards')).flatMap((node) => {
    const face = text('Cards', node);
    if (face === undefined || /^[^\s#,]+$/.test(face)) return face ?? [];
    report(node, "a card's face can't be empty, or hold a space, '#' or ','", 'write it like "3:spring"');
    return [];
  });
  const version = number('Version', 1, 1_000_000) ?? 1;
  const oldestVersion = number('OldestVersion', 1, version);
  return {
    id,
    title: text('Title') ?? id.replace(/(^|-)(.)/g, (_, dash, first) => (dash && ' ') + first.toUpperCase()),
    summary: text('Summary') ?? 'A card game written in Spoke.',
    rules: itemsOf(values.get('Rules')).map((node) => text('Rules', node) ?? ''),
    seats: { min, max, default: usual ?? Math.min(max, Math.max(min, 4)) },
    version,
    ...(oldestVersion && { oldestVersion }),
    ...(cards.length > 0 && { cards }),
  };
}
