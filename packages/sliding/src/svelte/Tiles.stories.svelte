<script module lang="ts">
  import { createRandom } from '@parlour/core';
  import { shuffleBoard } from '@puzzles/sliding';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import { fn } from 'storybook/test';
  import type { ComponentProps } from 'svelte';
  import Tiles from './Tiles.svelte';

  const { Story } = defineMeta({
    title: 'Sliding/Tiles',
    component: Tiles,
    tags: ['autodocs'],
    args: { onslide: fn(), keys: false },
    render: template,
  });

  const shuffled = (width: number, height: number) => shuffleBoard({ width, height }, createRandom('story'));
  const picture = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#8cf"/><circle cx="6" cy="3" r="2" fill="gold"/><path d="M0 9V6l3-3 6 6z" fill="#273"/></svg>')}`;
</script>

{#snippet template(args: ComponentProps<typeof Tiles>)}
  <div class="pl-felt" style="height: 440px"><Tiles {...args} /></div>
{/snippet}

<Story name="Fifteen, with a hint" args={{ board: shuffled(4, 4), hint: 7 }} />
<Story name="A picture" args={{ board: shuffled(3, 3), picture }} />
<Story name="Ten by six" args={{ board: shuffled(10, 6) }} />
