import '@parlour/core/theme.css';
import type { Preview } from '@storybook/svelte-vite';
import { sortControls } from '../src/controls.js';
import { DocsPage } from '../src/docs-page.js';
import '../src/preview.css';

const preview: Preview = {
  globalTypes: {
    theme: { description: 'Light or dark', toolbar: { icon: 'mirror', items: ['light', 'dark'] } },
  },
  initialGlobals: { theme: 'light' },
  argTypesEnhancers: [Object.assign(sortControls, { secondPass: true })],
  parameters: {
    controls: { expanded: true },
    docs: { codePanel: true, page: DocsPage },
    options: {
      storySort: {
        order: [
          'Parlour',
          'Compose',
          'Manual',
          ['Search', 'Start here', 'Guides', 'Packages', 'Examples', 'API'],
          'Styling',
          'Deck',
          'Layout',
          'Flow',
          'Frame',
          'Elements',
          '*',
          'Games',
          'Tools',
        ],
      },
    },
  },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      document.body.classList.add('pl-page');
      return story();
    },
  ],
};

export default preview;
