<!-- With no `source`, it has two hands of its own. -->
<script>
  import '@parlour/core/theme.css';
  import { Replayer } from '@cards/poker/svelte';
</script>

<div class="pl-page" style="height: 700px">
  <Replayer />
</div>
