<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import DraftBar from './DraftBar.svelte';
  import { Drafts } from './drafts.js';
  import { memoryShelf } from './shelf.stories.data.js';

  const { Story } = defineMeta({
    title: 'Spoke/DraftBar',
    component: DraftBar,
    tags: ['autodocs'],
    args: {
      drafts: new Drafts(memoryShelf()),
      name: 'sevens',
      source: '# Changed',
      linkTo: (path: string) => `#/studio/${path}`,
    },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof DraftBar>)}
  <div class="pl-page" style="position: relative; height: 240px"><DraftBar {...args} /></div>
{/snippet}

<Story name="A changed example" />
