<!-- @component An auction as a table, with a column for each seat. A call can be tapped for its meaning. -->
<script lang="ts">
  import type { Auction } from '@cards/flow';
  import type { Say } from '@parlour/core';
  import Suited from './Suited.svelte';

  interface Props {
    calls: Auction['calls'];
    players: readonly string[];
    /** The seat of the first column. */
    first: number;
    /** The place of the call whose meaning is on show. */
    chosen: number | undefined;
    onchoose: (at: number) => void;
    say: Say;
  }
  const { calls, players, first, chosen, onchoose, say }: Props = $props();

  const seats = $derived(players.map((_, column) => (first + column) % players.length));
  const rows = $derived.by(() => {
    const all: (number | undefined)[][] = [];
    calls.forEach(({ seat }, at) => {
      const column = seats.indexOf(seat);
      if (column < (all.at(-1)?.length ?? Infinity)) all.push([]);
      all.at(-1)![column] = at;
    });
    return all;
  });
  let sheet: HTMLElement;
  $effect(() => {
    void rows.length;
    sheet.scrollTop = sheet.scrollHeight;
  });
</script>

<div class="pl-panel" bind:this={sheet} data-auction>
  <table aria-label={say('board.auction')}>
    <thead>
      <tr>
        {#each seats as seat (seat)}<th scope="col"><bdi>{players[seat]}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (place)}
        <tr>
          {#each seats.keys() as column (column)}
            {const at = $derived(row[column])}
            <td>
              {#if at !== undefined}
                {const label = $derived(say(calls[at]!.label))}
                <button
                  class={{ long: label.length > 4 }}
                  aria-pressed={at === chosen}
                  onclick={() => onchoose(at)}
                >
                  <Suited text={label} />
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    width: 100%;
    max-height: 100%;
    padding: 0 2px 2px;
    overflow: auto;
    pointer-events: auto;
    scrollbar-width: thin;
  }
  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
  }
  th {
    position: sticky;
    top: 0;
    overflow: hidden;
    color: var(--pl-muted);
    background: var(--pl-surface);
    font-size: 0.75rem;
    line-height: 1.7;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  td {
    padding: 0;
  }
  button {
    width: 100%;
    min-height: 26px;
    padding: 0;
    overflow-wrap: anywhere;
    hyphens: auto;
    color: #1a1a20;
    background: #fffefa;
    border: 1px solid #0003;
    border-radius: 5px;
    font: 600 clamp(0.74rem, 2cqw, 1rem) / 1 var(--pl-font);
    cursor: pointer;
  }
  [aria-pressed='true'] {
    background: #ffe9a3;
  }
  .long {
    font-size: clamp(0.56rem, 1.7cqw, 1rem);
    letter-spacing: -0.04em;
  }
</style>
