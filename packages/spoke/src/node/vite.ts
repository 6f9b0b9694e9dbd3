import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { decodeText } from '@parlour/core/internal';
import { check } from '../program.js';
import { CompileError } from '../syntax/problem.js';

/** The part of Vite's `Plugin` that is used here, so that any version of Vite takes it. */
export interface SpokeVitePlugin {
  readonly name: string;
  readonly enforce: 'pre';
  config(config: { worker?: { format?: string } }): object;
  load(
    this: { addWatchFile(file: string): void },
    id: string,
  ): Promise<{ code: string; map: null } | undefined>;
}

async function loadGame(path: string): Promise<string> {
  const source = decodeText(await readFile(path));
  const file = relative(process.cwd(), path).replaceAll('\\', '/');
  const problems = check(source, { file });
  if (problems[0]) {
    const { line, column } = problems[0];
    throw Object.assign(new CompileError(problems), { id: path, loc: { file: path, line, column } });
  }
  return [
    `import { spokeGame } from '@cards/spoke';`,
    `export const source = ${JSON.stringify(source)};`,
    `export default /* @__PURE__ */ spokeGame(source, { file: ${JSON.stringify(file)} });`,
  ].join('\n');
}

function loader(): Omit<SpokeVitePlugin, 'config'> {
  return {
    name: 'spoke',
    enforce: 'pre',
    async load(id) {
      const [path = '', query = ''] = id.split('?');
      if (!/\.spoke$/i.test(path) || /(^|&)(raw|url)\b/.test(query)) return undefined;
      this.addWatchFile(path);
      return { code: await loadGame(path), map: null };
    },
  };
}

/**
 * Makes `import game from './sevens.spoke'` give a `SpokeGame`, in pages, workers and tests.
 * A program with errors fails the build.
 */
export function spoke(): SpokeVitePlugin {
  return {
    ...loader(),
    config: (config) => ({
      // A build bundles workers apart, with plugins of their own, and only a module worker can `import()`.
      worker: { format: config.worker?.format ?? 'es', plugins: () => [loader()] },
      // The scan for dependencies does not look inside .spoke files, and would reload the page on meeting this one.
      optimizeDeps: { include: ['@cards/spoke'] },
    }),
  };
}

export default spoke;
