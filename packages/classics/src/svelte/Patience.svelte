<!-- @component The common board of patience, as a file that a standalone build can wrap. -->
<script lang="ts">
  import { PatienceBoard } from '@cards/patience/svelte';
  import type { BoardProps } from '@parlour/core';

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- it only passes them on
  const props: BoardProps<any, any, any> = $props();
</script>

<PatienceBoard {...props} />
