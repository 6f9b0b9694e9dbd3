<!-- The chips add up to the amount. -->
<script>
  import '@parlour/core/theme.css';
  import { Chips } from '@cards/poker/svelte';
</script>

<div class="pl-page" style="font-size: 2rem">
  <Chips amount={135} />
</div>
