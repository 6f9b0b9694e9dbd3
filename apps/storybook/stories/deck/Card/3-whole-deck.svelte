<!-- With two jokers. -->
<script>
  import { sortCards, standardDeck } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
</script>

<div style="display: flex; flex-wrap: wrap; gap: 6px">
  {#each sortCards(standardDeck(2)) as card (card)}<Card {card} width={84} />{/each}
</div>
