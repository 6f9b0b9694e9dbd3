<script lang="ts">
  import { Dialog } from '@parlour/core/svelte';
  import { formatBoard, isSolvable, isSolved, parseBoard, withGoal, type Board } from '@puzzles/sliding';

  const { board, onset, onclose }: { board: Board; onset: (board: Board) => void; onclose: () => void } =
    $props();

  let text = $derived(formatBoard(board).replaceAll(' / ', '\n').replace(/\b0\b/, '_'));
  let goal = $derived(
    board.goal
      ? board.goal.every((tile, at) => tile === at)
        ? 'blank first'
        : formatBoard({ ...board, tiles: board.goal })
      : 'blank last',
  );
  let fault = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const typed = withGoal(parseBoard(text), goal);
      if (!isSolvable(typed))
        throw new Error('That board is unsolvable. Swap any two tiles, and it can be solved.');
      if (isSolved(typed)) throw new Error('That board is solved already.');
      onset(typed);
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title="Type in a board" {onclose}>
  <form {onsubmit}>
    <label>
      One row to a line, with _ for the blank
      <textarea class="pl-input" rows={Math.max(4, board.height)} spellcheck="false" bind:value={text}
      ></textarea>
    </label>
    <label>
      Goal: blank last, blank first, or its tiles
      <input class="pl-input" spellcheck="false" bind:value={goal} />
    </label>
    <div class="pl-error" role="alert">{fault}</div>
    <button class="pl-button primary">Play this board</button>
  </form>
</Dialog>

<style>
  form,
  label {
    display: grid;
    gap: 0.4rem;
  }
  textarea {
    font-family: var(--pl-font-mono);
  }
</style>
