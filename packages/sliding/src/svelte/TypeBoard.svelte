<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { Dialog } from '@parlour/core/svelte';
  import { formatBoard, isSolvable, isSolved, parseBoard, withGoal, type Board } from '@puzzles/sliding';

  const { board, onset, onclose }: { board: Board; onset: (board: Board) => void; onclose: () => void } =
    $props();
  const say = useSay();

  let text = $derived(formatBoard(board).replaceAll(' / ', '\n').replace(/\b0\b/, '_'));
  let goal = $derived(
    board.goal
      ? board.goal.every((tile, at) => tile === at)
        ? say('blank first')
        : formatBoard({ ...board, tiles: board.goal })
      : say('blank last'),
  );
  let fault = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const typed = withGoal(
        parseBoard(text),
        ['blank first', 'blank last'].find((words) => say(words) === goal.trim()) ?? goal,
      );
      if (!isSolvable(typed))
        throw new Error('That board is unsolvable. Swap any two tiles, and it can be solved.');
      if (isSolved(typed)) throw new Error('That board is solved already.');
      onset(typed);
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Dialog title={say('Type in a board')} {onclose}>
  <form {onsubmit}>
    <label>
      {say('One row to a line, with _ for the blank')}
      <textarea class="pl-input" rows={Math.max(4, board.height)} spellcheck="false" bind:value={text}
      ></textarea>
    </label>
    <label>
      {say('Goal: blank last, blank first, or its tiles')}
      <input class="pl-input" spellcheck="false" bind:value={goal} />
    </label>
    <div class="pl-error" role="alert">{say(fault)}</div>
    <button class="pl-button primary">{say('Play this board')}</button>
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
