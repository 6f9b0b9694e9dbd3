<!-- The `path` is the tool’s own. -->
<script>
  import '@parlour/core/theme.css';
  import poker from '@cards/poker/plugin';
  import { memoryStorage, ToolFrame } from '@parlour/frame/svelte';

  const storage = memoryStorage();
</script>

<div style="height: 700px">
  <ToolFrame entry={poker.tools[0]} {storage} />
</div>
