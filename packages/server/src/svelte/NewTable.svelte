<!-- @component The form that makes a table, or finds one for a quick match. -->
<script lang="ts">
  import type { ToolProps, Words } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { SetupFields } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import { createTable, quickMatch, type OnlineTable, type TableSettings } from '@parlour/client';
  import { MAX_NAME_LENGTH, wordsOf } from '@parlour/client/internal';
  import Settings from './Settings.svelte';
  import { remember } from './visits.js';

  const { plugins, linkTo, shelf, server }: ToolProps & { server: string } = $props();

  const games = $derived(
    plugins.flatMap((plugin) => plugin.games ?? []).filter(({ seats }) => (seats?.max ?? 1) > 1),
  );
  let id = $derived(games.find((game) => game.id === shelf.get('game'))?.id ?? games[0]?.id);
  const entry = $derived(games.find((game) => game.id === id));
  let seats = $derived(entry && Math.max(2, entry.seats!.default));
  let options = $derived({ ...entry?.defaults });
  let isBusy = $state(false);
  let fault = $state.raw<Words>('');
  let settings = $state.raw<TableSettings>({ clock: 'relaxed', isListed: false });
  let name = $derived(shelf.get('name') ?? '');
  const say = useSay();

  async function goTo(event: SubmitEvent, find: () => Promise<OnlineTable>): Promise<void> {
    event.preventDefault();
    isBusy = true;
    try {
      const table = await find();
      table.close();
      shelf.set('game', id!);
      shelf.set('name', name);
      remember(shelf, table);
      location.href = linkTo(table.id);
    } catch (error) {
      fault = wordsOf(error);
    }
    isBusy = false;
  }
</script>

{#if entry}
  <form
    onsubmit={(event) => goTo(event, () => createTable(server, { game: id!, seats, options, ...settings }))}
  >
    <label>
      {say('Game')}
      <select class="pl-input" bind:value={id}>
        {#each games as game (game.id)}<option value={game.id}>{say(titleOf(game))}</option>{/each}
      </select>
    </label>
    {#await entry.logic() then game}
      <SetupFields game={{ options: game.options, seats: entry.seats! }} bind:seats bind:options />
    {:catch error}
      <div class="pl-error" role="alert">
        {say('{title} could not be loaded: {reason}', { title: say(entry.title), reason: error.message })}
      </div>
    {/await}
    <Settings {...settings} onchange={(change) => (settings = { ...settings, ...change })} />
    <button class="pl-button primary" disabled={isBusy}>{say('Make a table')}</button>
  </form>
  <form class="quick" onsubmit={(event) => goTo(event, () => quickMatch(server, id!, name))}>
    <label>
      {say('Or meet somebody new as')}
      <input
        class="pl-input"
        required
        maxlength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        bind:value={name}
      />
    </label>
    <button class="pl-button" disabled={isBusy}>{say('Quick match')}</button>
  </form>
  {#if fault}<p class="pl-error" role="alert">{say(fault)}</p>{/if}
{:else}
  <p>{say('None of the games here seats more than one.')}</p>
{/if}

<style>
  form {
    display: grid;
    gap: 0.65rem;
  }
  .quick {
    margin-top: 0.9rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--pl-line);
  }
  input {
    min-width: 0;
  }
  label {
    display: grid;
    grid-template-columns: 1fr 48%;
    align-items: center;
  }
</style>
