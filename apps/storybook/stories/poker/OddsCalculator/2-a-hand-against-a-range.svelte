<!-- With no props, it opens on an example. -->
<script>
  import '@parlour/core/theme.css';
  import { OddsCalculator } from '@cards/poker/svelte';
</script>

<div class="pl-page" style="height: 760px">
  <OddsCalculator />
</div>
