<!-- @component The arithmetic of a hand or a deal, line by line. The cards of each line are lit in turn. -->
<script lang="ts">
  import type { Card } from '@cards/deck';
  import type { Say } from '@parlour/core';
  import type { Line } from './scenes.svelte.js';
  import { colourOfSide } from './team-colours.js';

  interface Props {
    title: string;
    lines: readonly Line[];
    /** Left out before the deal is scored. */
    sides?: readonly { seats: readonly number[]; points: number }[] | undefined;
    totals: readonly number[];
    target: number | undefined;
    players: readonly string[];
    say: Say;
    onlight: (cards: readonly Card[] | undefined) => void;
  }
  const { title, lines, sides, totals, target, players, say, onlight }: Props = $props();

  const LIT_TIME = 1100;
  const lightable = $derived(lines.filter(({ highlight }) => highlight?.length));
  let turn = $state(0);
  let isChosen = $state(false);
  const lit = $derived(lightable[turn % lightable.length]);
  $effect(() => {
    if (isChosen || lightable.length < 2) return;
    const timer = setInterval(() => turn++, LIT_TIME);
    return () => clearInterval(timer);
  });
  $effect(() => {
    onlight(lit?.highlight);
    return () => onlight(undefined);
  });
  const signed = (count: number): string =>
    count > 0 ? say('board.gain', { count }) : String(count).replace('-', '−');
  const colourOf = (seat: number | undefined): string | undefined =>
    seat === undefined ? undefined : colourOfSide(seat % totals.length, totals.length, players.length);
</script>

{#snippet words(line: Line)}
  <span>{say({ ...line })}</span>
  {#if typeof line.points === 'number'}<b>{signed(line.points)}</b>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="pl-panel" aria-label={title} tabindex="0" data-reckoning>
  <h2>{title}</h2>
  <ul class={{ brief: !sides }}>
    {#each lines as line, place (place)}
      <li style:border-color={colourOf(line.seat)}>
        {#if line.highlight?.length}
          <button
            class="line"
            aria-current={line === lit}
            onclick={() => ([turn, isChosen] = [lightable.indexOf(line), true])}
          >
            {@render words(line)}
          </button>
        {:else}<div class="line">{@render words(line)}</div>{/if}
      </li>
    {/each}
  </ul>
  {#if sides}
    <table>
      <thead>
        <tr>
          <td>{target === undefined ? '' : say('board.to-reach', { count: target })}</td>
          <th scope="col">{say('board.this-deal')}</th>
          <th scope="col">{say('board.total')}</th>
        </tr>
      </thead>
      <tbody>
        {#each sides as { seats, points }, side (side)}
          <tr>
            <th scope="row" style:border-color={colourOf(side)}>
              {say('board.side', { names: seats.map((seat) => players[seat]) })}
            </th>
            <td>{signed(points)}</td>
            <td><b>{String(totals[side]).replace('-', '−')}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    max-height: 100%;
    padding: 0.45rem 0.6rem;
    overflow: auto;
    box-shadow: var(--pl-shadow);
    font-size: var(--reckoning-size, 0.92rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }
  h2 {
    margin: 0 0 0.2rem;
    font: 700 1.1em var(--pl-font-display);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .brief {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
  }
  li,
  tbody th {
    border-inline-start: 4px solid transparent;
  }
  .line {
    display: flex;
    gap: 0.8em;
    justify-content: space-between;
    width: 100%;
    padding: 0.15em 0.3em;
    color: inherit;
    background: none;
    border: 0;
    border-radius: 5px;
    font: inherit;
    text-align: start;
  }
  button.line {
    min-height: 24px;
    align-items: center;
    cursor: pointer;
  }
  .line[aria-current='true'] {
    color: #2a2005;
    background: var(--pl-gold);
  }
  table {
    width: 100%;
    margin-top: 0.25rem;
    border-top: 1px solid var(--pl-line);
    border-spacing: 0 1px;
  }
  th,
  td {
    padding: 0.1em 0.3em;
    text-align: end;
  }
  thead :is(th, td) {
    color: var(--pl-muted);
    font-size: 0.88em;
    font-weight: 500;
  }
  tr > :first-child {
    text-align: start;
  }
</style>
