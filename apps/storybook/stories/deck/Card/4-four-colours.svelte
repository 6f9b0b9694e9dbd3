<!-- A theme is a few variables on any parent. -->
<script>
  import { parseCards } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
</script>

<div style="display: flex; flex-wrap: wrap; gap: 6px; --card-clubs: #137a36; --card-diamonds: #1558d6">
  {#each parseCards('Ac 7d Kh Ts') as card (card)}<Card {card} width={84} />{/each}
</div>
