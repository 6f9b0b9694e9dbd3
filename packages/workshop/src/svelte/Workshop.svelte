<!--
  @component A spreadsheet of cards beside the cards themselves. Drop or paste a sheet, pictures or an SVG template;
  deal the cards onto a free table; download the PDF. It fills its parent.
-->
<script lang="ts">
  import { Card } from '@cards/deck/svelte';
  import { gridText, textGrid, type Problem } from '@cards/workshop';
  import type { Shelf } from '@parlour/core';
  import { DraftBar, EncodingChoice } from '@parlour/editor/drafts';
  import { untrack } from 'svelte';
  import { EMPTY } from './example.js';
  import FreeTable from './FreeTable.svelte';
  import PrintForm, { USUAL } from './PrintForm.svelte';
  import { check, download } from './printing.js';
  import SheetGrid from './SheetGrid.svelte';
  import { problemsOf, Workbench } from './workbench.svelte.js';

  interface Props {
    /** Where the sheets are kept. Left out, they last until the page is closed. */
    shelf?: Shelf;
    /** A draft's name, or a shared draft. */
    path?: string;
    /** The URL for such a path. With it, a draft can be shared. */
    linkTo?: (path: string) => string;
  }
  const { shelf, path, linkTo }: Props = $props();

  const [CARDS_AT_ONCE, MOST_DEALT, CHECK_DELAY] = [60, 2000, 400];
  const work = new Workbench(untrack(() => shelf));
  const { drafts, pictures } = work;
  let tab = $state<'Cards' | 'Table' | 'Print'>('Cards');
  let seats = $state(1);
  let deals = $state(0);
  let mostShown = $state(CARDS_AT_ONCE);
  let unprintable = $state.raw<readonly Problem[]>([]);
  let picker: HTMLInputElement;
  let settings = $derived<typeof USUAL>({
    ...USUAL,
    ...(drafts.opened && JSON.parse(drafts.note('print') || '{}')),
  });
  const problems = $derived(work.set.value ? unprintable : work.set.problems);
  const faces = $derived(Object.keys(work.shown?.fields ?? {}));
  const picture = (name: string): Uint8Array | undefined => pictures.get(name)?.bytes;

  $effect(() => void pictures.load().catch((error) => (unprintable = problemsOf(error))));
  $effect(() => {
    const [set, { size }] = [work.set.value, settings, work.shown];
    let isLatest = true;
    const judge = async (): Promise<void> => {
      const found = await check(set!, { size, picture }).then(() => [], problemsOf);
      if (isLatest) unprintable = found;
    };
    const timer = set && setTimeout(judge, CHECK_DELAY);
    return () => ((isLatest = false), clearTimeout(timer));
  });

  function keep(chosen: typeof USUAL): void {
    drafts.setNote('print', JSON.stringify((settings = chosen)));
  }

  async function print(): Promise<string> {
    const since = drafts.names.includes(settings.since)
      ? work.setOf(textGrid(drafts.textsOf(settings.since).text))
      : undefined;
    const backs = (settings.backs || undefined) as 'long' | 'short' | undefined;
    return download(work.set.value!, { ...settings, backs, since, picture, title: drafts.name });
  }

  /** Cells from a spreadsheet come with tabs between them. Anything else is typed into the cell that has the focus. */
  function onpaste(event: ClipboardEvent): void {
    const { files } = event.clipboardData!;
    const text = event.clipboardData!.getData('text/plain');
    const isTyping = (event.composedPath()[0] as Element).closest?.('textarea, input');
    const isSheet = text.trim().includes('\n') && (text.includes('\t') || !isTyping);
    if (isSheet) drafts.add('pasted', { text });
    else if (files.length > 0 && !text) void work.openAll(files);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onpaste} />

