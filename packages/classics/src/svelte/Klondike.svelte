<script lang="ts">
  import { klondikeHint, type KlondikeView, type PatienceMove } from '@cards/classics';
  import type { BoardProps } from '@parlour/core';
  import Patience from './Patience.svelte';
  import { klondikeTable } from './tables.js';

  const props: BoardProps<PatienceMove, KlondikeView> = $props();
  const draw = $derived(props.view.draw);
</script>

<Patience
  {...props}
  layout={(aspect) => klondikeTable(aspect, draw)}
  caption="Draw {draw === 1 ? 'one' : 'three'}"
  advise={() => klondikeHint(props.view) ?? 'No move in sight leads anywhere. Undo, or give up.'}
/>
