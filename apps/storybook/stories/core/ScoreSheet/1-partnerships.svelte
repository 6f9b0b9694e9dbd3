<!-- Partners share a column. -->
<script>
  import '@parlour/core/theme.css';
  import { ScoreSheet } from '@parlour/core/svelte';
</script>

<div class="pl-page">
  <ScoreSheet
    players={['You', 'Amber', 'Basil', 'Clover']}
    standings={{
      teams: [
        [0, 2],
        [1, 3],
      ],
      rounds: [
        [52, -30],
        [61, 143],
      ],
      totals: [113, 113],
      target: 500,
    }}
  />
</div>
