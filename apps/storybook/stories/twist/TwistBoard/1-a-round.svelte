<!-- `MatchBoard` gives a board all of its props. The word list is loaded first. -->
<script>
  import '@parlour/core/theme.css';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';
  import { loadTwist } from '@words/twist';
  import { TwistBoard } from '@words/twist/svelte';

  const settings = { seed: 'tea', letters: 6, timed: false };
  const { seed, ...options } = settings;
  const loading = loadTwist().then((twist) => new LiveMatch(twist, { seed, options }));
  onDestroy(async () => (await loading).close());
</script>

<div class="pl-page pl-felt" style="height: 600px">
  {#await loading then match}<MatchBoard {match} board={TwistBoard} showsOutcome />{/await}
</div>
