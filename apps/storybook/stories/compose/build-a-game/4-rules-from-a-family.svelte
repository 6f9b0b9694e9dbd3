<!-- A family knows its kind of game, so the rules are data. They bring their own layout, hide the other hands, and refuse a card that does not follow suit. -->
<script>
  import '@parlour/core/theme.css';
  import { createDeck } from '@cards/deck';
  import { CardBoard } from '@cards/flow/svelte';
  import { trickGame } from '@cards/tricks';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const deck = createDeck({ ranks: ['9', 'T', 'J', 'Q', 'K', 'A'], suits: ['c', 'd', 'h', 's'] });
  const game = trickGame({
    id: 'sixes',
    seats: 4,
    deck,
    trump: 'last-card',
    to: 10,
  });

  const settings = { seed: 'tea' };
  const match = new LiveMatch(game, settings);
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={CardBoard} />
</div>
