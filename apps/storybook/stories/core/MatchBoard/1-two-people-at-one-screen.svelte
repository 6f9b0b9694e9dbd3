<!-- A cover comes up between their turns. -->
<script>
  import '@parlour/core/theme.css';
  import { CardBoard } from '@cards/flow/svelte';
  import { ginRummy } from '@cards/melds';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const settings = { seed: 'tea' };
  const match = new LiveMatch(ginRummy, { ...settings, players: ['person', 'person'] });
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={CardBoard} mayPlayAgain />
</div>
