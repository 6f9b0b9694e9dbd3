<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Studio from './Studio.svelte';
  import { memoryShelf } from './shelf.stories.data.js';

  const { Story } = defineMeta({
    title: 'Spoke/Studio',
    component: Studio,
    tags: ['autodocs'],
    args: {
      path: 'sevens',
      shelf: memoryShelf(),
      linkTo: (path: string) => `#/studio/${path}`,
      announce: () => {},
    },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Studio>)}
  <div class="pl-page" style="position: relative; height: 720px"><Studio {...args} /></div>
{/snippet}

<Story name="Sevens" />
