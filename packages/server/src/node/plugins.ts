import type { Plugin } from '@parlour/core';

/** The plugins that a module exports: each by name, as its default, or in a list. */
export async function importPlugins(url: string): Promise<Plugin[]> {
  const exported = Object.values(await import(url)).flat() as (Plugin | null)[];
  return exported.filter((value): value is Plugin => Array.isArray(value?.games));
}
