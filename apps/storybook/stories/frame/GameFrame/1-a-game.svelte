<!-- Leave out `storage`, and the match outlives a reload. -->
<script>
  import '@parlour/core/theme.css';
  import tricks from '@cards/tricks/plugin';
  import { findGame } from '@parlour/core';
  import { GameFrame, memoryStorage } from '@parlour/frame/svelte';

  const entry = findGame([tricks], 'euchre');
  const storage = memoryStorage();
  let moves = $state(0);
</script>

<div style="height: 600px">
  <GameFrame
    {entry}
    {storage}
    query="seed=tea"
    developer={false}
    onchange={({ position }) => (moves = position)}
  />
</div>
<p>Moves so far: {moves}</p>
