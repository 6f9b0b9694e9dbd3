<!-- @component Klondike and FreeCell use the common board. -->
<script lang="ts">
  import type { PatienceMove, PatienceOptions, PatienceView } from '@cards/patience';
  import { PatienceBoard } from '@cards/patience/svelte';
  import type { BoardProps } from '@parlour/core';

  const props: BoardProps<PatienceMove, PatienceView, PatienceOptions> = $props();
</script>

<PatienceBoard {...props} />
