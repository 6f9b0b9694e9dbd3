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

function tarballOf(name: string, folder: string): string {
  const stem = name.slice(1).replace('/', '-');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const file = files.findLast((one) => new RegExp(`^${stem}-\\d.*\\.tgz$`).test(one));
  if (!file)
    throw new Error(
      `${folder} has no tarball of ${name}; make them with 'npm run tarballs' in Parlour's checkout`,
    );
  return `file:${resolve(folder, file).replaceAll('\\', '/')}`;
}

/** The new project's package.json. All of Parlour shares one version. */
export function manifestFor(
  name: string,
  version: string,
  isSpoke: boolean,
  tarballs: string | undefined,
): object {
  const used = [
    '@cards/deck',
    '@cards/layout',
    ...(isSpoke ? ['@cards/poker', '@cards/spoke'] : []),
    '@parlour/core',
    '@parlour/frame',
  ];
  const dependencies = Object.fromEntries(
    used.map((one) => [one, tarballs ? tarballOf(one, tarballs) : `^${version}`]),
  );
  return {
    name,
    private: true,
    type: 'module',
    scripts: {
      dev: 'vite --open',
      build: 'vite build',
      test: 'vitest run',
      check: 'svelte-check',
      storybook: 'storybook dev --port 6006',
    },
    dependencies,
    devDependencies: TOOLS,
    // Left to itself, pnpm would look in the registry for what one tarball needs of another.
    ...(tarballs && { pnpm: { overrides: dependencies } }),
  };
}
