<!--
  @component A hand-history viewer, with each player's statistics. Drop, open or paste a PHH or PokerStars
  file. It fills its parent.
-->
<script lang="ts">
  import { readHistories, replay, type HandHistory, type PlayerStats } from '@cards/poker/history';
  import type { Shelf } from '@parlour/core';
  import { wasStopped, WorkerTask } from '@parlour/core/worker';
  import { onDestroy, untrack } from 'svelte';
  import { namesIn, type HandLibrary } from './hand-library.js';
  import HandList from './HandList.svelte';
  import { forgetFile, keepFile, keptFile } from './kept-file.js';
  import PlayerTable from './PlayerTable.svelte';
  import ReplaySteps from './ReplaySteps.svelte';
  import { SAMPLE_HISTORY } from './sample-history.js';

  interface Props {
    /** The text of the file to start with. Default: the file that was last open, or two sample hands. */
    source?: string;
    /** Says something to a screen reader. */
    announce?: (message: string) => void;
    /** With one, the file and the chosen hand outlive a reload. */
    shelf?: Shelf;
  }
  const { source, announce, shelf }: Props = $props();

  const MOST_BYTES = 250_000_000;
  const PANES = { hands: 'Hands', replay: 'Replay', players: 'Players' };
  const SAMPLE = 'Sample hands';

  const library = new WorkerTask<HandLibrary>(
    () => new Worker(new URL('./library.worker.js', import.meta.url), { type: 'module' }),
  );
  onDestroy(() => library.stop());

  let opened = $state.raw<{ file: File; hands: number }>();
  let reading = $state(0);
  let fault = $state('');
  let pane = $state<keyof typeof PANES>('replay');
  let chosen = $state(0);
  let history = $state.raw<HandHistory>();
  let players = $state.raw<PlayerStats[]>([]);
  let isOver = $state(false);
  let picker: HTMLInputElement;

  const played = $derived(history && replay(history, { steps: true }));
  const names = $derived(history ? namesIn(history, played?.steps[0]?.view.players.length ?? 0) : []);
  const file = $derived(opened?.file);
  const hasChosen = $derived(chosen < (opened?.hands ?? 0));
  const isReading = $derived(reading > 0);

  /** A file that can't be read leaves the present one on show. */
  async function open(next: File | undefined, hand = 0, isKept = false): Promise<void> {
    if (!next) return;
    let hasBegun = false;
    function onprogress(hands: number): void {
      if (hasBegun && opened?.file !== next) return;
      opened = { file: next!, hands };
      if (hasBegun) return;
      [hasBegun, fault] = [true, ''];
      choose(hand);
      if (shelf && !isKept)
        keepFile(next!).catch(
          () => (fault = `${next!.name} is open, but there is no room to keep it over a reload`),
        );
    }
    reading++;
    try {
      if (next.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / 1e6} MB, so split it`);
      await library.call('open', next, onprogress);
      announce?.(`Opened ${next.name}`);
    } catch (error) {
      if (!wasStopped(error)) fault = `${next.name}: ${(error as Error).message}`;
    } finally {
      reading--;
    }
  }
  const openText = (text: string, name: string, isKept = false): Promise<void> =>
    open(new File([text], name), 0, isKept);

  function choose(hand: number): void {
    [chosen, pane] = [hand, 'replay'];
    if (source === undefined) shelf?.set('hand', String(hand));
  }
  function close(): void {
    forgetFile().catch(() => {});
    void openText(SAMPLE_HISTORY, SAMPLE, true);
  }

  $effect(() => {
    const text = source;
    untrack(async () => {
      const kept = text === undefined && shelf ? await keptFile().catch(() => undefined) : undefined;
      if (kept) await open(kept, Number(shelf?.get('hand')) || 0, true);
      else await openText(text ?? SAMPLE_HISTORY, text === undefined ? SAMPLE : 'The history', true);
    });
  });
  $effect(() => {
    if (file && hasChosen)
      library.call('text', chosen).then(
        (text) => text && (history = readHistories(text)[0]),
        () => {},
      );
  });
  $effect(() => {
    void isReading;
    if (file && pane === 'players')
      library.call('players').then(
        (rows) => (players = rows),
        () => {},
      );
  });

  function receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    isOver = false;
    const files = [...(data?.files ?? [])];
    if (files.length > 0) void openFiles(files);
    else if (data) void openText(data.getData('text/plain'), 'The pasted text');
  }
  /** A poker room writes a file for each table, so several are opened as one. */
  const openFiles = (files: File[]): Promise<void> =>
    open(
      files.length > 1
        ? new File(
            files.flatMap((each) => [each, '\n']),
            `${files.length} files`,
          )
        : files[0],
    );
  const isField = (target: EventTarget | null): boolean =>
    target instanceof Element && target.matches('input, textarea');
</script>

<svelte:window onpaste={(event) => isField(event.target) || receive(event, event.clipboardData)} />

<section
  class={['replayer', { over: isOver }]}
  aria-label="Hand replayer"
  ondragover={(event) => (event.preventDefault(), (isOver = true))}
  ondragleave={() => (isOver = false)}
  ondrop={(event) => receive(event, event.dataTransfer)}
>
  <header>
    <button class="pl-button" onclick={() => picker.click()}>Open…</button>
    <input
      type="file"
      multiple
      hidden
      bind:this={picker}
      onchange={() => (openFiles([...picker.files!]), (picker.value = ''))}
    />
    <span class="file">
      {#if isReading}Reading… {opened?.hands.toLocaleString('en')}{:else}{file?.name}{/if}
      {#if file?.name === SAMPLE}· drop or paste a PokerStars or PHH file{/if}
    </span>
    {#if shelf && file && file.name !== SAMPLE}<button
        class="pl-button quiet"
        aria-label="Close the file"
        onclick={close}
      >
        ✕
      </button>{/if}
    <div class="panes" role="group" aria-label="Show">
      {#each Object.entries(PANES) as [key, label] (key)}
        <button
          class="pl-button"
          data-pane={key}
          aria-pressed={pane === key}
          onclick={() => (pane = key as typeof pane)}
        >
          {label}
        </button>
      {/each}
    </div>
  </header>
  <div class="notes">
    {#if fault}<p class="pl-error" role="alert">{fault}</p>{/if}
    {#if pane !== 'players'}
      {#if played?.error}<p class="pl-error" role="alert">Hand {history?.name}: {played.error}</p>{/if}
      {#each played?.warnings ?? [] as warning, index (index)}<p>Note: {warning}</p>{/each}
    {/if}
  </div>
  <div class="body" data-pane={pane}>
    <div class="list">
      {#key file}<HandList
          search={(...query) => library.call('search', ...query)}
          version={opened}
          {chosen}
          onchoose={choose}
        />{/key}
    </div>
    <div class="replay">
      {#if played?.variant && played.steps.length > 0}
        {#key played}<ReplaySteps steps={played.steps} variant={played.variant} {names} {announce} />{/key}
      {/if}
    </div>
    {#if pane === 'players'}<PlayerTable {players} graph={(player) => library.call('graph', player)} />{/if}
  </div>
</section>

<style>
  .replayer {
    position: relative;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    container-type: inline-size;
  }
  .over::after {
    content: 'Drop the history here';
    position: absolute;
    inset: 8px;
    display: grid;
    place-items: center;
    color: #fff;
    background: #000b;
    border: 3px dashed var(--pl-gold);
    border-radius: var(--pl-radius);
    font-size: 1.5rem;
    pointer-events: none;
  }
  header {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 6px 10px;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  header button {
    padding-inline: 0.6em;
  }
  .file {
    flex: 1;
    min-width: 0;
    margin-left: 4px;
    overflow: hidden;
    color: var(--pl-muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .panes {
    display: flex;
    gap: 4px;
  }
  .notes p {
    margin: 0 10px 6px;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .body:not([data-pane='hands']) .list,
  .body:not([data-pane='replay']) .replay {
    display: none;
  }
  @container (width < 480px) {
    header {
      flex-wrap: wrap;
      padding-block: 4px;
    }
    header button {
      min-height: 32px;
      padding-block: 0;
      font-size: 0.85rem;
    }
    .panes {
      flex-basis: 100%;
    }
    .panes button {
      flex: 1;
    }
  }
  @container (width > 1000px) {
    button[data-pane='hands'] {
      display: none;
    }
    .body:not([data-pane='players']) {
      grid-template-columns: 300px minmax(0, 1fr);
    }
    .body[data-pane]:not([data-pane='players']) > :is(.list, .replay) {
      display: block;
    }
  }
</style>
