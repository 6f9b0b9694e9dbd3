<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import Chips from './Chips.svelte';

  const { Story } = defineMeta({
    title: 'Poker/Chips',
    component: Chips,
    tags: ['autodocs'],
    args: { amount: 135 },
  });
</script>

<Story name="A bet" />
<Story name="A pot" args={{ amount: 6200, label: 'pot' }} />
