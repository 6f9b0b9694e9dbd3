<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import RangeGrid from './RangeGrid.svelte';

  const { Story } = defineMeta({
    title: 'Poker/RangeGrid',
    component: RangeGrid,
    tags: ['autodocs'],
    render: template,
    args: { range: '77+,A2s+,KTs+,AJo+,T9s-65s:0.5' },
  });
</script>

{#snippet template(args: ComponentProps<typeof RangeGrid>)}
  <div style="max-width: 460px"><RangeGrid {...args} /></div>
{/snippet}

<Story name="An opening range" />
<Story name="Short deck" args={{ shortDeck: true, range: 'TT+,AK' }} />
