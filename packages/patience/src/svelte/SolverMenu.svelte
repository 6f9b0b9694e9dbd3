<!-- @component What the solver can do for a player. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { Dialog } from '@parlour/core/svelte';
  import type { Adviser } from './adviser.svelte.js';

  interface Props {
    adviser: Adviser;
    isOver: boolean;
    mayDeal: boolean;
    isWinnableOnly: boolean;
    onclose: () => void;
  }
  let { adviser, isOver, mayDeal, isWinnableOnly = $bindable(), onclose }: Props = $props();
  const say = useSay();

  const closing = (act: () => unknown) => (): void => {
    act();
    onclose();
  };
</script>

<Dialog title={say('Solver')} {onclose}>
  <div class="menu">
    <p>
      {say(
        'The solver looks at the hidden cards too. A game that it helps with stays out of your statistics.',
      )}
    </p>
    <button class="pl-button" disabled={isOver} onclick={closing(() => adviser.judge())}>
      {say('Can this still be won?')}
    </button>
    <button class="pl-button" onclick={closing(() => adviser.goBack())}>
      {say('Go back to where it could be won')}
    </button>
    <button class="pl-button" disabled={isOver} onclick={closing(() => adviser.watch())}>
      {say('Watch a solution')}
    </button>
    {#if mayDeal}
      <p>{say('These choose a deal that can be won, and the game counts as usual.')}</p>
      <button class="pl-button" onclick={closing(() => adviser.dealDaily())}>
        {say('Play today’s deal')}
      </button>
      <label><input type="checkbox" bind:checked={isWinnableOnly} /> {say('Winnable deals only')}</label>
    {/if}
  </div>
</Dialog>

<style>
  .menu {
    display: grid;
    gap: 0.5rem;
  }
  p {
    margin: 0.3rem 0;
    color: var(--pl-muted);
  }
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 44px;
  }
  input {
    width: 1.3rem;
    height: 1.3rem;
  }
</style>
