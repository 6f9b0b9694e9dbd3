<!-- A game's look can ask for a bidding box, a table of calls and an open hand. Bridge uses all three. -->
<script>
  import '@parlour/core/theme.css';
  import { bridge } from '@cards/bridge';
  import { CardBoard } from '@cards/flow/svelte';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const settings = { seed: 'tea' };
  const match = new LiveMatch(bridge, settings);
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 640px">
  <MatchBoard {match} board={CardBoard} />
</div>
