<script lang="ts">
  import { toSpoke, toTypeScript } from '@cards/composer';
  import { isJoker } from '@cards/deck';
  import { Dialog } from '@parlour/core/svelte';
  import { DECKS } from './decks.js';
  import type { Draft } from './drafts.svelte.js';

  const { draft, onclose }: { draft: Draft; onclose: () => void } = $props();

  const exports = $derived.by(() => {
    const deck = DECKS[draft.deck].cards();
    const jokers = deck.filter(isJoker).length;
    return [
      { title: 'JSON', suffix: 'json', text: `${JSON.stringify({ format: 1, ...draft.layout }, null, 2)}\n` },
      { title: 'TypeScript', suffix: 'ts', text: toTypeScript(draft.layout) },
      {
        title: 'Spoke',
        suffix: 'spoke',
        text: toSpoke(draft.layout, { cards: deck.length - jokers, jokers, handSize: draft.handSize }),
      },
    ];
  });
  let index = $state(0);
  let copied = $state<string>();
  const { text, suffix } = $derived(exports[index]!);
  const stem = $derived(
    draft.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'table',
  );
</script>

<Dialog title="Export" {onclose}>
  <div>
    {#each exports as { title }, place (title)}
      <button class="pl-button" aria-pressed={place === index} onclick={() => (index = place)}>
        {title}
      </button>
    {/each}
  </div>
  <textarea class="pl-input" aria-label="Source" readonly wrap="off" value={text}></textarea>
  <div>
    <a
      class="pl-button primary"
      download="{stem}.{suffix}"
      href="data:text/plain;charset=utf-8,{encodeURIComponent(text)}"
    >
      Download
    </a>
    {#if navigator.clipboard}
      <button
        class="pl-button"
        onclick={() => navigator.clipboard.writeText(text).then(() => (copied = text))}
      >
        {copied === text ? 'Copied' : 'Copy'}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
  textarea {
    width: 100%;
    height: 45vh;
    margin: 0.6rem 0;
    font: 0.78rem/1.4 var(--pl-font-mono);
    tab-size: 2;
  }
</style>
