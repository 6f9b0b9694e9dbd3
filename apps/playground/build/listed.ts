import type { Plugin } from '@parlour/core';
import type { OptionField } from '@parlour/core/internal';
import { fromSource, onlyChosenPlugins } from '@parlour/tooling/vite';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

export interface ListedPlugin {
  /** Its name in the playground's list. */
  readonly name: string;
  readonly specifier: string;
  readonly plugin: Plugin;
  /** The options that a player may set, by the id of the game. */
  readonly fields: Readonly<Record<string, OptionField[]>>;
}

/** The playground's plugins, loaded from their sources, for a build that makes something of each game. */
export async function listedPlugins(): Promise<ListedPlugin[]> {
  const list = fileURLToPath(new URL('../src/plugins.ts', import.meta.url));
  const loader = fileURLToPath(new URL('with-options.ts', import.meta.url));
  const { module } = await runnerImport<typeof import('./with-options.ts')>(loader, {
    plugins: [onlyChosenPlugins()],
    environments: {
      inline: { resolve: { ...fromSource.ssr.resolve, noExternal: [/^@(parlour|cards|puzzles|words)\//] } },
    },
  });
  return [...readFileSync(list, 'utf8').matchAll(/default as (\w+) } from '(.+)'/g)].map(
    ([, name, specifier]) => ({
      name: name!,
      specifier: specifier!,
      plugin: module.plugins[name!]!,
      fields: module.fields,
    }),
  );
}
