<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import ScoreSheet from './ScoreSheet.svelte';

  const { Story } = defineMeta({
    title: 'Core/ScoreSheet',
    component: ScoreSheet,
    tags: ['autodocs'],
    args: { players: ['You', 'Amber', 'Basil', 'Clover'] },
  });
  const rounds = [
    [52, -30],
    [61, 143],
  ];
</script>

<Story
  name="Partnerships"
  args={{
    standings: {
      teams: [
        [0, 2],
        [1, 3],
      ],
      rounds,
      totals: [113, 113],
      target: 500,
    },
  }}
/>
