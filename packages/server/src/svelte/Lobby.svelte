<!-- @component Where a game is found: one's own tables, the listed ones, a quick match, or a new table. -->
<script lang="ts">
  import { myTables, openTables, type TableSummary } from '@parlour/client';
  import { wordsOf } from '@parlour/client/internal';
  import { findGame, type ToolProps, type Words } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { onMount } from 'svelte';
  import NewTable from './NewTable.svelte';
  import NotifyToggle from './NotifyToggle.svelte';
  import TableList from './TableList.svelte';
  import TurnAlert from './TurnAlert.svelte';
  import { forget, visitsIn } from './visits.js';

  const props: ToolProps & { server: string } = $props();
  const { plugins, linkTo, shelf, server } = $derived(props);

  const POLL_GAP = 4000;
  const say = useSay();
  let mine = $state.raw<TableSummary[]>([]);
  let listed = $state.raw<TableSummary[]>();
  let fault = $state.raw<Words>('');
  const open = $derived(listed?.filter(({ id }) => !mine.some((one) => one.id === id)));
  const waiting = $derived(
    Object.fromEntries(
      mine
        .filter((one) => one.waitsForMe)
        .map(({ id, game }) => [id, say(titleOf(findGame(plugins, game) ?? { id: game, title: game }))]),
    ),
  );

  async function refresh(): Promise<void> {
    try {
      [mine, listed] = await Promise.all([myTables(server, visitsIn(shelf)), openTables(server)]);
      fault = '';
    } catch (error) {
      fault = wordsOf(error);
    }
  }

  function hide(id: string): void {
    forget(shelf, [id]);
    mine = mine.filter((one) => one.id !== id);
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, POLL_GAP);
    return () => clearInterval(timer);
  });
</script>

<TurnAlert {waiting} {shelf} {linkTo} />
<div class="lobby">
  {#if mine.length > 0}
    <section class="pl-panel">
      <h2>{say('My tables')}</h2>
      <TableList title={say('My tables')} tables={mine} {plugins} {linkTo} onforget={hide} />
      <NotifyToggle {shelf} />
    </section>
  {/if}
  <section class="pl-panel">
    <h2>{say('Open tables')}</h2>
    {#if fault}
      <p class="pl-error" role="status">{say(fault)}</p>
    {:else if open?.length}
      <TableList title={say('Open tables')} tables={open} {plugins} {linkTo} />
    {:else}
      <p>{say(open ? 'Nobody is waiting for players just now.' : 'Looking…')}</p>
    {/if}
  </section>
  <section class="pl-panel">
    <h2>{say('New table')}</h2>
    <NewTable {...props} />
  </section>
</div>

<style>
  .lobby {
    display: grid;
    grid-template-columns: repeat(auto-fit, min(24rem, 100%));
    gap: 0.8rem;
    align-items: start;
    justify-content: center;
    padding: 0.8rem 0.75rem;
  }
  section {
    padding: 0.9rem 1.1rem;
  }
  h2 {
    margin: 0 0 0.5rem;
    font: 700 1.2rem var(--pl-font-display);
  }
  p {
    margin: 0;
  }
  p:not(.pl-error) {
    color: var(--pl-muted);
  }
</style>
