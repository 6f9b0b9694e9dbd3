<!--
  @component How a game ended, over its positioned parent: who won, the standings, and confetti for a win.
  It can be put away to see the table, and its buttons then stay in reach.
-->
<script lang="ts">
  import type { Outcome, Standings, Viewer } from '@parlour/core';
  import { matchPhrases } from '@parlour/core/internal';
  import type { Snippet } from 'svelte';
  import Confetti from './Confetti.svelte';
  import { useSay } from './host.js';
  import { sidesOf } from './sides.js';

  interface Props {
    /** What the game's `outcome` gave. */
    outcome: Outcome;
    /** Shown if the outcome has no `summary`. */
    reason?: string;
    /** Who is looking. */
    seat: Viewer;
    /** A name for each seat. */
    players: readonly string[];
    /** Default: the outcome's scores. */
    standings?: Standings | undefined;
    /** Buttons for what comes next. */
    children?: Snippet;
  }
  const { outcome, reason, seat, players, standings, children }: Props = $props();

  const say = useSay(matchPhrases);
  let isPutAway = $state(false);
  const hasWon = $derived(seat !== 'spectator' && outcome.winners.includes(seat));
  const headline = $derived.by(() => {
    const { winners } = outcome;
    if (winners.length === 0) return say('ending.over');
    if (winners.length === 1 && hasWon) return say('ending.won');
    if (winners.length === players.length && players.length > 1) return say('ending.draw');
    return say('ending.winners', { names: winners.map((winner) => players[winner]), count: winners.length });
  });
  const ranked = $derived.by(() => {
    const table = standings ?? { totals: outcome.scores ?? [] };
    const sign = table.best === 'low' ? 1 : -1;
    return sidesOf(table, players).sort((a, b) => sign * (a.total - b.total));
  });
</script>

{#if hasWon}<Confetti />{/if}
<section class={['pl-panel', { away: isPutAway }]} aria-label={say('ending.label')}>
  {#if !isPutAway}
    <div role="alert">
      <h2>{headline}</h2>
      {#if outcome.summary}<p>{say(outcome.summary)}</p>{:else if reason}<p>{reason}</p>{/if}
    </div>
    {#if ranked.length > 1}
      {const unit = $derived(say(standings?.unit ?? 'scores.points'))}
      <p class="unit" aria-hidden="true">{unit}</p>
      <ol aria-label={unit}>
        {#each ranked as { seats, names, total } (seats[0])}
          <li class={{ won: outcome.winners.includes(seats[0]!) }}>
            <span>{say('scores.side', { names })}</span>
            <span>{total}</span>
          </li>
        {/each}
      </ol>
    {/if}
  {/if}
  <div class="buttons">
    {@render children?.()}
    <button class="pl-button quiet" onclick={() => (isPutAway = !isPutAway)}>
      {say(isPutAway ? 'ending.show' : 'ending.hide')}
    </button>
  </div>
</section>

<style>
  section {
    position: absolute;
    z-index: 10;
    inset: 0;
    width: fit-content;
    height: fit-content;
    max-width: min(28rem, 94%);
    max-height: 96%;
    overflow: auto;
    margin: auto;
    padding: 1.1rem 1rem 1rem;
    text-align: center;
    box-shadow: var(--pl-shadow);
    animation: appear 300ms 700ms backwards;
  }
  h2 {
    margin: 0;
    font: 700 1.7rem var(--pl-font-display);
  }
  p {
    margin: 0.3rem 0 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
    margin-top: 0.9rem;
  }
  .unit {
    margin: 0.5rem 0.5rem 0.1rem;
    font-size: 0.8rem;
    text-align: end;
  }
  ol {
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
  }
  li {
    display: flex;
    gap: 1.5rem;
    justify-content: space-between;
    padding: 0.2rem 0.5rem;
    border-radius: 6px;
    text-align: start;
  }
  .won {
    background: var(--pl-sunken);
    font-weight: 700;
  }
  .away {
    inset: auto 0 4px;
    padding: 3px;
  }
  .away .buttons {
    margin: 0;
  }
  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
      scale: 0.9;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    section {
      animation: none;
    }
  }
</style>
