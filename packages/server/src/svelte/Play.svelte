<!-- @component A game's own board, fed from the server in place of a match. -->
<script lang="ts">
  import type { BoardProps, GameEntry, Shelf } from '@parlour/core';
  import { Ending } from '@parlour/core/svelte';
  import type { OnlineTable, TableState } from '@parlour/server/client';
  import type { Component } from 'svelte';

  interface Props {
    entry: GameEntry;
    table: OnlineTable;
    state: TableState;
    shelf: Shelf;
    announce: (message: string) => void;
    ask: (request: Promise<void>) => Promise<unknown>;
  }
  const { entry, table, state: now, shelf, announce, ask }: Props = $props();

  const board = $derived(entry.board());
  const players = $derived(now.occupants.map(({ name }) => name));
  const boardShelf = $derived<Shelf>({
    get: (key) => shelf.get(`${entry.id}:${key}`),
    set: (key, text) => shelf.set(`${entry.id}:${key}`, text),
    remove: (key) => shelf.remove(`${entry.id}:${key}`),
  });
  // A guest who comes or goes sends the same view again, which a board must not take for a move.
  const viewText = $derived(JSON.stringify(now.view));
  const view = $derived(JSON.parse(viewText));
  let unanswered = $state(0);
  let isEndingHeld = $state(false);

  function play(move: unknown): boolean {
    unanswered++;
    void ask(table.play($state.snapshot(move))).then(() => unanswered--);
    return true;
  }
</script>

<div class="pl-felt">
  {#await board then module}
    {const Board = $derived(module.default as Component<BoardProps>)}
    {#key `${now.round} ${now.seat}`}
      <Board
        {view}
        seat={now.seat}
        moves={unanswered > 0 ? [] : now.moves}
        actors={now.actors}
        outcome={now.outcome}
        options={now.options}
        paused={false}
        shelf={boardShelf}
        holdEnding={(isHeld) => (isEndingHeld = isHeld)}
        {players}
        {play}
        {announce}
      />
    {/key}
  {:catch error}
    <p role="alert">{entry.title} could not be loaded: {error.message}</p>
  {/await}
  {#if now.outcome && !isEndingHeld}
    <Ending outcome={now.outcome} seat={now.seat} {players}>
      {#if now.mayArrange}<button class="pl-button primary" onclick={() => ask(table.playAgain())}>
          Play again
        </button>{/if}
    </Ending>
  {/if}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    isolation: isolate;
  }
</style>
