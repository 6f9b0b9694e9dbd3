import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { fieldsType, sheetModule } from '../module.js';
import { SheetError } from '../problems.js';
import type { ReadOptions, Sheet } from '../sheet.js';
import { loadSheet } from './files.js';

/** The part of Vite's `Plugin` that is used here, so that any version of Vite takes it. */
export interface CardsVitePlugin {
  readonly name: string;
  readonly enforce: 'pre';
  config(config: { worker?: { format?: string } }): object;
  load(
    this: { addWatchFile(file: string): void },
    id: string,
  ): Promise<{ code: string; map: null } | undefined>;
}

type Options = Omit<ReadOptions, 'file' | 'face' | 'back'>;

/** TypeScript finds the types of `cards.csv` in `cards.csv.d.ts`. */
function writeTypes(path: string, sheet: Sheet): void {
  const file = `${path}.d.ts`;
  const text = `// Written from the spreadsheet by Vite.\nimport type { DataSet } from '@cards/deck';\n\n${fieldsType(sheet)}\n\ndeclare const cards: DataSet<Fields>;\nexport default cards;\n`;
  if (existsSync('tsconfig.json') && (!existsSync(file) || readFileSync(file, 'utf8') !== text))
    writeFileSync(file, text);
}

async function moduleFor(path: string, query: URLSearchParams, options: Options): Promise<string> {
  const file = relative(process.cwd(), path).replaceAll('\\', '/');
  const sheet = await loadSheet(path, { sheet: query.get('sheet') ?? undefined, ...options, file });
  const pathOf = (picture: string): string =>
    resolve(dirname(path), picture.replaceAll('\\', '/')).replaceAll('\\', '/');
  const missing = sheet.faces.flatMap((card) => {
    const { picture, name } = sheet.of(card);
    const isMissing = picture && !/^(https?|data):/.test(picture) && !existsSync(pathOf(picture));
    return isMissing
      ? [{ row: sheet.rows[card], message: `on '${name}', the picture '${picture}' is missing` }]
      : [];
  });
  if (missing.length > 0) throw new SheetError(missing, file);
  writeTypes(path, sheet);
  return sheetModule(sheet, {
    pictureFrom: (picture) => pathOf(picture) + (query.has('inline-pictures') ? '?inline' : ''),
  });
}

function loader(options: Options): Omit<CardsVitePlugin, 'config'> {
  return {
    name: 'cards',
    enforce: 'pre',
    async load(id) {
      const [path = '', text = ''] = id.split('?');
      const query = new URLSearchParams(text);
      if (!/\.(csv|tsv|xlsx)$/i.test(path) || query.has('raw') || query.has('url')) return undefined;
      this.addWatchFile(path);
      return { code: await moduleFor(path, query, options), map: null };
    },
  };
}

/** Makes `import cards from './cards.csv'` give a card set, in pages, workers and tests. A mistake fails the build. */
export function cards(options: Options = {}): CardsVitePlugin {
  return {
    ...loader(options),
    // A build bundles workers apart, with plugins of their own.
    config: (config) => ({
      worker: { format: config.worker?.format ?? 'es', plugins: () => [loader(options)] },
    }),
  };
}

export default cards;
