import { fromSource, onlyChosenPlugins } from '@parlour/tooling/vite';
import type { StorybookConfig } from '@storybook/svelte-vite';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { mergeConfig, type Plugin } from 'vite';
import { componentPages, storiesFolder } from '../build/component-pages.ts';
import { pluginPages } from '../build/plugin-pages.ts';
import { writeStories } from '../build/write-stories.ts';

const ofPlugins = await pluginPages();
const write = (): void => writeStories([...componentPages(), ...ofPlugins]);
write();

const followingEdits: Plugin = {
  name: 'parlour:stories',
  configureServer({ watcher, config }) {
    const folder = fileURLToPath(storiesFolder);
    const manual = fileURLToPath(new URL('../../../docs', import.meta.url));
    watcher.add([folder, manual]).on('all', (_, path) => {
      try {
        if (path.startsWith(folder) || path.startsWith(manual)) write();
      } catch (error) {
        config.logger.error(`${path}: ${(error as Error).message}`);
      }
    });
  },
};

const config: StorybookConfig = {
  framework: '@storybook/svelte-vite',
  stories: ['../src/*.mdx', '../generated/*.mdx', '../generated/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(
      {
        ...vite,
        plugins: [
          onlyChosenPlugins(),
          followingEdits,
          svelte({ configFile: false }),
          ...(vite.plugins ?? []),
        ],
      },
      { ...fromSource, worker: { format: 'es' }, build: { chunkSizeWarningLimit: 2000 } },
    ),
};

export default config;
