<!-- With scores, and a button for what comes next. -->
<script>
  import '@parlour/core/theme.css';
  import { Ending } from '@parlour/core/svelte';

  let round = $state(0);
</script>

<div class="pl-page pl-felt" style="position: relative; height: 360px">
  {#key round}<Ending
      outcome={{ winners: [1, 2], scores: [4, 9, 9] }}
      seat={0}
      players={['You', 'North', 'East']}
    >
      <button class="pl-button primary" onclick={() => round++}>Play again</button>
    </Ending>{/key}
</div>
