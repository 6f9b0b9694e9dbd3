<script module lang="ts">
  import { readHistories, Stats, type PlayerStats } from '@cards/poker/history';
  import { SAMPLE_HISTORY } from './sample-history.js';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import PlayerTable from './PlayerTable.svelte';

  const stats = new Stats(readHistories(SAMPLE_HISTORY));
  const { Story } = defineMeta({
    title: 'Poker/PlayerTable',
    component: PlayerTable,
    tags: ['autodocs'],
    render: template,
    args: { players: stats.players, graph: async (player: PlayerStats) => stats.graph(player) },
  });
</script>

{#snippet template(args: ComponentProps<typeof PlayerTable>)}
  <div style="height: 520px"><PlayerTable {...args} /></div>
{/snippet}

<Story name="Two hands" />
