<!-- Change a total, and the back peg stays where it was. -->
<script>
  import '@parlour/core/theme.css';
  import { PegBoard } from '@cards/flow/svelte';
</script>

<div class="pl-page">
  <PegBoard names={['You', 'Amber']} totals={[37, 88]} />
</div>
