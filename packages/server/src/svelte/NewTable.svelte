<script lang="ts">
  import type { ToolProps } from '@parlour/core';
  import { SetupFields } from '@parlour/core/svelte';
  import { createTable } from '@parlour/client';

  const { plugins, linkTo, shelf, server }: ToolProps & { server: string } = $props();

  const games = $derived(
    plugins.flatMap((plugin) => plugin.games ?? []).filter(({ seats }) => (seats?.max ?? 1) > 1),
  );
  let id = $derived(games.find((game) => game.id === shelf.get('game'))?.id ?? games[0]?.id);
  const entry = $derived(games.find((game) => game.id === id));
  let seats = $derived(entry && Math.max(2, entry.seats!.default));
  let options = $derived({ ...entry?.defaults });
  let isBusy = $state(false);
  let fault = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isBusy = true;
    try {
      const table = await createTable(server, { game: id!, seats, options });
      table.close();
      shelf.set('game', id!);
      shelf.set(`token-${table.id}`, table.token);
      location.href = linkTo(table.id);
    } catch (error) {
      fault = (error as Error).message;
    }
    isBusy = false;
  }
</script>

{#if entry}
  <form {onsubmit}>
    <label>
      Game
      <select class="pl-input" bind:value={id}>
        {#each games as game (game.id)}<option value={game.id}>{game.title}</option>{/each}
      </select>
    </label>
    {#await entry.logic() then game}
      <SetupFields game={{ options: game.options, seats: entry.seats! }} bind:seats bind:options />
    {:catch error}
      <div class="pl-error" role="alert">{entry.title} could not be loaded: {error.message}</div>
    {/await}
    {#if fault}<div class="pl-error" role="alert">{fault}</div>{/if}
    <button class="pl-button primary" disabled={isBusy}>Make a table</button>
  </form>
{:else}
  <p>None of the games here seats more than one.</p>
{/if}

<style>
  form {
    display: grid;
    gap: 0.65rem;
  }
  label {
    display: grid;
    grid-template-columns: 1fr 48%;
    align-items: center;
  }
</style>
