<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import BetControls from './BetControls.svelte';

  const { Story } = defineMeta({
    title: 'Poker/BetControls',
    component: BetControls,
    tags: ['autodocs'],
    render: template,
    args: { call: 20, raise: { min: 50, max: 1000 }, pot: 45, bet: 10, stack: 990 },
  });
</script>

{#snippet template(args: ComponentProps<typeof BetControls>)}
  <div class="pl-felt" style="padding: 12px"><BetControls {...args} /></div>
{/snippet}

<Story name="Facing a raise" />
<Story name="Facing an all-in" args={{ call: 990, raise: undefined }} />
