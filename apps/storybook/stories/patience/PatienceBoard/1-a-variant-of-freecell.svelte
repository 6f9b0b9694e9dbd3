<!-- `MatchBoard` gives a board all of its props. The layout, the hints and the solver follow from the rules. -->
<script>
  import '@parlour/core/theme.css';
  import { freeCellRules, patience, variant } from '@cards/patience';
  import { automaticMoves, PatienceBoard } from '@cards/patience/svelte';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const settings = { seed: 'tea', cells: 3 };
  const game = patience(variant(freeCellRules, { id: 'tight', cells: { count: settings.cells } }));
  const match = new LiveMatch(game, { seed: settings.seed, ...automaticMoves });
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={PatienceBoard} />
</div>
