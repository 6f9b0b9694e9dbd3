<!-- A layout is a grid measured in cards, with named spaces on it. Each space shows the pile of its name. -->
<script>
  import '@parlour/core/theme.css';
  import { Table } from '@cards/layout/svelte';

  const hand = {
    numberOfCardsHorizontal: 5,
    numberOfCardsVertical: 1.3,
    spaces: [{ name: 'hand', width: 5, height: 1.3, spread: 'bent', sortOrder: 'Ascending' }],
  };
</script>

<div class="pl-page pl-felt" style="height: 220px">
  <Table layout={hand} piles={{ hand: ['As', 'Td', '9c', 'Qh', 'Kh', 'Jc'] }} />
</div>
