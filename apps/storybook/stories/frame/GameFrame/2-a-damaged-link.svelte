<!-- Bad input is named, and a game still opens. -->
<script>
  import '@parlour/core/theme.css';
  import classics from '@cards/classics/plugin';
  import { GameFrame, memoryStorage } from '@parlour/frame/svelte';
</script>

<div style="height: 560px">
  <GameFrame entry={classics.games[0]} storage={memoryStorage()} query="match=1abc" />
</div>
