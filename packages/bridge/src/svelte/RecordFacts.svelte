<!-- @component A record's auction with its notes, and its deal's double-dummy table and par. -->
<script lang="ts">
  import { par, type BridgeRecord, type TrickTable } from '@cards/bridge';
  import { wasStopped } from '@parlour/core/worker';
  import { onDestroy } from 'svelte';
  import { callText, resultText, SEAT_NAMES, SEATS } from './notation.js';
  import { startSolver } from './solver.js';

  const { record }: { record: BridgeRecord } = $props();

  const STRAINS = ['C', 'D', 'H', 'S', 'NT'] as const;
  const solver = startSolver();
  onDestroy(() => solver.stop());
  let table = $state.raw<TrickTable>();
  let fault = $state('');
  $effect(() => {
    if (record.hands?.[0]!.length === 13)
      solver.call('solveTable', record.hands).then(
        (found) => (table = found),
        (error) => (fault = wasStopped(error) ? '' : error.message),
      );
  });

  const noted = $derived(record.auction.filter(({ note }) => note));
  const cells = $derived([...Array<undefined>(SEATS.indexOf(record.dealer)), ...record.auction]);
</script>

<p><b>{resultText(record)}</b><br />Dealer {SEAT_NAMES[record.dealer]}. Vulnerable: {record.vulnerable}.</p>
{#if record.auction.length > 0}
  <table aria-label="Auction">
    <thead>
      <tr>
        {#each SEATS as seat (seat)}<th scope="col">{SEAT_NAMES[seat]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each { length: Math.ceil(cells.length / 4) }, row}
        <tr>
          {#each cells.slice(4 * row, 4 * row + 4) as cell, column (column)}
            <td>
              {#if cell}{callText(cell.call)}{cell.isAlert ? '!' : ''}{#if cell.note}<sup>
                    {noted.indexOf(cell) + 1}
                  </sup>{/if}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ol>
    {#each noted as { note }, at (at)}<li>{note}</li>{/each}
  </ol>
{/if}
{#if table}
  <table>
    <caption>Tricks with best play</caption>
    <thead>
      <tr>
        <td></td>{#each STRAINS as strain (strain)}<th scope="col">{callText(strain)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each SEATS as seat (seat)}
        <tr>
          <th scope="row">{SEAT_NAMES[seat]}</th>{#each STRAINS as strain (strain)}<td>
              {table[seat][strain]}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>Par: {resultText(par(table, record.vulnerable, record.dealer))}</p>
{:else if record.hands?.[0]!.length === 13}<p>{fault || 'Solving…'}</p>{/if}

<style>
  p,
  ol {
    margin: 0.4rem 0;
  }
  ol,
  caption {
    color: var(--pl-muted);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  thead {
    border-bottom: 1px solid var(--pl-line);
  }
</style>
