<script lang="ts">
  import type { PilesView } from '@cards/deck';
  import { roundTable } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';
  import type { BoardProps } from '@parlour/core';
  import type { Move, Table as GameTable } from './game.js';

  const { view, seat, moves, players, play }: BoardProps<Move, GameTable<PilesView>> = $props();

  const centre = {
    numberOfCardsHorizontal: 2.3,
    numberOfCardsVertical: 1.4,
    spaces: [
      { name: 'stock', label: 'Stock' },
      { name: 'discard', label: 'Discard pile', xPosition: 1.3 },
    ],
    textAreas: [{ name: 'prompt', text: '', xPosition: 1.15, yPosition: 1.25, size: 0.18 }],
  };
</script>

<Table
  layout={(aspect) => roundTable({ seats: view.seats, aspect, centre })}
  piles={view.piles}
  viewer={seat}
  {players}
  texts={{ prompt: moves.length > 0 ? 'Play a card, or draw' : '' }}
  moves={moves.map((move) =>
    move === 'draw' ? { from: 'stock', move } : { from: `hand${seat}`, card: move, to: 'discard', move },
  )}
  dealFrom="stock"
  oneTap
  dimUnplayable
  onmove={({ move }) => play(move)}
/>
