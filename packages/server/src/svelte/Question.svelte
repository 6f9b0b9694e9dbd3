<!-- @component What somebody has asked of the table, with the buttons to answer. -->
<script lang="ts">
  import type { Proposal } from '@parlour/client';
  import { useSay } from '@parlour/core/internal/svelte';
  import { wishOf } from './status.js';

  interface Props {
    proposal: Proposal;
    /** What a take-back would undo, in the reader's words. */
    undone: string;
    vote: (agrees: boolean) => void;
  }
  const { proposal, undone, vote }: Props = $props();

  const say = useSay();
  const { isMine, mayVote, waitingFor } = $derived(proposal);
  const names = $derived(waitingFor.map((name) => name || say('the host')));
</script>

<div class="pl-panel" role="alert">
  <p>
    {say(wishOf(proposal))}
    {#if undone}<b>{undone}</b>{/if}
    {#if !mayVote}{say('Waiting for {names}.', { names })}{/if}
  </p>
  {#if mayVote}
    <button class="pl-button primary" onclick={() => vote(true)}>{say('Allow')}</button>
    <button class="pl-button" onclick={() => vote(false)}>{say('Refuse')}</button>
  {:else if isMine}
    <button class="pl-button" onclick={() => vote(false)}>{say('Never mind')}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0.45rem 0.5rem 0.45rem 0.8rem;
    box-shadow: var(--pl-shadow);
    pointer-events: auto;
  }
  b {
    display: block;
  }
  p {
    flex: 1;
    margin: 0;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
