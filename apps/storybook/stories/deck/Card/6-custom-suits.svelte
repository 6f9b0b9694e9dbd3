<!-- Ranks and suits that have no art are printed by name. -->
<script>
  import { createDeck } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
</script>

<div style="display: flex; flex-wrap: wrap; gap: 6px">
  {#each createDeck({ ranks: ['1', '7', 'knight'], suits: ['cups', 'swords', 'h'] }) as card (card)}<Card
      {card}
      width={84}
    />{/each}
</div>
