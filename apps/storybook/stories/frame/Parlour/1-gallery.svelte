<!-- Routes live in the hash, so the site works under any path. -->
<script>
  import '@parlour/core/theme.css';
  import classics from '@cards/classics/plugin';
  import tricks from '@cards/tricks/plugin';
  import { memoryStorage, Parlour } from '@parlour/frame/svelte';

  const storage = memoryStorage();
</script>

<div style="height: 600px">
  <Parlour plugins={[tricks, classics]} title="My games" tagline="Made from a list of plugins." {storage} />
</div>
