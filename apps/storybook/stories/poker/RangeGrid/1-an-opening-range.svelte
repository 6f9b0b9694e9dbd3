<!-- The text and the grid are bound to each other. -->
<script>
  import '@parlour/core/theme.css';
  import { RangeGrid } from '@cards/poker/svelte';

  let range = $state('77+,A2s+,KTs+,AJo+,T9s-65s:0.5');
</script>

<div class="pl-page" style="max-width: 460px">
  <RangeGrid bind:range weight={1} shortDeck={false} /><input
    class="pl-input"
    aria-label="Range"
    style="width: 100%; margin-top: 0.5rem"
    bind:value={range}
  />
</div>
