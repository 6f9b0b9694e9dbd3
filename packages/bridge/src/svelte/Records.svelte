<!-- @component The page of the tool: open, drop or paste a PBN or LIN file, and choose one of its records. -->
<script lang="ts">
  import { readRecords, writePbn } from '@cards/bridge';
  import type { ToolProps } from '@parlour/core';
  import { EncodingChoice } from '@parlour/editor/drafts';
  import { untrack } from 'svelte';
  import { resultText } from './notation.js';
  import RecordFacts from './RecordFacts.svelte';
  import RecordPlay from './RecordPlay.svelte';
  import { SAMPLE } from './sample.js';

  const { shelf, announce, linkTo }: ToolProps = $props();

  const MOST_BYTES = 10_000_000;
  /** A larger file would crowd the saved games out of the browser's storage. */
  const MOST_KEPT = 500_000;
  const MOST_LISTED = 20;

  let reading = $state.raw(untrack(() => readRecords(shelf.get('file') ?? SAMPLE)));
  let chosen = $state(untrack(() => Math.min(Number(shelf.get('record')) || 0, reading.records.length - 1)));
  let fault = $state('');
  let undecoded = $state.raw<File>();
  let picker: HTMLInputElement;
  const record = $derived(reading.records[chosen]);
  const doubts = $derived([...reading.faults, ...reading.warnings]);

  /** A file that can't be read leaves the present one on show. */
  async function open(file: File | undefined, encoding?: string): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / 1e6} MB, so split it`);
      reading = readRecords(new Uint8Array(await file.arrayBuffer()), { encoding });
      [fault, undecoded] = ['', undefined];
      choose(0);
      const text = writePbn(reading.records);
      if (text.length <= MOST_KEPT && reading.records.length > 0) shelf.set('file', text);
      else shelf.remove('file');
      announce(`Opened ${file.name}`);
    } catch (error) {
      fault = `${file.name}: ${(error as Error).message}`;
      undecoded = (error as Error).name === 'EncodingError' ? file : undefined;
    }
  }

  function choose(at: number): void {
    chosen = at;
    shelf.set('record', String(at));
  }

  function download(): void {
    const href = URL.createObjectURL(new Blob([writePbn(reading.records)]));
    Object.assign(document.createElement('a'), { href, download: 'boards.pbn' }).click();
    URL.revokeObjectURL(href);
  }

  const openText = (text: string | undefined): void =>
    void (text && open(new File([text], 'The pasted text')));
</script>

<svelte:document onpaste={({ clipboardData }) => openText(clipboardData?.getData('text'))} />

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class="page pl-page"
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => (event.preventDefault(), open(event.dataTransfer?.files[0]))}
>
  <div class="bar">
    <button class="pl-button" onclick={() => picker.click()}>Open PBN or LIN</button>
    <input
      type="file"
      hidden
      bind:this={picker}
      onchange={() => open(picker.files?.[0]).then(() => (picker.value = ''))}
    />
    <button class="pl-button" disabled={!record} onclick={download}>Save as PBN</button>
    <select class="pl-input" aria-label="Record" bind:value={() => chosen, choose}>
      {#each reading.records as one, at (at)}<option value={at}>
          Board {one.board ?? '?'}: {resultText(one)}
        </option>{/each}
    </select>
  </div>
  {#if fault}<p class="pl-error" role="alert">{fault}</p>{/if}
  {#if undecoded}<EncodingChoice onchoose={(encoding) => open(undecoded, encoding)} />{/if}
  {#if doubts.length > 0}
    <details open={reading.faults.length > 0}>
      <summary class="pl-error">
        Records not read: {reading.faults.length}. Warnings: {reading.warnings.length}.
      </summary>
      <ul>
        {#each doubts.slice(0, MOST_LISTED) as { line, message }, at (at)}<li>
            Line {line}: {message}
          </li>{/each}
        {#if doubts.length > MOST_LISTED}<li>And {doubts.length - MOST_LISTED} more.</li>{/if}
      </ul>
    </details>
  {/if}
  {#key record}
    {#if record}
      <div class="record">
        <div class="play">
          {#if record.hands}
            <RecordPlay {record} {announce} gameUrl={linkTo('').replace(/bridge-records\/?$/, 'bridge')} />
          {:else}<p>This record does not give its cards.</p>{/if}
        </div>
        <div class="pl-panel facts"><RecordFacts {record} /></div>
      </div>
    {/if}
  {/key}
</div>

<style>
  .page {
    height: 100%;
    padding: 0.6rem max(0.6rem, 50% - 32rem);
    overflow: auto;
  }
  .bar,
  .record {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: start;
    margin-bottom: 0.5rem;
  }
  select {
    flex: 1 1 16rem;
    min-width: 0;
  }
  .play {
    flex: 3 1 30rem;
    container-type: inline-size;
  }
  .facts {
    flex: 1 1 16rem;
    padding: 0.3rem 0.8rem;
  }
</style>
