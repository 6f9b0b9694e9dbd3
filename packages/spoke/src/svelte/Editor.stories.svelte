<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Editor from './Editor.svelte';
  import { STARTER } from './drafts.js';

  const { Story } = defineMeta({
    title: 'Spoke/Editor',
    component: Editor,
    tags: ['autodocs'],
    args: { source: STARTER },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Editor>)}
  <div class="pl-page" style="position: relative; height: 480px"><Editor {...args} /></div>
{/snippet}

<Story name="A game" />
<Story name="An error" args={{ source: STARTER.replace('card.value>', 'card.valeu>') }} />
<Story name="Stopped" args={{ stoppedAt: 11 }} />
