<script module lang="ts">
  import { awardEvents } from '@cards/poker/games';
  import { readHistories, replay } from '@cards/poker/history';
  import { SAMPLE_HISTORY } from './sample-history.js';
  import { narrator } from './wording.js';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Winners from './Winners.svelte';

  const { steps, variant } = replay(readHistories(SAMPLE_HISTORY)[0]!, { steps: true });
  const { Story } = defineMeta({
    title: 'Poker/Winners',
    component: Winners,
    tags: ['autodocs'],
    render: template,
    args: { wins: awardEvents(steps.at(-1)!.view, variant!), tell: narrator(['Ann', 'Bo', 'Cy', 'Di']) },
  });
</script>

{#snippet template(args: ComponentProps<typeof Winners>)}
  <div style="height: 120px"><Winners {...args} /></div>
{/snippet}

<Story name="A side pot" />
