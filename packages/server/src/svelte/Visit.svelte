<!-- @component One browser's connection to a table. It keeps trying until the server answers. -->
<script lang="ts">
  import { tableIdIn, WordedError, wordsOf } from '@parlour/client/internal';
  import { findGame, type ToolProps, type Words } from '@parlour/core';
  import { createSeed } from '@parlour/core/internal';
  import { joinTable, myTables, Refusal, type OnlineTable } from '@parlour/client';
  import { useSay } from '@parlour/core/internal/svelte';
  import { onMount } from 'svelte';
  import TableScreen from './TableScreen.svelte';
  import { keepToken, remember, tokenFor, tokenInLink } from './visits.js';

  const { plugins, path, linkTo, shelf, announce, server }: ToolProps & { server: string } = $props();

  const RETRY_GAP = 2000;
  let now = $state.raw<
    Pick<OnlineTable, 'state' | 'chat' | 'isConnected' | 'outage'> & { table: OnlineTable }
  >();
  let addresses = $state.raw<string[]>();
  const say = useSay();
  let failure = $state.raw<Words>('');
  let delay = $state.raw<Words>('');
  let hasLeft = false;
  const entry = $derived(now && findGame(plugins, now.state.game));

  async function join(): Promise<void> {
    const id = tableIdIn(path);
    const [own, carried] = [tokenFor(shelf, id), tokenInLink(path)];
    const token = carried ?? own ?? createSeed();
    try {
      if (/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname))
        addresses = await (await fetch(`${server}/invitations`)).json();
      // A browser that has another seat here keeps that one, and has the carried seat for this visit alone.
      const isBorrowed =
        own !== undefined &&
        own !== token &&
        (await myTables(server, [{ id: id!, token: own }]))[0]?.seat !== undefined;
      const table = await joinTable(server, path, token);
      if (hasLeft) return table.close();
      if (!isBorrowed) keepToken(shelf, table);
      // Or the player might copy it from the address bar, and send a friend their own seat.
      if (carried) history.replaceState(null, '', linkTo(table.id));
      let isRemembered = isBorrowed;
      const show = (): void => {
        now = {
          table,
          state: table.state,
          chat: table.chat,
          isConnected: table.isConnected,
          outage: table.outage,
        };
        failure = table.ending ? wordsOf(table.ending) : '';
        if (isRemembered || (table.state.seat === 'spectator' && table.state.keptSeat === undefined)) return;
        remember(shelf, table);
        isRemembered = true;
      };
      table.subscribe(show);
      show();
    } catch (error) {
      if (error instanceof Refusal) return void (failure = error.words);
      const isExplained = error instanceof WordedError && error.cause === undefined;
      delay = isExplained ? error.words : 'The server does not answer. Trying again…';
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
    <p class="pl-error">{say(failure || "This site has no game '{game}'", { game: now?.state.game })}</p>
    <a href={linkTo('')}>{say('Make a new table')}</a>
  </div>
{:else if now && entry}
  <TableScreen {...now} {entry} {addresses} {shelf} {announce} {linkTo} />
{:else if delay}
  <div class="pl-panel" role="status">{say(delay)}</div>
{/if}

<style>
  div {
    width: min(28rem, 100% - 1.5rem);
    margin: 1.5rem auto;
    padding: 1rem 1.25rem;
  }
</style>
