<!-- Any URL will do. -->
<script>
  import '@parlour/core/theme.css';
  import { createRandom } from '@parlour/core';
  import { shuffleBoard, slide } from '@puzzles/sliding';
  import { Tiles } from '@puzzles/sliding/svelte';

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#8cf"/><circle cx="6" cy="3" r="2" fill="gold"/><path d="M0 9V6l3-3 6 6z" fill="#273"/></svg>';
  const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  let board = $state.raw(shuffleBoard({ width: 3, height: 3 }, createRandom('tea')));
</script>

<div class="pl-page pl-felt" style="height: 440px">
  <Tiles {board} {picture} keys={false} onslide={(tile) => (board = slide(board, tile))} />
</div>
