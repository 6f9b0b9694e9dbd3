<script lang="ts">
  import { toSpoke, toTypeScript } from '@cards/composer';
  import type { Layout } from '@cards/layout';
  import { Dialog } from '@parlour/core/svelte';

  const { name, table, onclose }: { name: string; table: Layout; onclose: () => void } = $props();

  function spokeText(): string {
    try {
      return (
        (table.game?.rules ? '# Spoke has no families of rules, so this is free play.\n' : '') +
        toSpoke(table)
      );
    } catch (error) {
      return `# ${(error as Error).message}\n`;
    }
  }
  const exports = $derived([
    { title: 'JSON', suffix: 'json', text: `${JSON.stringify(table, null, 2)}\n` },
    { title: 'TypeScript', suffix: 'ts', text: toTypeScript(table) },
    { title: 'Spoke', suffix: 'spoke', text: spokeText() },
  ]);
  let index = $state(0);
  let copied = $state<string>();
  const { text, suffix } = $derived(exports[index]!);
  const stem = $derived(
    name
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
