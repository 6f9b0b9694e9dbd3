<!-- A card is its rank and its suit: `Qh`, `Td`, `2s`. -->
<script>
  import { Card } from '@cards/deck/svelte';
</script>

<Card card="Qh" width={140} faceDown={false} />
