<!-- @component The few moves of the latest deal that cost a person most, judged from what they had seen. -->
<script lang="ts">
  import { Dialog } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases, type Verdict } from '@parlour/frame';
  import { untrack } from 'svelte';
  import { moveWords } from './move-words.js';
  import { decisionsIn, type Decision } from './review.js';
  import { messageOf } from './notices.svelte.js';
  import type { OpenGame } from './open-game.svelte.js';

  const { open, onclose }: { open: OpenGame; onclose: () => void } = $props();

  const SHOWN = 3;
  const say = useSay(framePhrases);
  const seats = untrack(() => open.reviewedSeats);
  const decisions = untrack(() => decisionsIn(open.live.match, seats));
  let judged = $state(0);
  let fault = $state('');
  let found = $state.raw<(Decision & Verdict)[]>([]);
  const worst = $derived(found.toSorted((a, b) => (b.cost ?? 0) - (a.cost ?? 0)).slice(0, SHOWN));

  async function judgeAll(signal: AbortSignal): Promise<void> {
    for (const decision of decisions) {
      // A bot on this thread would else keep the dialog from being drawn.
      await new Promise((resume) => setTimeout(resume));
      const verdict = signal.aborted ? undefined : await open.bots.judge(decision.request, decision.move);
      if (verdict) found = [...found, { ...decision, ...verdict }];
      judged++;
    }
  }

  $effect(() => {
    const leaving = new AbortController();
    untrack(() => judgeAll(leaving.signal)).catch((error) => (fault = messageOf(error)));
    return () => leaving.abort();
  });
</script>

<Dialog title={say('review.title')} {onclose}>
  {#if fault}
    <p class="pl-error" role="alert">{fault}</p>
  {:else if judged < decisions.length}
    <label>{say('review.working')} <progress max={decisions.length} value={judged}></progress></label>
  {:else}
    <p role="status">{say(worst.length > 0 ? 'review.some' : 'review.none', { count: decisions.length })}</p>
    <ol>
      {#each worst as { position, move, better, cost, request: { seat, choices } } (position)}
        <li>
          <div>
            <small>{say('review.move', { seat, number: position + 1 })}</small>
            <span>{say('review.made', { words: moveWords(move, choices) })}</span>
            <b>
              {say(cost === undefined ? 'review.other' : 'review.better', {
                words: moveWords(better, choices),
              })}
            </b>
            {#if cost !== undefined}<i style:width="{(100 * cost) / worst[0]!.cost!}%"></i>{/if}
          </div>
          <button class="pl-button" onclick={() => (open.live.replay(position), onclose())}>
            {say('review.show')}
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</Dialog>

<style>
  label,
  div {
    display: grid;
    flex: 1;
    gap: 2px;
  }
  progress {
    width: 100%;
  }
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    padding: 0.6rem 0;
    border-top: 1px solid var(--pl-line);
  }
  small {
    color: var(--pl-muted);
  }
  i {
    height: 5px;
    border-radius: 3px;
    background: var(--pl-accent);
  }
</style>
