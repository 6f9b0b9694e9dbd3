import '@parlour/core/theme.css';
import type { Preview } from '@storybook/svelte-vite';

const preview: Preview = {
  globalTypes: {
    theme: { description: 'Light or dark', toolbar: { icon: 'mirror', items: ['light', 'dark'] } },
  },
  initialGlobals: { theme: 'light' },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      document.body.classList.add('pl-page');
      return story();
    },
  ],
};

export default preview;
