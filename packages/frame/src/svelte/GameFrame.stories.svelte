<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import GameFrame from './GameFrame.svelte';
  import nim from './nim.stories.plugin.js';
  import { memoryStorage } from './store.js';

  const { Story } = defineMeta({
    title: 'Frame/GameFrame',
    component: GameFrame,
    tags: ['autodocs'],
    args: { entry: nim.games[0]! },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof GameFrame>)}
  <div style="height: 480px"><GameFrame {...args} storage={memoryStorage()} /></div>
{/snippet}

<Story name="A game" />
<Story name="A damaged link" args={{ query: 'match=1abc' }} />
