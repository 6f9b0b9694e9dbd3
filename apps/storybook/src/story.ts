import Controlled from './Controlled.svelte';
import { shownCode, type Example } from './example.js';

/** What Storybook needs to show an example, with its code. */
export const story = (Live: unknown, example: Example): object => ({
  args: example.args,
  render: (args: object) => ({ Component: Controlled, props: { Live, example, args } }),
  parameters: {
    example,
    docs: {
      description: { story: example.description },
      source: {
        language: 'html',
        transform: (_: string, { args }: { args: object }) => shownCode(example, args),
      },
    },
  },
});
