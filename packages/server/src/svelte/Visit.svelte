<!-- @component One browser's stay at a table: the connection, and then the seats or the game. -->
<script lang="ts">
  import { createSeed, findGame, type ToolProps } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';
  import { joinTable, type OnlineTable } from '@parlour/server/client';
  import { onMount } from 'svelte';
  import Play from './Play.svelte';
  import Seats from './Seats.svelte';

  const { plugins, path, linkTo, shelf, announce, server }: ToolProps & { server: string } = $props();

  const REMARK_TIME = 4000;
  let now = $state.raw<Pick<OnlineTable, 'state' | 'isConnected'> & { table: OnlineTable }>();
  let failure = $state('');
  let remark = $state('');
  let dialog = $state<'seats' | 'rules'>();
  let showsScores = $state(false);
  const entry = $derived(now && findGame(plugins, now.state.game));
  const parts = $derived(entry && Promise.all([entry.logic(), entry.board()]));

  onMount(() => {
    const key = `token-${path.toLowerCase()}`;
    const token = shelf.get(key) ?? createSeed();
    const joining = joinTable(server, path, token).then(
      (table) => {
        shelf.set(key, token);
        const show = (): void => {
          now = { table, state: table.state, isConnected: table.isConnected };
          failure = table.ending?.message ?? '';
        };
        table.subscribe(show);
        show();
        return table;
      },
      (error) => void (failure = error.message),
    );
    return () => joining.then((table) => table?.close());
  });

  $effect(() => {
    if (!remark) return;
    const timer = setTimeout(() => (remark = ''), REMARK_TIME);
    return () => clearTimeout(timer);
  });

  const ask = (request: Promise<void>): Promise<unknown> =>
    request.then(
      () => (remark = ''),
      (error) => (remark = error.message),
    );
</script>

{#snippet seats()}
  <Seats table={now!.table} state={now!.state} link={linkTo(path)} {shelf} {ask} />
{/snippet}

{#if failure || (now && !entry)}
  <div class="pl-panel" role="alert">
    <p class="pl-error">{failure || `This site has no game '${now?.state.game}'`}</p>
    <a href={linkTo('')}>Make a new table</a>
  </div>
{:else if now && entry}
  {const { state, table, isConnected } = $derived(now)}
  {const isStoodInFor = $derived(state.seat !== 'spectator' && state.occupants[state.seat]!.isAway)}
  <div class="visit" data-position={state.position}>
    {#if state.status === 'waiting'}
      <div>
        <div class="pl-panel">
          <h2>{entry.title}</h2>
          {@render seats()}
        </div>
      </div>
    {:else}
      {#await parts!}
        <div class="pl-felt"></div>
      {:then [game, board]}
        <Play
          {entry}
          {game}
          {shelf}
          {announce}
          board={board.default}
          match={table.match}
          mayPlayAgain={state.mayArrange}
          remark={(message) => (remark = message)}
          bind:showsScores
        />
      {:catch error}
        <p role="alert">{entry.title} could not be loaded: {error.message}</p>
      {/await}
    {/if}
    <div class="bar">
      <span role="status" class={{ 'pl-error': remark || !isConnected }}>
        {#if !isConnected}Connection lost. Trying again…
        {:else if remark}{remark}
        {:else if state.status === 'waiting'}The game starts when every seat is filled.
        {:else if isStoodInFor}A bot is playing for you.
        {:else if state.seat === 'spectator'}You are watching.
        {:else if state.actors.includes(state.seat)}Your turn.
        {:else if state.actors.length > 0}Waiting for {state.actors
            .map((seat) => state.occupants[seat]!.name)
            .join(', ')}.{/if}
      </span>
      {#if isStoodInFor}<button class="pl-button primary" onclick={() => ask(table.comeBack())}>
          I’m back
        </button>{/if}
      {#if state.status === 'over' && entry.showsOutcome && state.mayArrange}
        <button class="pl-button primary" onclick={() => ask(table.playAgain())}>Play again</button>
      {/if}
      {#if state.status !== 'waiting'}<button class="pl-button quiet" onclick={() => (showsScores = true)}>
          {state.standings ? 'Scores' : 'Log'}
        </button><button class="pl-button quiet" onclick={() => (dialog = 'seats')}> Seats </button>{/if}
      <button class="pl-button quiet" onclick={() => (dialog = 'rules')}>Rules</button>
    </div>
  </div>
  {#if dialog === 'seats'}
    <Dialog title="Seats" onclose={() => (dialog = undefined)}>{@render seats()}</Dialog>
  {:else if dialog === 'rules'}
    <Dialog title="How to play" onclose={() => (dialog = undefined)}>
      {#each entry.rules as paragraph, index (index)}<p>{paragraph}</p>{/each}
    </Dialog>
  {/if}
{/if}

<style>
  .visit {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .visit > :global(:first-child) {
    overflow: auto;
  }
  .pl-panel {
    width: min(28rem, 100% - 1.5rem);
    margin: 1.5rem auto;
    padding: 1rem 1.25rem;
  }
  h2 {
    margin: 0 0 0.6rem;
    font: 700 1.35rem var(--pl-font-display);
  }
  .bar {
    display: flex;
    align-items: center;
    padding: 2px 0.3rem 2px 0.8rem;
    border-top: 1px solid var(--pl-line);
  }
  .bar .quiet {
    padding: 0 0.55em;
  }
  span {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    font-size: 0.9rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
