<!-- Every board is counted. -->
<script>
  import '@parlour/core/theme.css';
  import { equity } from '@cards/poker';
  import { EquityChart } from '@cards/poker/svelte';

  const hands = ['AsKs', 'AhQh', '7c7d'];
</script>

<div class="pl-page" style="max-width: 520px">
  <EquityChart result={equity(hands)} labels={['Ace-king', 'Ace-queen', 'Sevens']} />
</div>
