<!-- @component Who won which pot with what, and the cards that play. Choosing a line lights them on the table. -->
<script lang="ts">
  import { cardPhrases } from '@cards/deck';
  import type { PotWon } from '@cards/poker/games';
  import { useSay } from '@parlour/core/internal/svelte';
  import { cardText } from './wording.js';

  interface Props {
    wins: readonly PotWon[];
    tell: (win: PotWon) => string;
    /** The place in `wins` of the line that is lit. */
    lit?: number;
  }
  let { wins, tell, lit = $bindable(0) }: Props = $props();
  const say = useSay();
</script>

{#snippet line(win: PotWon)}
  <span>{tell(win)}</span>
  {#if win.cards}
    <span
      class="five"
      role="img"
      aria-label={win.cards.map((value) => say('name.card', { value }, cardPhrases)).join(', ')}
    >
      {#each win.cards as card (card)}
        <i class={{ red: /[dh]$/.test(card), kicker: card === win.kicker }}>{cardText([card])}</i>
      {/each}
    </span>
  {/if}
{/snippet}

<ul aria-label={say('Winners')}>
  {#each wins as win, index (index)}
    <li>
      {#if wins.length > 1}
        <button aria-pressed={index === lit} onclick={() => (lit = index)}>{@render line(win)}</button>
      {:else}
        <div>{@render line(win)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 2px;
    min-width: 0;
    min-height: 0;
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    font-weight: 600;
    line-height: 1.25;
    list-style: none;
  }
  li > * {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 8px;
    align-items: center;
    justify-content: center;
    width: 100%;
    min-height: 26px;
    padding: 0;
    color: inherit;
    background: none;
    border: 0;
    border-radius: 6px;
    font: inherit;
    text-align: center;
    overflow-wrap: anywhere;
  }
  button {
    padding: 1px 6px;
    cursor: pointer;
  }
  [aria-pressed='true'] {
    background: #8884;
  }
  .five {
    display: flex;
    gap: 2px;
    white-space: nowrap;
  }
  i {
    padding: 1px 3px;
    color: #222;
    background: #fffefa;
    border: 1px solid #0004;
    border-radius: 4px;
    font-style: normal;
  }
  .red {
    color: #b3151e;
  }
  .kicker {
    background: #ffd35c;
  }
</style>
