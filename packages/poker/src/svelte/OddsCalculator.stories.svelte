<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import OddsCalculator from './OddsCalculator.svelte';

  const { Story } = defineMeta({
    title: 'Poker/OddsCalculator',
    component: OddsCalculator,
    tags: ['autodocs'],
    render: template,
    args: {},
  });
</script>

{#snippet template(args: ComponentProps<typeof OddsCalculator>)}
  <div style="height: 760px"><OddsCalculator {...args} /></div>
{/snippet}

<Story name="A hand against a range" />
<Story name="Omaha on the flop" args={{ path: '1~omaha~Ts9s2d~~AsAhKsKh~QdJd8c7c' }} />
