<!-- Cards are short strings, and a deck is a list of them. The same seed always gives the same shuffle. -->
<script>
  import { createDeck, shuffle } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
  import { createRandom } from '@parlour/core';

  const settings = { seed: 'tea' };
  const deck = createDeck({ ranks: ['9', 'T', 'J', 'Q', 'K', 'A'], suits: ['c', 'd', 'h', 's'] });
  const cards = shuffle(deck, createRandom(settings.seed));
</script>

<div style="display: flex; flex-wrap: wrap; gap: 6px">
  {#each cards as card (card)}<Card {card} width={70} />{/each}
</div>
