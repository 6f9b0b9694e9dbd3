<!-- @component One hand by suits. A card that may be played is a button, with the result that it leads to. -->
<script lang="ts">
  import { suitName, type Card } from '@cards/deck';
  import { rankText, SIGNS } from './notation.js';

  interface Props {
    name: string;
    cards: readonly Card[];
    results: Readonly<Record<Card, { text: string; isBest: boolean }>>;
    /** The card that the record plays next. */
    recorded: Card | undefined;
    isInTurn: boolean;
    onplay: (card: Card) => void;
  }
  const { name, cards, results, recorded, isInTurn, onplay }: Props = $props();
</script>

<div class={['hand', { isInTurn }]} role="group" aria-label={name}>
  <b><bdi>{name}</bdi></b>
  {#each Object.entries(SIGNS) as [suit, sign] (suit)}
    <div>
      <span class={suit}>{sign}</span>
      {#each cards.filter((card) => card[1] === suit) as card (card)}
        {const result = $derived(results[card])}
        {#if result}
          <button
            class={{ best: result.isBest, recorded: card === recorded }}
            data-card={card}
            onclick={() => onplay(card)}
          >
            {rankText(card)}<span class="pl-unseen">of {suitName(suit)}:</span><small>{result.text}</small>
          </button>
        {:else}<span>{rankText(card)}</span>{/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .hand {
    min-width: 0;
    padding: 0.3em 0.4em;
    color: #1a1a20;
    background: #fffefa;
    border-radius: 8px;
  }
  .isInTurn {
    box-shadow: 0 0 0 3px var(--pl-gold);
  }
  b {
    display: block;
    overflow: hidden;
    font-size: 0.78em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hand div {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 0.22em;
    align-items: center;
    min-height: 2.05em;
  }
  .h,
  .d {
    color: #b81722;
  }
  button {
    position: relative;
    display: grid;
    min-width: 24px;
    padding: 0 1px;
    color: inherit;
    background: #fbdcd6;
    border: 0;
    border-radius: 4px;
    font: inherit;
    line-height: 1.05;
    cursor: pointer;
  }
  .best {
    background: #c9ecc9;
    font-weight: 700;
  }
  .recorded {
    box-shadow: 0 0 0 2px #1a1a20;
  }
  small {
    font-size: 0.72em;
  }
</style>
