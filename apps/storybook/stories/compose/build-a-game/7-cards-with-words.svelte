<!-- A card needs no art. Give it a type, an icon, a number and a text, and its face is drawn from them. -->
<script>
  import { cardSet } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';

  const cards = cardSet(
    {
      herring: { count: 12, type: 'Catch', icon: 'drop', points: 1 },
      pearl: { count: 2, type: 'Catch', icon: 'star', points: 5 },
      net: { count: 4, type: 'Gear', icon: 'bag', text: 'Draw a card. Then play another.' },
      gull: { count: 4, type: 'Trouble', icon: 'eye', text: 'Each other player discards a card.' },
    },
    { stats: { points: 'star' } },
  );
  const settings = { width: 150 };
</script>

<div style="display: flex; flex-wrap: wrap; gap: 12px">
  {#each ['herring', 'pearl', 'net', 'gull'] as card (card)}
    <Card {card} set={cards} width={settings.width} />
  {/each}
</div>
