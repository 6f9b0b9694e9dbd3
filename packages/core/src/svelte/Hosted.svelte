<!-- @component Shows a plugin's board or page, whether it is a Svelte component or a `Mountable`. -->
<script lang="ts">
  import type { Mountable } from '@parlour/core';
  import { untrack, type Component } from 'svelte';

  const { part, ...props }: { part: unknown; [prop: string]: unknown } = $props();

  const Part = $derived(part as Component<Record<string, unknown>>);

  function attach(target: HTMLElement): () => void {
    const foreign = part as Mountable<object>;
    const shown = untrack(() => foreign.mount(target, { ...props }));
    $effect(() => {
      const next = { ...props };
      untrack(() => shown.update(next));
    });
    return () => shown.destroy();
  }
</script>

{#if typeof part === 'function'}
  <Part {...props} />
{:else}
  <div style="display: contents" {@attach attach}></div>
{/if}
