<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import ResultsGraph from './ResultsGraph.svelte';

  const points = [0, 12, 9, -30, -24, 15].map((net, hands) => ({
    hands,
    net,
    allInEv: net + (hands > 2 ? 28 : 0),
  }));
  const { Story } = defineMeta({
    title: 'Poker/ResultsGraph',
    component: ResultsGraph,
    tags: ['autodocs'],
    render: template,
    args: { points, title: 'Ann, in chips' },
  });
</script>

{#snippet template(args: ComponentProps<typeof ResultsGraph>)}
  <div style="height: 260px"><ResultsGraph {...args} /></div>
{/snippet}

<Story name="One unlucky all-in" />
