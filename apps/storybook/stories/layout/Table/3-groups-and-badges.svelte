<!-- `details` sets melds apart, lays one card on another, and puts a badge on a card. `iconOf` gives the path of a badge's icon. -->
<script>
  import '@parlour/core/theme.css';
  import { iconOf } from '@cards/deck';
  import { Table } from '@cards/layout/svelte';

  const layout = {
    numberOfCardsHorizontal: 7,
    numberOfCardsVertical: 1.4,
    spaces: [
      { name: 'stock', yPosition: 0.2 },
      { name: 'melds', xPosition: 1.3, yPosition: 0.2, width: 5.6, step: 0.45 },
    ],
  };
  const piles = { stock: Array(12).fill(null), melds: ['7h', '8h', '9h', 'Qs', 'Qd', 'Qc', '6c', 'Kc'] };
  const apart = { join: 'apart' };
  const details = {
    melds: [{}, {}, {}, apart, {}, {}, apart, { join: 'on', badges: [{ text: '2', icon: 'shield' }] }],
  };
</script>

<div class="pl-page pl-felt">
  <div style="height: 220px"><Table {layout} {piles} {details} showsCounts /></div>
  <p>
    <svg viewBox="0 0 24 24" width="16" aria-hidden="true">
      <path d={iconOf(undefined, 'shield')} fill="currentColor" />
    </svg>
    marks a defence.
  </p>
</div>
