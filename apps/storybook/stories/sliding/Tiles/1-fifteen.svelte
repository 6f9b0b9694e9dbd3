<!-- It reports the tile, and `slide` makes the move. -->
<script>
  import '@parlour/core/theme.css';
  import { createRandom } from '@parlour/core';
  import { shuffleBoard, slide } from '@puzzles/sliding';
  import { Tiles } from '@puzzles/sliding/svelte';

  const settings = { width: 4, height: 4 };
  let board = $state.raw(shuffleBoard(settings, createRandom('tea')));
</script>

<div class="pl-page pl-felt" style="height: 440px">
  <Tiles {board} hint={7} keys={false} onslide={(tile) => (board = slide(board, tile))} />
</div>
