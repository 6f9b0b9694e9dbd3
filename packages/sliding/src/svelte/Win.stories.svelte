<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import Win from './Win.svelte';

  const { Story } = defineMeta({ title: 'Sliding/Win', component: Win, tags: ['autodocs'] });
  const solution = Promise.resolve({ moves: Array(52).fill(1), optimal: true });
</script>

<Story name="A new best" args={{ moves: 118, time: 83_000, solution, records: ['time'] }} />
