import type { GameEntry, OptionField, Plugin } from '@parlour/core';
import { fromSource, onlyChosenPlugins } from '@parlour/tooling/vite';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const folder = new URL('../generated/', import.meta.url);

function controlFor(field: OptionField): object {
  const { label: name, help: description } = field;
  if (field.kind === 'toggle') return { name, description, control: 'boolean' };
  if (field.kind === 'number')
    return { name, description, control: { type: 'number', min: field.min, max: field.max } };
  const labels = Object.fromEntries(field.choices.map(({ value, label }) => [value, label]));
  return {
    name,
    description,
    control: { type: 'select', labels },
    options: field.choices.map(({ value }) => value),
  };
}

function gameControls({ options = [], seats }: GameEntry): object {
  const defaults = options.map(({ key, default: value }) => [key, value]);
  const controls = options.map((field) => [field.key, controlFor(field)]);
  if (seats) {
    defaults.push(['seats', seats.default]);
    controls.push(['seats', { control: { type: 'range', min: seats.min, max: seats.max } }]);
  }
  return { args: { seed: 'story', ...Object.fromEntries(defaults) }, argTypes: Object.fromEntries(controls) };
}

function storyFile(title: string, id: string, description: string, controls: object = {}): string {
  const parameters = {
    layout: 'fullscreen',
    docs: { description: { component: description }, story: { inline: false, height: '640px' } },
  };
  return `import Listed from '../src/Listed.svelte';

export default {
  title: ${JSON.stringify(title)},
  tags: ['autodocs'],
  parameters: ${JSON.stringify(parameters)},
  ...${JSON.stringify(controls)},
  render: (settings) => ({ Component: Listed, props: { id: ${JSON.stringify(id)}, settings } }),
};

export const Play = {};
`;
}

/** Storybook finds stories by reading files, so each game and tool of the playground's plugins gets one. */
export async function writePluginStories(): Promise<void> {
  const list = fileURLToPath(import.meta.resolve('@parlour/playground/plugins'));
  const { module } = await runnerImport<Record<string, Plugin>>(list, {
    plugins: [onlyChosenPlugins()],
    environments: {
      inline: { resolve: { ...fromSource.ssr.resolve, noExternal: [/^@(parlour|cards|puzzles|words)\//] } },
    },
  });
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const write = (id: string, text: string): void => writeFileSync(new URL(`${id}.stories.ts`, folder), text);
  for (const { games = [], tools = [] } of Object.values(module)) {
    for (const game of games) {
      write(
        game.id,
        storyFile(
          `Games/${game.title}`,
          game.id,
          [game.summary, ...game.rules].join('\n\n'),
          gameControls(game),
        ),
      );
    }
    for (const tool of tools) write(tool.id, storyFile(`Tools/${tool.title}`, tool.id, tool.summary));
  }
}
