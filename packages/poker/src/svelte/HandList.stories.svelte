<script module lang="ts">
  import { HandLibrary } from './hand-library.js';
  import { SAMPLE_HISTORY } from './sample-history.js';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import HandList from './HandList.svelte';

  const library = new HandLibrary();
  const opening = library.open(new Blob([SAMPLE_HISTORY]), () => {});
  const { Story } = defineMeta({
    title: 'Poker/HandList',
    component: HandList,
    tags: ['autodocs'],
    render: template,
    args: {
      search: (query: string, from: number, count: number) =>
        opening.then(() => library.search(query, from, count)),
    },
  });
</script>

{#snippet template(args: ComponentProps<typeof HandList>)}
  <div style="height: 300px"><HandList {...args} /></div>
{/snippet}

<Story name="Two hands" />
