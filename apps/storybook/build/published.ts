import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../../', import.meta.url));
const read = (path: string): string => readFileSync(path, 'utf8');
const screensOf = (folder: string): string => join(root, 'packages', folder, 'src/svelte');
const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, one]) => one!);

/** The file of each component that a package exports, by `folder/Name`. */
export const components = new Map(
  readdirSync(join(root, 'packages')).flatMap((folder) => {
    const index = join(screensOf(folder), 'index.ts');
    const found = existsSync(index) ? read(index).matchAll(/default as (\w+) } from '(.+\.svelte)'/g) : [];
    return [...found].map(([, name, file]) => [`${folder}/${name}`, join(screensOf(folder), file!)] as const);
  }),
);

/** Each custom element, with the component inside it. */
export const elements: Record<string, { entry: string; file: string; events: string[] }> = {
  'playing-card': { entry: '@cards/layout/elements', file: components.get('deck/Card')!, events: [] },
  'card-table': {
    entry: '@cards/layout/elements',
    file: components.get('layout/Table')!,
    events: ['move', 'attempt', 'touch'],
  },
  'parlour-game': {
    entry: '@parlour/frame/elements',
    file: join(screensOf('frame'), 'GameElement.svelte'),
    events: ['change', 'end'],
  },
};

export const purposeOf = (file: string): string =>
  (/@component([^]*?)-->/.exec(read(file))?.[1] ?? '').replace(/\s+/g, ' ').trim();

/** A component's file, and those of all that it draws with. */
function partsOf(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file) || !existsSync(file)) return found;
  found.add(file);
  for (const path of captured(read(file), /from '(\.[^']+)'/g))
    partsOf(join(dirname(file), path.replace(/\.js$/, '.ts')), found);
  for (const [, names, folder] of read(file).matchAll(/import {([^}]+)} from '@\w+\/(\w+)\/svelte'/g))
    for (const name of names!.match(/\w+/g)!) partsOf(components.get(`${folder}/${name}`) ?? '', found);
  // A standard card's markup, with its variables, is made by the package's logic.
  if (/\bstandardFace\(/.test(read(file))) found.add(join(root, 'packages/deck/src/pips.ts'));
  return found;
}

export interface Variable {
  readonly name: string;
  readonly value: string;
  readonly use: string;
}

/** The rows of the manual's page on styling, for the CSS variables that a component reads itself or by a class. */
export function variablesOf(file: string): Variable[] {
  const source = [...partsOf(file)].map(read).join('\n');
  const classes = new Set(captured(source, /(?<!-)\b(pl-[a-z]+)/g));
  const rules = read(join(screensOf('core'), 'theme.css'))
    .split('}')
    .filter((rule) => classes.has(/\.(pl-[a-z]+)/.exec(rule)?.[1] ?? ''));
  const used = new Set(captured(source + rules.join(''), /var\(\s*(--[a-z-]+)/g));
  return [...read(join(root, 'docs/styling.md')).matchAll(/^\| `(--[a-z-]+)` +\| (.+?) +\| (.+?) +\|$/gm)]
    .map(([, name, use, value]) => ({ name: name!, use: use!, value: value!.replaceAll('`', '') }))
    .filter(({ name }) => used.has(name));
}
