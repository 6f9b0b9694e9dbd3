<!-- With a label. -->
<script>
  import '@parlour/core/theme.css';
  import { Chips } from '@cards/poker/svelte';
</script>

<div class="pl-page">
  <Chips amount={6200} label="pot" />
</div>
