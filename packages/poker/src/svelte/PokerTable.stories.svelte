<script module lang="ts">
  import { readHistories, replay } from '@cards/poker/history';
  import { SAMPLE_HISTORY } from './sample-history.js';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import PokerTable from './PokerTable.svelte';

  const [holdem, razz] = readHistories(SAMPLE_HISTORY).map((history) => replay(history, { steps: true }));
  const names = ['p1', 'p2', 'p3', 'p4'];
  const { Story } = defineMeta({
    title: 'Poker/PokerTable',
    component: PokerTable,
    tags: ['autodocs'],
    render: template,
    args: { hand: holdem!.steps[14]!.view, variant: holdem!.variant!, names },
  });
</script>

{#snippet template(args: ComponentProps<typeof PokerTable>)}
  <div class="pl-felt" style="height: 600px"><PokerTable {...args} /></div>
{/snippet}

<Story name="On the flop" />
<Story name="A showdown with a side pot" args={{ hand: holdem!.steps.at(-1)!.view }} />
<Story
  name="Razz"
  args={{ hand: razz!.steps.at(-1)!.view, variant: razz!.variant!, names: names.slice(0, 3) }}
/>
