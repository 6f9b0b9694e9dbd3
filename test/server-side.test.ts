import { entriesOf, packages } from '@parlour/tooling/packages';
import { npmInstall, packedProject, tarballs, writeFiles } from '@parlour/tooling/packed';
import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

test(
  'every entry can be imported with no DOM, and the gallery renders there',
  { tags: 'install' },
  async () => {
    const entries = packages
      .flatMap(entriesOf)
      .filter((entry) => (entry.import ?? entry).default?.endsWith('.js'));
    const project = await packedProject({
      'vite.config.js': `import { svelte } from '@sveltejs/vite-plugin-svelte'; export default { plugins: [svelte()] };`,
      'page.js': `
      import { render } from 'svelte/server';
      import { Parlour } from '@parlour/frame/svelte';
      import classics from '@cards/classics/plugin';
      const modules = await Promise.all([${entries.map(({ specifier }) => `import('${specifier}')`)}]);
      for (const one of modules) one.defineElements?.();
      console.log(modules.length, render(Parlour, { props: { plugins: [classics] } }).body);`,
    });
    await run(project, 'npx', 'vite', 'build', '--ssr', 'page.js');
    expect(await run(project, 'node', 'dist/page.js')).toMatch(
      new RegExp(`^${entries.length} [^]*href="#/klondike"`),
    );
  },
);

test('the client alone brings nothing of the server', { tags: 'install' }, async () => {
  const project = writeFiles(temporaryFolder());
  await npmInstall(project, ...(await tarballs('@parlour/client')));
  const names = JSON.parse(await run(project, 'npm', 'query', '*')).map(({ name }) => name);
  expect(names).toContain('@colyseus/sdk');
  expect(names.filter((name) => /express|redis|level|piscina|colyseus\/core/.test(name))).toEqual([]);
});
