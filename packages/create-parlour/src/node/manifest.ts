import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const TOOLS = {
  '@storybook/svelte-vite': '~10.6.0',
  '@sveltejs/vite-plugin-svelte': '~7.4.0',
  storybook: '~10.6.0',
  svelte: '^5.63.0',
  'svelte-check': '~4.8.0',
  typescript: '~5.9.0',
  vite: '~8.4.0',
  vitest: '~4.1.0',
};

/** The packages in a folder of tarballs. `cards-deck-1.0.0.tgz` holds `@cards/deck`. */
function tarballsIn(folder: string): Record<string, string> {
  const entries = (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => {
    const [, scope, name] = /^(?!create-)([a-z]+)-([a-z-]+)-\d.*\.tgz$/.exec(file) ?? [];
    return name ? [[`@${scope}/${name}`, `file:${resolve(folder, file).replaceAll('\\', '/')}`]] : [];
  });
  return Object.fromEntries(entries);
}

function tarballOf(name: string, folder: string): string {
  const tarball = tarballsIn(folder)[name];
  if (tarball) return tarball;
  throw new Error(
    `${folder} has no tarball of ${name}; make them with 'npm run tarballs' in Parlour's checkout`,
  );
}

/** The new project's package.json. All of Parlour shares one version. */
export function manifestFor(
  name: string,
  version: string,
  isSpoke: boolean,
  tarballs: string | undefined,
  allInOne: string | undefined,
): object {
  const used = [
    '@cards/deck',
    '@cards/layout',
    isSpoke ? '@cards/spoke' : '@cards/flow',
    '@parlour/core',
    '@parlour/frame',
    '@parlour/server',
  ];
  const dependencies = allInOne
    ? { parlour: allInOne }
    : Object.fromEntries(used.map((one) => [one, tarballs ? tarballOf(one, tarballs) : `^${version}`]));
  return {
    name,
    private: true,
    type: 'module',
    scripts: {
      dev: 'vite --open',
      serve: 'parlour serve',
      build: 'vite build',
      test: 'vitest run',
      check: 'svelte-check',
      storybook: 'storybook dev --port 6006',
    },
    dependencies,
    devDependencies: TOOLS,
    // Left to itself, pnpm would look in the registry for what one tarball needs of another.
    ...(tarballs && { pnpm: { overrides: tarballsIn(tarballs) } }),
  };
}
