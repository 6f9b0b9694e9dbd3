<!-- @component A bar for each player's equity. The paler end is the part that comes from split pots. -->
<script lang="ts">
  import type { Equity } from '@cards/poker';
  import { percent } from './wording.js';

  interface Props {
    /** What `equity` gave. */
    result: Equity;
    /** What to call each player. */
    labels: readonly string[];
  }
  const { result, labels }: Props = $props();
</script>

<ol aria-label="Equity">
  {#each result.equities as share, player (player)}
    <li style:--hue={(150 + 137 * player) % 360}>
      <span class="label">{labels[player]}</span>
      <span class="detail">
        {#if result.highs && result.lows}
          scoop {percent(result.wins[player]!)} · high {percent(result.highs[player]!)} · low {percent(
            result.lows[player]!,
          )}
        {:else}
          win {percent(result.wins[player]!, 2)} · tie {percent(result.ties[player]!, 2)}
        {/if}
      </span>
      <span class="bar" aria-hidden="true">
        <i style:width={percent(result.wins[player]!, 2)}></i><i
          class="split"
          style:width={percent(share - result.wins[player]!, 2)}
        ></i>
      </span>
      <b>
        {percent(share, 2)}{#if !result.exact}<small>
            &nbsp;±{(100 * result.errors[player]!).toFixed(2)}
          </small>{/if}
      </b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
    font-variant-numeric: tabular-nums;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 7em;
    column-gap: 10px;
    align-items: center;
  }
  .label {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .detail {
    grid-column: 2 / 4;
    color: var(--pl-muted);
    font-size: 0.82em;
    text-align: right;
  }
  .bar {
    display: flex;
    grid-column: 1 / 3;
    height: 16px;
    overflow: hidden;
    background: var(--pl-sunken);
    border-radius: 5px;
  }
  i {
    background: oklch(0.62 0.14 var(--hue));
    transition: width 250ms;
  }
  .split {
    opacity: 0.45;
  }
  b {
    text-align: right;
    white-space: nowrap;
  }
  small {
    font-weight: 400;
  }
  @media (prefers-reduced-motion: reduce) {
    i {
      transition: none;
    }
  }
</style>
