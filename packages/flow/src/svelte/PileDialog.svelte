<!-- @component Some cards, large enough to read: a pile that is looked through, or what a peek has shown. -->
<script lang="ts">
  import type { Card as CardValue, CardSet } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
  import type { Say } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';

  interface Props {
    title: string;
    note?: string;
    cards: readonly CardValue[];
    set: CardSet | undefined;
    say: Say;
    onclose: () => void;
  }
  const { title, note, cards, set, say, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {#if note}<p>{note}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul
    tabindex="0"
    aria-label={title}
    style:--width={cards.length < 3 ? '132px' : set?.fields ? '94px' : '54px'}
  >
    {#each new Set(cards) as card (card)}
      {const count = $derived(cards.filter((one) => one === card).length)}
      <li>
        <Card {card} {set} />{#if count > 1}{say('board.copies', { count })}{/if}
      </li>
    {/each}
  </ul>
  <button class="pl-button primary" data-continue onclick={onclose}>{say('board.continue')}</button>
</Dialog>

<style>
  p {
    margin: 0 0 0.5rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
    max-height: 60vh;
    margin: 0;
    padding: 2px;
    overflow: auto;
    list-style: none;
  }
  li {
    width: var(--width);
    font-weight: 600;
    text-align: center;
  }
  button {
    display: flex;
    margin: 0.7rem auto 0;
  }
</style>
