import type { GameEntry, ToolEntry } from '@parlour/core';
import type { OptionField } from '@parlour/core/internal';
import { listedPlugins, type ListedPlugin } from '@parlour/playground/listed';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { build, type Rolldown } from 'vite';
import type { Page } from './page.ts';

function controlFor(field: OptionField): object {
  const description = [`${field.label}.`, field.help ?? ''].join(' ');
  if (field.kind === 'toggle') return { description, control: 'boolean' };
  if (field.kind === 'text') return { description, control: 'text' };
  if (field.kind === 'number' && !field.list)
    return { description, control: { type: 'number', min: field.min, max: field.max } };
  const labels = Object.fromEntries(field.list!.map(({ value, label }) => [value, label]));
  return {
    description,
    control: { type: 'select', labels },
    options: field.list!.map(({ value }) => value),
  };
}

const tidy = (code: string): Promise<string> =>
  format(code, { parser: 'babel', singleQuote: true, printWidth: 96 });
const component = async (script: string, tag: string): Promise<string> =>
  `<script>\n${(await tidy(script)).replace(/^(?=.)/gm, '  ')}</script>\n\n<div style="height: 640px">\n  ${tag}\n</div>`;

/** An example's game is in no package, so its story carries its rules. */
async function withOwnRules(specifier: string, id: string): Promise<string> {
  const entry = fileURLToPath(new URL('rules.ts', import.meta.resolve(specifier)));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { external: /^@/ },
    },
  })) as [Rolldown.RolldownOutput];
  const rules = output[0].code
    .replace(/^(\/\/#(end)?region|export {).*\n?/gm, '')
    .replace(/^var /gm, 'const ');
  return `import { cardPlugin } from '@cards/flow/plugin';\n${rules}\nconst plugin = cardPlugin(${id});`;
}

async function gamePage(game: GameEntry, { specifier, plugin, fields }: ListedPlugin): Promise<Page> {
  const { id, defaults, seats } = game;
  const options = fields[id]!;
  const hasSeats = seats && seats.min < seats.max;
  const settings = {
    seed: 'story',
    ...(hasSeats && { seats: seats.default }),
    ...Object.fromEntries(
      options.map((field) => [
        field.key,
        defaults?.[field.key] ?? field.default ?? ('min' in field && field.min),
      ]),
    ),
  };
  const script = `import '@parlour/core/theme.css';
    import { findGame } from '@parlour/core';
    import { GameFrame, memoryStorage } from '@parlour/frame/svelte';
    ${specifier.startsWith('@') ? `import plugin from '${specifier}';` : await withOwnRules(specifier, id)}

    const settings = ${JSON.stringify(settings)};
    const query = new URLSearchParams(settings).toString();`;
  return {
    title: `Games/${game.group ?? plugin.title}/${game.title}`,
    id: `games-${id}`,
    description: [game.summary, ...game.rules].join('\n\n'),
    argTypes: {
      seed: { description: 'The same words give the same deal.' },
      ...(hasSeats && { seats: { description: 'Players.', control: { type: 'range', ...seats } } }),
      ...Object.fromEntries(options.map((field) => [field.key, controlFor(field)])),
    },
    stories: {
      Play: await component(
        script,
        `<GameFrame entry={findGame([plugin], '${id}')} {query} storage={memoryStorage()} />`,
      ),
    },
  };
}

async function toolPage({ id, title, summary }: ToolEntry, { specifier }: ListedPlugin): Promise<Page> {
  const script = `import '@parlour/core/theme.css';
    import tricks from '@cards/tricks/plugin';
    import { memoryStorage, ToolFrame } from '@parlour/frame/svelte';
    import plugin from '${specifier}';

    const entry = plugin.tools.find(({ id }) => id === '${id}');`;
  const tag = '<ToolFrame {entry} plugins={[plugin, tricks]} storage={memoryStorage()} />';
  return {
    title: `Tools/${title}`,
    id: `tools-${id}`,
    description: summary,
    stories: { Open: await component(script, tag) },
  };
}

/** A page for each game and tool of the playground's plugins. */
export async function pluginPages(): Promise<Page[]> {
  const pages = (await listedPlugins()).flatMap((listed) => [
    ...(listed.plugin.games ?? []).map((game) => gamePage(game, listed)),
    ...(listed.plugin.tools ?? []).map((tool) => toolPage(tool, listed)),
  ]);
  return Promise.all(pages);
}
