<!-- @component Klondike and FreeCell use the common board. -->
<script lang="ts">
  import { freeCell, klondike } from '@cards/classics';
  import type { PatienceMove, PatienceOptions, PatienceView } from '@cards/patience';
  import { PatienceBoard } from '@cards/patience/svelte';
  import type { BoardProps, Game } from '@parlour/core';

  const props: BoardProps<PatienceMove, PatienceView, PatienceOptions> = $props();
  // A host need not say which game it is.
  const game = $derived(props.game ?? ((props.view.piles.stock ? klondike : freeCell) as Game));
</script>

<PatienceBoard {...props} {game} />
