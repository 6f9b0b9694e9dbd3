<!-- @component One browser's connection to a table. It keeps trying until the server answers. -->
<script lang="ts">
  import { tableIdIn } from '@parlour/client/internal';
  import { findGame, type ToolProps } from '@parlour/core';
  import { createSeed } from '@parlour/core/internal';
  import { joinTable, Refusal, type OnlineTable } from '@parlour/client';
  import { onMount } from 'svelte';
  import TableScreen from './TableScreen.svelte';

  const { plugins, path, linkTo, shelf, announce, server }: ToolProps & { server: string } = $props();

  const RETRY_GAP = 2000;
  let now = $state.raw<Pick<OnlineTable, 'state' | 'chat' | 'isConnected'> & { table: OnlineTable }>();
  let addresses = $state.raw<string[]>();
  let failure = $state('');
  let isRetrying = $state(false);
  let hasLeft = false;
  const entry = $derived(now && findGame(plugins, now.state.game));

  async function join(): Promise<void> {
    const key = `token-${tableIdIn(path)}`;
    const token = shelf.get(key) ?? createSeed();
    try {
      if (/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname))
        addresses = await (await fetch(`${server}/invitations`)).json();
      const table = await joinTable(server, path, token);
      if (hasLeft) return table.close();
      shelf.set(key, token);
      const show = (): void => {
        now = { table, state: table.state, chat: table.chat, isConnected: table.isConnected };
        failure = table.ending?.message ?? '';
      };
      table.subscribe(show);
      show();
    } catch (error) {
      if (error instanceof Refusal) return void (failure = error.message);
      isRetrying = true;
      setTimeout(() => hasLeft || join(), RETRY_GAP);
    }
  }

  onMount(() => {
    void join();
    return () => {
      hasLeft = true;
      now?.table.close();
    };
  });
</script>

{#if failure || (now && !entry)}
  <div class="pl-panel" role="alert">
    <p class="pl-error">{failure || `This site has no game '${now?.state.game}'`}</p>
    <a href={linkTo('')}>Make a new table</a>
  </div>
{:else if now && entry}
  <TableScreen {...now} {entry} {addresses} {shelf} {announce} link={linkTo(now.table.id)} />
{:else if isRetrying}
  <div class="pl-panel" role="status">The server does not answer. Trying again…</div>
{/if}

<style>
  div {
    width: min(28rem, 100% - 1.5rem);
    margin: 1.5rem auto;
    padding: 1rem 1.25rem;
  }
</style>
