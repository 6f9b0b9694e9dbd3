import { fromSource, onlyChosenPlugins } from '@parlour/tooling/vite';
import type { StorybookConfig } from '@storybook/svelte-vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mergeConfig } from 'vite';
import { writePluginStories } from './plugin-stories.ts';

await writePluginStories();

const config: StorybookConfig = {
  framework: '@storybook/svelte-vite',
  stories: [
    '../generated/*.stories.ts',
    '../../../packages/*/src/**/*.stories.svelte',
    '../../../examples/*/src/**/*.stories.svelte',
  ],
  addons: ['@storybook/addon-svelte-csf', '@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(
      { ...vite, plugins: [onlyChosenPlugins(), svelte({ configFile: false }), ...(vite.plugins ?? [])] },
      { ...fromSource, worker: { format: 'es' }, build: { chunkSizeWarningLimit: 2000 } },
    ),
};

export default config;
