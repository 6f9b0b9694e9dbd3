<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Replayer from './Replayer.svelte';

  const { Story } = defineMeta({
    title: 'Poker/Replayer',
    component: Replayer,
    tags: ['autodocs'],
    render: template,
    args: {},
  });
</script>

{#snippet template(args: ComponentProps<typeof Replayer>)}
  <div style="height: 700px"><Replayer {...args} /></div>
{/snippet}

<Story name="Sample hands" />
