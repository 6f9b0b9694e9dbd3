<!-- @component A list of any number of hands, with a search. Only the rows in sight are fetched and drawn. -->
<script lang="ts">
  import type { Listed } from './hand-library.js';
  import { chipText } from './wording.js';

  interface Props {
    search: (query: string, from: number, count: number) => Promise<{ total: number; rows: Listed[] }>;
    /** Changes whenever the hands do. */
    version?: unknown;
    chosen?: number;
    onchoose?: (index: number) => void;
  }
  const { search, version, chosen, onchoose }: Props = $props();

  const [ROW, SPARE] = [54, 6];
  /** Browsers can't scroll much further than this, so a longer list moves more than a pixel for each. */
  const TALLEST = 8_000_000;
  const NOTES = { played: '', warning: 'has a warning', unfinished: 'unfinished', error: 'has an error' };

  let query = $state('');
  let scroller: HTMLElement;
  let scrolled = $state(0);
  let height = $state(0);
  let found = $state.raw({ total: 0, rows: [] as Listed[], from: 0 });
  const tall = $derived(Math.min(TALLEST, ROW * found.total));
  const skipped = $derived(tall > height ? (scrolled * (ROW * found.total - tall)) / (tall - height) : 0);
  const from = $derived(Math.max(0, Math.floor((scrolled + skipped) / ROW) - SPARE));

  $effect(() => {
    void version;
    const start = from;
    search(query, start, Math.ceil(height / ROW) + 2 * SPARE).then(
      (answer) => (found = { ...answer, from: start }),
      () => {},
    );
  });
</script>

<div class="hands">
  <input
    class="pl-input"
    type="search"
    aria-label="Search the hands"
    placeholder="Name, AsKs, 99 or won:name"
    bind:value={query}
    oninput={() => (scroller.scrollTop = scrolled = 0)}
  />
  <p role="status">{chipText(found.total)} {found.total === 1 ? 'hand' : 'hands'}</p>
  <div
    class="scroller"
    bind:this={scroller}
    bind:clientHeight={height}
    onscroll={() => (scrolled = scroller.scrollTop)}
  >
    <ol aria-label="Hands" style:height="{tall}px">
      {#each found.rows as { index, name, players, pot, winners, status }, place (index)}
        <li style:top="{ROW * (found.from + place) - skipped}px" style:height="{ROW}px">
          <button aria-current={index === chosen} onclick={() => onchoose?.(index)}>
            <b>{winners ? `Won by ${winners}` : `Hand ${name}`}</b>
            <b>{pot === undefined ? '' : `Pot ${chipText(pot)}`}</b>
            <small>{players}</small>
            <small>{NOTES[status] || `#${name}`}</small>
          </button>
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  .hands {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  input {
    min-width: 0;
    margin: 2px 10px;
  }
  p {
    margin: 2px 12px;
    color: var(--pl-muted);
    font-size: 0.82rem;
  }
  .scroller {
    overflow-y: auto;
  }
  ol {
    position: relative;
    margin: 0;
    padding: 0;
    overflow: clip;
    list-style: none;
  }
  li {
    position: absolute;
    inset-inline: 0;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
    align-content: center;
    width: 100%;
    height: 100%;
    padding: 0 12px;
    color: inherit;
    background: none;
    border: 0;
    border-top: 1px solid var(--pl-line);
    font: 0.9rem/1.4 var(--pl-font);
    text-align: left;
    outline-offset: -3px;
    cursor: pointer;
  }
  button > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button > :nth-child(even) {
    max-width: 11em;
    text-align: right;
  }
  [aria-current='true'] {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
</style>
