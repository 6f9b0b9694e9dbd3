<!-- @component The five cards of a video poker machine. New cards turn over from left to right. -->
<script lang="ts">
  import { isJoker, rankOf, type Card as CardName } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    /** Five cards, or none before the first deal. */
    cards: readonly CardName[];
    /** The places that are held. */
    held: readonly number[];
    /** The places that a hint points to. */
    hinted?: readonly number[];
    deucesWild?: boolean;
    /** Changes with each deal, so that a card that comes again turns over again. */
    deal?: number;
    /** Left out when the cards can't be held. */
    ontoggle?: (place: number) => void;
  }
  const { cards, held, hinted = [], deucesWild = false, deal = 0, ontoggle }: Props = $props();
  const say = useSay();
</script>

<div class="hand" role="group" aria-label={say('Your cards')}>
  {#each { length: 5 }, place (place)}
    {const card = $derived(cards[place] ?? null)}
    <button
      aria-pressed={held.includes(place)}
      disabled={!ontoggle}
      class={{ hinted: hinted.includes(place) }}
      onpointerdown={(event) => event.preventDefault()}
      onclick={() => ontoggle?.(place)}
    >
      <span class="pl-unseen">{say('Hold the')}</span>
      <span class="held" aria-hidden="true">{say('Held')}</span>
      {#key `${deal} ${card}`}
        <span class="face" style:animation-delay="{place * 70}ms">
          <Card {card} back="red" />
          {#if card && (isJoker(card) || (deucesWild && rankOf(card) === '2'))}<span class="wild">
              {say('Wild')}
            </span>{/if}
        </span>
      {/key}
    </button>
  {/each}
</div>

<style>
  .hand {
    --gap: 1.2cqw;
    display: flex;
    gap: var(--gap);
    justify-content: center;
  }
  button {
    position: relative;
    flex: 0 1 min(17cqh, 20%);
    min-width: 0;
    padding: 0;
    color: #fff;
    background: none;
    border: 0;
    font: 800 clamp(12px, 2.6cqh, 20px) / 1.3 var(--pl-font);
    text-transform: uppercase;
    touch-action: manipulation;
  }
  button:enabled {
    cursor: pointer;
  }
  .held {
    display: block;
    visibility: hidden;
  }
  [aria-pressed='true'] .held {
    visibility: visible;
  }
  .face {
    position: relative;
    display: block;
    border-radius: 7% / 5%;
    text-transform: none;
    animation: turn 160ms ease-out backwards;
  }
  [aria-pressed='true']:enabled .face {
    box-shadow: 0 0 0 3px #ffe94d;
  }
  .hinted .face {
    outline: 3px dashed #6dffb0;
    outline-offset: 2px;
  }
  .wild {
    position: absolute;
    inset: 40% 0 auto;
    background: #b00f1a;
    text-transform: uppercase;
  }
  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .face {
      animation: none;
    }
  }
</style>
