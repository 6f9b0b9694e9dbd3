<script module lang="ts">
  import { readHistories, replay } from '@cards/poker/history';
  import { SAMPLE_HISTORY } from './sample-history.js';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import ReplaySteps from './ReplaySteps.svelte';

  const [holdem] = readHistories(SAMPLE_HISTORY).map((history) => replay(history, { steps: true }));
  const names = ['p1', 'p2', 'p3', 'p4'];
  const { Story } = defineMeta({
    title: 'Poker/ReplaySteps',
    component: ReplaySteps,
    tags: ['autodocs'],
    render: template,
    args: { steps: holdem!.steps, variant: holdem!.variant!, names },
  });
</script>

{#snippet template(args: ComponentProps<typeof ReplaySteps>)}
  <div style="height: 640px"><ReplaySteps {...args} /></div>
{/snippet}

<Story name="An all-in" />
