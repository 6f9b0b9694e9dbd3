<script lang="ts">
  import type { ToolProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import Lobby from './Lobby.svelte';
  import Visit from './Visit.svelte';

  const props: ToolProps = $props();

  const say = useSay();
  const isServed = document.querySelector('meta[name="parlour-server"]') !== null;
  const server = new URL('.', location.href).href.replace(/\/$/, '');
</script>

{#if !isServed}
  <div class="pl-panel">
    <p>{say('Online tables need Parlour’s server, and this copy of the site has none behind it.')}</p>
    <p>
      {say('Start one with this command, and open the address that it prints:')} <code>npm run serve</code>
    </p>
  </div>
{:else if props.path}
  {#key props.path}<Visit {...props} {server} />{/key}
{:else}
  <Lobby {...props} {server} />
{/if}

<style>
  div {
    width: min(28rem, 100% - 1.5rem);
    margin: 1.5rem auto;
    padding: 1rem 1.25rem;
  }
</style>
