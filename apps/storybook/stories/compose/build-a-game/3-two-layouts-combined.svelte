<!-- Any layout can be a part of another. List the moves that are allowed, and the table takes them by drag, tap and keyboard. -->
<script>
  import '@parlour/core/theme.css';
  import { combine } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';

  const hand = {
    numberOfCardsHorizontal: 5,
    numberOfCardsVertical: 1.3,
    spaces: [{ name: 'hand', width: 5, height: 1.3, spread: 'bent', sortOrder: 'Ascending' }],
  };
  const middle = {
    numberOfCardsHorizontal: 4,
    numberOfCardsVertical: 1,
    spaces: [{ name: 'stock' }, { name: 'trick', xPosition: 1.3, width: 2.7, outline: true }],
  };

  let piles = $state({ stock: Array(18).fill(null), trick: [], hand: ['As', 'Td', '9c', 'Qh', 'Kh', 'Jc'] });
  const moves = $derived(piles.hand.map((card) => ({ from: 'hand', card, to: 'trick' })));

  function onmove({ card }) {
    piles.hand = piles.hand.filter((held) => held !== card);
    piles.trick.push(card);
  }
</script>

<div class="pl-page pl-felt" style="height: 420px; padding: 1rem">
  <Table layout={combine('column', [middle, hand])} {piles} {moves} {onmove} />
</div>
