<!-- Small cards switch to this face by themselves. -->
<script>
  import { parseCards } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
</script>

<div
  style="display: flex; flex-wrap: wrap; gap: 6px; --card-standard-index: none; --card-large-index: inline"
>
  {#each parseCards('Ac 7d Kh Ts') as card (card)}<Card {card} width={84} />{/each}
</div>
