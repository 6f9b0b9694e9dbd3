<!-- To 61. -->
<script>
  import '@parlour/core/theme.css';
  import { PegBoard } from '@cards/flow/svelte';
</script>

<div class="pl-page">
  <PegBoard names={['You', 'Amber']} totals={[12, 61]} target={61} />
</div>
