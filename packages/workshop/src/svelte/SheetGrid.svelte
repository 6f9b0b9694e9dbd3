<!-- @component The cells of a sheet, to be edited. A long sheet is shown a page at a time. -->
<script lang="ts">
  import type { Grid } from '@cards/workshop';

  interface Props {
    grid: Grid;
    /** The rows that have mistakes, counted from 1. */
    faulty: ReadonlySet<number | undefined>;
    onchange: (rows: Grid['rows']) => void;
  }
  const { grid, faulty, onchange }: Props = $props();

  const PAGE = 60;
  const MOST_COLUMNS = 40;
  let wanted = $state(0);
  const isEmpty = (row: Grid['rows'][number] | undefined): boolean => !row?.some((cell) => cell !== '');
  // There is always one empty row and one empty column to type in.
  const height = $derived(grid.rows.findLastIndex((row) => !isEmpty(row)) + 2);
  const width = $derived(
    Math.min(
      MOST_COLUMNS,
      grid.rows.reduce(
        (most, row) =>
          Math.max(
            most,
            row.findLastIndex((cell) => cell !== ''),
          ),
        0,
      ) + 2,
    ),
  );
  const first = $derived(Math.min(wanted, Math.floor((height - 1) / PAGE)) * PAGE);
  const letterOf = (column: number): string =>
    (column < 26 ? '' : 'A') + String.fromCharCode(65 + (column % 26));

  function write(row: number, column: number, text: string): void {
    const rows = Array.from({ length: Math.max(grid.rows.length, row + 1) }, (_, at) => grid.rows[at] ?? []);
    const cells = Array.from(
      { length: Math.max(rows[row]!.length, column + 1) },
      (_, at) => rows[row]![at] ?? '',
    );
    onchange(rows.with(row, cells.with(column, text)));
  }
</script>

<div class="cells">
  <table>
    <tbody>
      {#each { length: Math.min(PAGE, height - first) }, at (at)}
        {const row = $derived(first + at)}
        <tr class={{ faulty: faulty.has(row + 1) }}>
          <th scope="row">{row + 1}</th>
          {#each { length: width }, column (column)}
            {const text = $derived(String(grid.rows[row]?.[column] ?? ''))}
            <td>
              <span aria-hidden="true">{text}&nbsp;</span>
              <textarea
                rows="1"
                aria-label="{letterOf(column)}{row + 1}"
                spellcheck="false"
                bind:value={() => text, (typed) => write(row, column, typed)}></textarea>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if height > PAGE}
    <p>
      <button class="pl-button" disabled={first === 0} onclick={() => (wanted = first / PAGE - 1)}>
        Earlier rows
      </button>
      <button class="pl-button" disabled={first + PAGE >= height} onclick={() => (wanted = first / PAGE + 1)}>
        Later rows
      </button>
    </p>
  {/if}
</div>

<style>
  .cells {
    min-height: 0;
    padding: 0 8px 8px;
    overflow: auto;
    font-size: 0.85rem;
  }
  table {
    border-collapse: collapse;
  }
  th {
    padding-right: 6px;
    color: var(--pl-muted);
    font-weight: 400;
    text-align: right;
  }
  td {
    position: relative;
    border: 1px solid var(--pl-line);
    padding: 0;
    background: var(--pl-surface);
  }
  /* The unseen copy of the text gives the cell its size. */
  span,
  textarea {
    padding: 7px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  span {
    display: block;
    width: max-content;
    min-width: 3rem;
    max-width: 17rem;
    visibility: hidden;
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    overflow: hidden;
    color: inherit;
    background: none;
    font: inherit;
    resize: none;
    outline-offset: -2px;
  }
  .faulty th {
    color: var(--pl-danger);
    font-weight: 700;
  }
  .faulty td {
    background: color-mix(in srgb, var(--pl-danger) 12%, var(--pl-surface));
  }
</style>
