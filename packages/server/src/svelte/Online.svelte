<script lang="ts">
  import type { ToolProps } from '@parlour/core';
  import NewTable from './NewTable.svelte';
  import Visit from './Visit.svelte';

  const props: ToolProps = $props();

  const isServed = document.querySelector('meta[name="parlour-server"]') !== null;
  const server = new URL('.', location.href).href.replace(/\/$/, '');
</script>

{#if !isServed}
  <div class="pl-panel">
    <p>Online tables need Parlour’s server, and this copy of the site has none behind it.</p>
    <p>Start one with <code>npm run serve</code>, and open the address that it prints.</p>
  </div>
{:else if props.path}
  {#key props.path}<Visit {...props} {server} />{/key}
{:else}
  <div class="pl-panel"><NewTable {...props} {server} /></div>
{/if}

<style>
  div {
    width: min(28rem, 100% - 1.5rem);
    margin: 1.5rem auto;
    padding: 1rem 1.25rem;
  }
</style>
