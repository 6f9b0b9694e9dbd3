<!-- @component A video poker pay table, with the column of the bet lit and the line that was made. It fills its parent. -->
<script lang="ts">
  import type { PayLine, PayTable } from '@cards/poker/video';
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    table: PayTable;
    coins: number;
    made?: PayLine;
  }
  const { table, coins, made }: Props = $props();
  const say = useSay();
</script>

<div>
  <table
    aria-label={say('{machine:words} pays, for each size of bet', { machine: table.name })}
    style:--lines={table.lines.length}
  >
    <tbody>
      {#each table.lines as line, row (row)}
        <tr class={{ made: line.name === made?.name }}>
          <th scope="row">{say(line.name)}</th>
          {#each line.pays as pay, column (column)}<td class={{ bet: column === coins - 1 }}>{pay}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    height: 100%;
    container-type: size;
  }
  table {
    width: 100%;
    height: 100%;
    color: #ffe94d;
    background: #070c3f;
    border: 2px solid #ffe94d;
    border-collapse: collapse;
    font: 700 clamp(8px, min(3.3cqw, 76cqh / var(--lines)), 19px) / 1.1 var(--pl-font);
    font-variant-numeric: tabular-nums;
    text-transform: uppercase;
  }
  th,
  td {
    padding: 0 0.3em;
    text-align: left;
    white-space: nowrap;
  }
  td {
    width: 11%;
    border-left: 1px solid #ffe94d;
    text-align: right;
  }
  .bet {
    background: #b00f1a;
  }
  .made > * {
    color: #070c3f;
    background: #ffe94d;
  }
  .made > .bet {
    background: #fff;
  }
</style>
