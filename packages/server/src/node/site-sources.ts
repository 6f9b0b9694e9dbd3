// The few files that stand round an author's file of games to make it a site.

export const COLLECTOR = 'elements.js';

/** The packages that give a bare game its board, and the field by which each knows one of its own. */
const BOARDS = [
  { from: '@cards/spoke/as-plugin', name: 'spokePlugin', mark: 'program' },
  { from: '@cards/flow/plugin', name: 'cardPlugin', mark: 'look' },
];

/** `build` names this build, so that an open page can tell when there is another. */
export function siteSources(
  file: string,
  build: string,
  isInstalled: (name: string) => boolean,
  translations: Readonly<Record<string, object>>,
): Record<string, string> {
  const languages = Object.keys(translations).map(
    (tag) => `'${tag}': () => import('./language-${tag}.json')`,
  );
  const boards = BOARDS.filter(({ from }) => isInstalled(from));
  return {
    ...Object.fromEntries(
      Object.entries(translations).map(([tag, one]) => [`language-${tag}.json`, JSON.stringify(one)]),
    ),
    'package.json': '{ "private": true, "type": "module" }',
    [COLLECTOR]: `export const defined = [];
export const defineElements = (...plugins) => void defined.push(...plugins);`,

    'plugins.js': `import * as exported from ${JSON.stringify(file)};
import online from '@parlour/server/plugin';
import { defined } from './${COLLECTOR}';
${boards.map(({ from, name }) => `import { ${name} } from '${from}';`).join('\n')}

const values = [...new Set([...defined, ...Object.values(exported).flat()])];
const parts = ['games', 'tools', 'layouts', 'cardSets', 'themes'];
const given = values.filter((value) => value?.id !== online.id && parts.some((part) => Array.isArray(value?.[part])));
const listed = given.flatMap(({ games = [] }) => games.map(({ id }) => id));

function pluginOf(game) {
  ${boards.map(({ name, mark }) => `if (game.${mark}) return ${name}(game);`).join('\n  ')}
  throw new Error("the game '" + game.id + "' has no board; export a plugin that gives it one");
}
const isGame = (value) => typeof value?.setup === 'function' && typeof value.play === 'function';
const bare = values.filter((value) => isGame(value) && !listed.includes(value.id));
if (listed.length + bare.length === 0)
  throw new Error('it has no game; export a game or a plugin, or give a plugin to defineElements');
export default [...bare.map(pluginOf), ...given, online];`,

    'bots.js': `import { serveBots } from '@parlour/frame';
import plugins from './plugins.js';
serveBots(plugins);`,

    'main.js': `import '@parlour/core/theme.css';
import { Parlour } from '@parlour/frame/svelte';
import { mount } from 'svelte';
import plugins from './plugins.js';

const botWorker = () => new Worker(new URL('./bots.js', import.meta.url), { type: 'module' });
const { title } = plugins.find(({ games }) => games?.length);
const languages = { id: 'languages', title: '', translations: { ${languages.join(', ')} } };
mount(Parlour, { target: document.body, props: { plugins: [...plugins, languages], title, start: 'online', botWorker } });

// A page of an earlier build would show other rules than the server plays.
setInterval(async () => {
  const page = await fetch('./', { cache: 'no-cache' }).then((answer) => answer.text(), () => '');
  if (page.includes('name="parlour-build"') && !page.includes('${build}')) location.reload();
}, 3000);`,

    'index.html': `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="parlour-build" content="${build}" />
    <link rel="icon" href="data:," />
  </head>
  <body style="height: 100dvh; margin: 0"><script type="module" src="./main.js"></script></body>
</html>`,
  };
}
