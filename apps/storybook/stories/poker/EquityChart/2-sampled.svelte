<!-- A sampled result shows its error. -->
<script>
  import '@parlour/core/theme.css';
  import { equity } from '@cards/poker';
  import { EquityChart } from '@cards/poker/svelte';

  const labels = ['QQ+,AKs', 'random'];
</script>

<div class="pl-page" style="max-width: 520px">
  <EquityChart result={equity(labels, { exact: false, trials: 2000 })} {labels} />
</div>
