<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Parlour from './Parlour.svelte';
  import nim from './nim.stories.plugin.js';
  import { memoryStorage } from './store.js';

  const { Story } = defineMeta({
    title: 'Frame/Parlour',
    component: Parlour,
    tags: ['autodocs'],
    args: { plugins: [nim], title: 'My games', tagline: 'A gallery made from a list of plugins.' },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Parlour>)}
  <div style="height: 480px"><Parlour {...args} storage={memoryStorage()} /></div>
{/snippet}

<Story name="Gallery" />
