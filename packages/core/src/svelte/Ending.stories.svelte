<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Ending from './Ending.svelte';

  const { Story } = defineMeta({
    title: 'Core/Ending',
    component: Ending,
    tags: ['autodocs'],
    args: { seat: 0, players: ['You', 'North', 'East'] },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Ending>)}
  <div class="pl-felt" style="position: relative; height: 360px"><Ending {...args} /></div>
{/snippet}

<Story name="A win" args={{ outcome: { winners: [0], summary: 'It took 212 battles.' } }} />
<Story name="A tie" args={{ outcome: { winners: [1, 2] } }} />
