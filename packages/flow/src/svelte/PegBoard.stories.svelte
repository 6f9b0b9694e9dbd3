<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import PegBoard from './PegBoard.svelte';

  const { Story } = defineMeta({
    title: 'Flow/PegBoard',
    component: PegBoard,
    tags: ['autodocs'],
    args: { names: ['You', 'Amber'] },
  });
</script>

<Story name="Once round" args={{ totals: [37, 88] }} />
<Story name="A short game" args={{ totals: [12, 61], target: 61 }} />
