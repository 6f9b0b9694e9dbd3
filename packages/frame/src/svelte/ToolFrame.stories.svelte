<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import ToolFrame from './ToolFrame.svelte';
  import nim from './nim.stories.plugin.js';
  import { memoryStorage } from './store.js';

  const { Story } = defineMeta({
    title: 'Frame/ToolFrame',
    component: ToolFrame,
    tags: ['autodocs'],
    args: { entry: nim.tools[0]! },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof ToolFrame>)}
  <div style="height: 480px"><ToolFrame {...args} storage={memoryStorage()} /></div>
{/snippet}

<Story name="A tool" />
