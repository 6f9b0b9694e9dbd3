<!-- @component Each player's statistics, and a graph of the one who is chosen. -->
<script lang="ts">
  import type { GraphPoint, PlayerStats } from '@cards/poker/history';
  import ResultsGraph from './ResultsGraph.svelte';
  import { chipText, percent } from './wording.js';

  interface Props {
    players: readonly PlayerStats[];
    graph: (player: PlayerStats) => Promise<GraphPoint[]>;
  }
  const { players, graph }: Props = $props();

  const PAGE = 100;
  const keyOf = ({ player, currency }: PlayerStats): string => `${player}, in ${currency}`;
  let query = $state('');
  let shown = $state(PAGE);
  let wanted = $state('');
  let points = $state.raw<GraphPoint[]>([]);
  const found = $derived(
    players.filter(({ player }) => player.toLowerCase().includes(query.trim().toLowerCase())),
  );
  const chosen = $derived(found.find((row) => keyOf(row) === wanted) ?? found[0]);
  $effect(() => {
    if (chosen)
      graph(chosen).then(
        (answer) => (points = answer),
        () => {},
      );
  });
</script>

<div class="players">
  <div class="graph">
    {#if chosen}<ResultsGraph {points} title={keyOf(chosen)} />{:else}<p>No player to show.</p>{/if}
  </div>
  <input
    class="pl-input"
    type="search"
    aria-label="Find a player"
    placeholder="Find a player"
    bind:value={query}
  />
  <div class="rows">
    <table aria-label="Players">
      <thead>
        <tr>
          {#each ['Player', 'Hands', 'Net', 'bb/100', 'VPIP', 'PFR', 'All-in EV'] as heading (heading)}<th
              scope="col"
            >
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each found.slice(0, shown) as row (keyOf(row))}
          <tr class={{ chosen: row === chosen }}>
            <th scope="row">
              <button aria-pressed={row === chosen} onclick={() => (wanted = keyOf(row))}>
                {row.player}
              </button>
            </th>
            <td>{chipText(row.hands)}</td>
            <td>{chipText(row.net)} <small>{row.currency}</small></td>
            <td>{row.bb100.toFixed(1)}</td>
            <td>{percent(row.vpip, 0)}</td>
            <td>{percent(row.pfr, 0)}</td>
            <td>{chipText(row.allInEv)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if found.length > shown}
      <button class="pl-button" onclick={() => (shown += PAGE)}>Show more of {chipText(found.length)}</button>
    {/if}
  </div>
</div>

<style>
  .players {
    display: grid;
    grid-template: minmax(130px, 2fr) auto minmax(110px, 3fr) / minmax(0, 1fr);
    gap: 6px;
    box-sizing: border-box;
    width: 100%;
    max-width: 900px;
    height: 100%;
    margin: auto;
    padding: 4px 10px;
    overflow-y: auto;
  }
  .rows {
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: clamp(0.75rem, 3vw, 0.95rem);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0 0.4em;
    border-bottom: 1px solid var(--pl-line);
  }
  th:first-child {
    text-align: left;
  }
  th button {
    display: block;
    width: 100%;
    max-width: 24vw;
    min-height: 32px;
    padding: 0;
    overflow: hidden;
    color: inherit;
    background: none;
    border: 0;
    font: inherit;
    text-align: left;
    text-decoration: underline;
    text-overflow: ellipsis;
    cursor: pointer;
  }
  .chosen {
    background: var(--pl-sunken);
  }
</style>
