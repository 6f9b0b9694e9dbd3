<script module lang="ts">
  import { equity } from '@cards/poker';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import EquityChart from './EquityChart.svelte';

  const labels = ['AsKs', 'AhQh', '7c7d'];
  const { Story } = defineMeta({
    title: 'Poker/EquityChart',
    component: EquityChart,
    tags: ['autodocs'],
    render: template,
    args: { labels, result: equity(labels) },
  });
</script>

{#snippet template(args: ComponentProps<typeof EquityChart>)}
  <div style="max-width: 520px"><EquityChart {...args} /></div>
{/snippet}

<Story name="Exact" />
<Story name="Sampled" args={{ result: equity(labels, { exact: false, trials: 2000 }) }} />
