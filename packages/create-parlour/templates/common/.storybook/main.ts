export default {
  framework: '@storybook/svelte-vite',
  stories: ['../src/*.stories.ts'],
  core: { disableTelemetry: true },
  previewHead: (head: string): string => `${head}<style>#storybook-root { height: 100vh }</style>`,
};
