<!-- @component What somebody has asked of the table, with the buttons to answer. -->
<script lang="ts">
  import type { Proposal } from '@parlour/client';

  const { proposal, vote }: { proposal: Proposal; vote: (agrees: boolean) => void } = $props();

  const { kind, name, seat, isMine, mayVote, waitingFor } = $derived(proposal);
  const wish = $derived(
    kind === 'seat' ? `for Bot ${seat + 1}’s seat` : `to take back ${isMine ? 'your' : 'their'} last move`,
  );
</script>

<div class="pl-panel" role="alert">
  <p>
    {#if isMine}You have asked{:else}<bdi>{name}</bdi> asks{/if}
    {wish}.
    {#if !mayVote}Waiting for {waitingFor.join(', ')}.{/if}
  </p>
  {#if mayVote}
    <button class="pl-button primary" onclick={() => vote(true)}>Allow</button>
    <button class="pl-button" onclick={() => vote(false)}>Refuse</button>
  {:else if isMine}
    <button class="pl-button" onclick={() => vote(false)}>Never mind</button>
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
  p {
    flex: 1;
    margin: 0;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
