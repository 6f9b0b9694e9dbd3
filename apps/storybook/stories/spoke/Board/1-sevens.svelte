<!-- `MatchBoard` gives a board all of its props. -->
<script>
  import '@parlour/core/theme.css';
  import { spokeGame } from '@cards/spoke';
  import { sources } from '@cards/spoke/games';
  import { Board } from '@cards/spoke/svelte';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const settings = { seed: 'tea', seats: 4 };
  const match = new LiveMatch(spokeGame(sources.sevens), settings);
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 620px">
  <MatchBoard {match} board={Board} />
</div>
