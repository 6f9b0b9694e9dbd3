<script lang="ts">
  import type { ToolProps } from '@parlour/core';

  const { path }: ToolProps = $props();
</script>

<p style="padding: 0 1rem">To win at {path || 'Nim'}, leave a multiple of four.</p>
