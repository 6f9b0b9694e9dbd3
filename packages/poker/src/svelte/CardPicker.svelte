<!-- @component The deck in four rows, to choose cards from. Past `most`, the earliest choice gives way. -->
<script lang="ts">
  import { cardName, RANKS, type Card } from '@cards/deck';
  import { moveInGrid } from './keys.js';

  interface Props {
    /** The chosen cards. Bind to it. */
    cards?: readonly Card[];
    /** How many may be chosen. */
    most?: number;
    /** Cards that are in use elsewhere. */
    taken?: readonly Card[];
    /** Leaves out the twos to the fives. */
    shortDeck?: boolean;
  }
  let { cards = $bindable([]), most = 2, taken = [], shortDeck = false }: Props = $props();

  const SYMBOLS = { s: '♠', h: '♥', d: '♦', c: '♣' };
  const ranks = $derived(RANKS.slice(shortDeck ? 4 : 0).reverse());
  const deck = $derived(
    Object.entries(SYMBOLS).flatMap(([suit, symbol]) =>
      ranks.map((rank) => ({ card: rank + suit, rank, suit, symbol })),
    ),
  );
  let focused = $state(0);

  function toggle(card: Card): void {
    if (cards.includes(card)) cards = cards.filter((other) => other !== card);
    else if (!taken.includes(card)) cards = [...cards, card].slice(-most);
  }
</script>

<div
  class="picker"
  role="toolbar"
  tabindex="-1"
  aria-label="Cards"
  style:--columns={ranks.length}
  onkeydown={(event) => moveInGrid(event, ranks.length)}
>
  {#each deck as { card, rank, suit, symbol }, cell (card)}
    <button
      data-suit={suit}
      aria-label={cardName(card)}
      aria-pressed={cards.includes(card)}
      aria-disabled={taken.includes(card) && !cards.includes(card)}
      tabindex={cell === focused % deck.length ? 0 : -1}
      onfocus={() => (focused = cell)}
      data-face="{rank} {symbol}"
      onclick={() => toggle(card)}
    ></button>
  {/each}
</div>

<style>
  .picker {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
  }
  button {
    min-height: 38px;
    padding: 0;
    color: var(--suit, #222);
    background: #fffefa;
    border: 1px solid #0004;
    border-radius: 4px;
    font: 700 0.9rem/1.05 var(--pl-font);
    cursor: pointer;
    touch-action: manipulation;
  }
  button::before {
    content: attr(data-face);
    display: block;
    width: min-content;
    margin: auto;
  }
  [data-suit='h'] {
    --suit: #c01f28;
  }
  [data-suit='d'] {
    --suit: #1459c7;
  }
  [data-suit='c'] {
    --suit: #14683c;
  }
  [aria-pressed='true'] {
    color: #fff;
    background: var(--suit, #222);
    box-shadow: 0 0 0 2px #e5ad12;
  }
  [aria-disabled='true'] {
    opacity: 0.25;
    cursor: default;
  }
</style>