<div
  class="workshop pl-page"
  role="presentation"
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => (event.preventDefault(), work.openAll(event.dataTransfer!.files))}
>
  <div class="halves">
    <section class="sheet" aria-label="Sheet">
      <DraftBar
        {drafts}
        ending="csv"
        starter={['new-cards', { text: EMPTY, template: '' }]}
        {path}
        {linkTo}
        onpick={() => picker.click()}
      />
      <input
        type="file"
        multiple
        hidden
        bind:this={picker}
        onchange={() => work.openAll(picker.files!).then(() => (picker.value = ''))}
      />
      {#if work.refused}
        {const { file, error } = $derived(work.refused)}
        <p class="pl-error" role="alert">{file.name} was not opened: {problemsOf(error)[0]!.message}.</p>
        {#if error.name === 'EncodingError'}<p>
            <EncodingChoice onchoose={(encoding) => work.open(file, encoding)} />
          </p>{/if}
      {/if}
      {#if work.grid.value}
        {const grid = $derived(work.grid.value)}
        <SheetGrid
          {grid}
          faulty={new Set(problems.map(({ row }) => row))}
          onchange={(rows) => drafts.write(gridText({ ...grid, rows }))}
        />
      {:else}
        <textarea
          class="pl-input"
          aria-label="CSV"
          bind:value={() => drafts.texts.text, (text) => drafts.write(text)}></textarea>
      {/if}
      <ul class="problems" aria-live="polite">
        {#each problems.slice(0, 20) as { row, message }, at (at)}<li class="pl-error">
            {row ? `Row ${row}: ` : ''}{message}
          </li>{/each}
      </ul>
    </section>

    <section class="result" aria-label="Result">
      <div class="bar">
        {#each ['Cards', 'Table', 'Print'] as const as name (name)}
          <button
            class={['pl-button', { primary: tab === name }]}
            aria-pressed={tab === name}
            onclick={() => (tab = name)}
          >
            {name}
          </button>
        {/each}
        {#if tab === 'Table'}
          <select class="pl-input" aria-label="Players" bind:value={seats}>
            {#each [1, 2, 3, 4, 5, 6] as count (count)}<option value={count}>
                {count}
                {count === 1 ? 'player' : 'players'}
              </option>{/each}
          </select>
          <button class="pl-button" onclick={() => deals++}>Deal</button>
        {:else if drafts.texts.template}
          <button class="pl-button" onclick={() => drafts.add(drafts.name, { template: '' })}>
            Copy with no template
          </button>
        {:else}
          <select
            class="pl-input"
            aria-label="Style"
            bind:value={() => drafts.texts.style, (style) => drafts.write(style!, 'style')}
          >
            <option value="band">Band</option><option value="frame">Frame</option><option value="plain">
              Plain
            </option>
          </select>
        {/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="pane" tabindex={tab === 'Cards' ? 0 : undefined} role="group" aria-label={tab}>
        {#if !work.shown}
          <p>The cards are drawn once the mistakes are mended.</p>
        {:else if tab === 'Print'}
          <PrintForm
            bind:settings={() => settings, keep}
            drafts={drafts.names.filter((name) => name !== drafts.name)}
            onprint={print}
          />
        {:else if tab === 'Table' && work.shown.cards.length > MOST_DEALT}
          <p>A table holds at most {MOST_DEALT} cards.</p>
        {:else if tab === 'Table'}
          {#key `${seats} ${deals} ${drafts.opened}`}<FreeTable set={work.shown} {seats} />{/key}
        {:else}
          <ul class="cards">
            {#each faces.slice(0, mostShown) as card (card)}
              <li><Card {card} set={work.shown as never} /> × {work.shown.fields![card]!.count ?? 1}</li>
            {/each}
          </ul>
          {#if faces.length > mostShown}<p>
              <button class="pl-button" onclick={() => (mostShown += CARDS_AT_ONCE)}>Show more</button>
            </p>{/if}
          <p>
            {work.shown.cards.length} cards in all. Open, drop or paste a CSV or XLSX file, pictures, or an SVG
            template.
          </p>
          {#if pictures.all.size > 0}
            <details>
              <summary>Pictures ({pictures.all.size})</summary>
              {#each pictures.all as [name, { url }] (name)}
                <p>
                  <img src={url} alt="" height="32" />
                  {name}
                  <button
                    class="pl-button quiet"
                    aria-label="Remove {name}"
                    onclick={() => pictures.remove(name)}
                  >
                    Remove
                  </button>
                </p>
              {/each}
            </details>
          {/if}
        {/if}
      </div>
    </section>
  </div>
</div>

<style>
  .workshop {
    height: 100%;
    container-type: inline-size;
  }
  .halves {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    height: 100%;
  }
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .result {
    background: var(--pl-sunken);
  }
  textarea {
    flex: 1;
    margin: 8px;
    font-family: var(--pl-font-mono);
  }
  p,
  details {
    margin: 8px 12px;
    font-size: 0.88rem;
  }
  img {
    vertical-align: middle;
  }
  .problems {
    flex: none;
    max-height: 30%;
    margin: 0;
    padding: 0 8px;
    overflow: auto;
    font-size: 0.85rem;
    list-style: none;
  }
  .bar {
    display: flex;
    gap: 4px;
    padding: 5px 8px;
    font-size: 0.82rem;
  }
  .bar > * {
    min-width: 0;
    min-height: 34px;
    padding: 0 0.6em;
    font-size: inherit;
  }
  .bar > :nth-child(4) {
    width: auto;
    margin-left: auto;
  }
  .pane {
    position: relative;
    flex: 1;
    overflow: auto;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 12px;
    margin: 0;
    padding: 8px 12px;
    text-align: center;
    list-style: none;
  }
  @container (max-width: 760px) {
    .halves {
      grid-template: minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
    }
    .halves:has(.pane[aria-label='Table']) {
      grid-template-rows: minmax(0, 1fr);
    }
    .halves:has(.pane[aria-label='Table']) .sheet {
      display: none;
    }
  }
</style>
