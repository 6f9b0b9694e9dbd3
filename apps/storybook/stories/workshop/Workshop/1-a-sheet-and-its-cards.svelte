<!-- Edit a cell, and its card follows. Drop a CSV or XLSX file on it to see your own. -->
<script>
  import '@parlour/core/theme.css';
  import { Workshop } from '@cards/workshop/svelte';
</script>

<div style="height: 640px">
  <Workshop />
</div>
