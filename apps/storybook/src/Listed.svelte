<!-- @component A game or a tool of the playground, in its frame, with nothing stored. -->
<script lang="ts">
  import { findGame } from '@parlour/core';
  import { GameFrame, memoryStorage, ToolFrame } from '@parlour/frame/svelte';
  import * as listed from '@parlour/playground/plugins';

  const { id, settings }: { id: string; settings: Record<string, unknown> } = $props();

  const plugins = Object.values(listed);
  const storage = memoryStorage();
  const game = $derived(findGame(plugins, id));
  const tool = $derived(plugins.flatMap((plugin) => plugin.tools ?? []).find((entry) => entry.id === id));
  const query = $derived(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`)
      .join('&'),
  );
</script>

<div style="height: 100vh">
  {#if game}
    <GameFrame entry={game} {query} {storage} />
  {:else if tool}
    <ToolFrame entry={tool} {plugins} {storage} />
  {/if}
</div>
