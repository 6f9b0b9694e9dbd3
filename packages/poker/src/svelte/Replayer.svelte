<!--
  @component A hand-history viewer, with each player's statistics. Drop, open or paste a PHH, PokerStars or
  GGPoker file. It fills its parent.
-->
<script lang="ts">
  import { readHistories, replay, type HandHistory, type PlayerStats } from '@cards/poker/history';
  import type { Shelf } from '@parlour/core';
  import { wasStopped, WorkerTask } from '@parlour/core/worker';
  import { EncodingChoice } from '@parlour/editor/drafts';
  import { onDestroy, untrack } from 'svelte';
  import { namesIn, type HandLibrary } from './hand-library.js';
  import HandList from './HandList.svelte';
  import { heroOf } from './holdings.js';
  import {
    forgetFile,
    FORMER_KEY,
    keepFile,
    keptFiles,
    keyOf,
    PLAYED_HERE,
    type KeptFile,
  } from './kept-file.js';
  import PlayerTable from './PlayerTable.svelte';
  import ReplaySteps from './ReplaySteps.svelte';
  import { SAMPLE_HISTORY } from './sample-history.js';

  interface Props {
    /** The text of the file to start with. Default: the file that was last open, or two sample hands. */
    source?: string;
    /** Says something to a screen reader. */
    announce?: (message: string) => void;
    /** With one, the files and the chosen hand outlive a reload. */
    shelf?: Shelf;
  }
  const { source, announce, shelf }: Props = $props();

  const MOST_BYTES = 250_000_000;
  const PANES = { hands: 'Hands', replay: 'Replay', players: 'Players' };
  const SAMPLE: KeptFile = { key: 'sample', file: new File([SAMPLE_HISTORY], 'Sample hands') };

  const library = new WorkerTask<HandLibrary>(
    () => new Worker(new URL('./library.worker.js', import.meta.url), { type: 'module' }),
  );
  onDestroy(() => library.stop());

  let opened = $state.raw<KeptFile & { hands: number }>();
  /** Every file that has been opened. None takes the place of another. */
  let files = $state.raw<readonly KeptFile[]>([SAMPLE]);
  let undecoded = $state.raw<KeptFile>();
  let isClosing = $state(false);
  let repeats = $state(0);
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
  const playedHere = $derived(files.find(({ key }) => key === PLAYED_HERE));
  const hasChosen = $derived(chosen < (opened?.hands ?? 0));
  const isReading = $derived(reading > 0);

  /** A file that can't be read leaves the present one on show. */
  async function open(next: KeptFile, hand = 0): Promise<void> {
    const { key, file, encoding } = next;
    let hasBegun = false;
    function onprogress(hands: number): void {
      if (hasBegun && opened?.file !== file) return;
      opened = { ...next, hands };
      if (hasBegun) return;
      [hasBegun, fault, undecoded, isClosing] = [true, '', undefined, false];
      choose(hand);
      if (source === undefined) shelf?.set('file', key);
      if (files.some((other) => other.key === key)) return;
      files = [...files, next];
      if (shelf)
        keepFile(next).catch(
          () => (fault = `${file.name} is open, but there is no room to keep it over a reload`),
        );
    }
    reading++;
    try {
      if (file.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / 1e6} MB, so split it`);
      await library.call('open', file, encoding, onprogress);
      announce?.(`Opened ${file.name}`);
    } catch (error) {
      const isUndecoded = (error as Error).name === 'EncodingError';
      if (isUndecoded && key === FORMER_KEY) await open({ ...next, encoding: 'windows-1252' }, hand);
      else if (!wasStopped(error))
        [fault, undecoded] = [`${file.name}: ${(error as Error).message}`, isUndecoded ? next : undefined];
    } finally {
      reading--;
    }
  }

  const openNew = (file: File | undefined): void => void (file && open({ key: keyOf(file), file }));

  function choose(hand: number): void {
    [chosen, pane] = [hand, 'replay'];
    if (source === undefined) shelf?.set('hand', String(hand));
  }
  function close(): void {
    const { key } = opened!;
    forgetFile(key).catch(() => {});
    files = files.filter((other) => other.key !== key);
    void open(files.at(-1)!);
  }

  $effect(() => {
    const text = source;
    untrack(async () => {
      if (text !== undefined) files = [{ key: SAMPLE.key, file: new File([text], 'The history') }];
      else if (shelf) files = [SAMPLE, ...(await keptFiles().catch(() => []))];
      const last = files.find(({ key }) => key === (shelf?.get('file') ?? FORMER_KEY));
      await open(last ?? files[0]!, last && text === undefined ? Number(shelf?.get('hand')) || 0 : 0);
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
      Promise.all([library.call('players'), library.call('repeats')]).then(
        (answers) => ([players, repeats] = answers),
        () => {},
      );
  });

  function receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    isOver = false;
    const [dropped, text] = [[...(data?.files ?? [])], data?.getData('text/plain')];
    if (dropped.length > 0) openFiles(dropped);
    else if (text) openNew(new File([text], `Pasted ${new Date().toLocaleString()}`));
  }

  /** A poker room writes a file for each table, so several are opened as one. */
  function openFiles(several: File[]): void {
    const parts = several.flatMap((each) => [each, '\n']);
    openNew(
      several.length > 1 ? new File(parts, `${several[0]!.name} and ${several.length - 1} more`) : several[0],
    );
  }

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
    {#if files.length > 1}
      <select
        class="pl-input"
        aria-label="History"
        value={opened?.key}
        onchange={({ currentTarget }) => open(files.find(({ key }) => key === currentTarget.value)!)}
      >
        {#each files as { key, file } (key)}<option value={key}>{file.name}</option>{/each}
      </select>
    {/if}
    {#if playedHere && opened?.key !== PLAYED_HERE}
      <button class="pl-button" onclick={() => open(playedHere)}>My hands</button>
    {/if}
    {#if opened && opened.key !== SAMPLE.key}
      <button class="pl-button quiet" aria-label="Remove this history" onclick={() => (isClosing = true)}>
        ✕
      </button>
    {/if}
    <span class="file">
      {#if isReading}Reading… {opened?.hands.toLocaleString('en')}
      {:else if files.length === 1}{file?.name} · drop or paste a PokerStars, GGPoker or PHH file{/if}
    </span>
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
    {#if undecoded}<p><EncodingChoice onchoose={(encoding) => open({ ...undecoded!, encoding })} /></p>{/if}
    {#if isClosing}
      <p role="alert">
        Remove {file?.name} from this browser?
        <button class="pl-button primary" onclick={() => (isClosing = false)}>Keep it</button>
        <button class="pl-button" onclick={close}>Remove it</button>
      </p>
    {/if}
    {#if pane === 'players' && repeats > 0}
      <p>
        {repeats.toLocaleString('en')} repeated {repeats === 1 ? 'hand is' : 'hands are'} counted only once.
      </p>
    {/if}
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
        {#key played}<ReplaySteps
            steps={played.steps}
            variant={played.variant}
            {names}
            hero={heroOf(history!)}
            {announce}
          />{/key}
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
  select {
    flex: 0 1 16rem;
    width: 8rem;
    min-width: 0;
    text-overflow: ellipsis;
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
    select {
      flex: 4 1 0;
      min-height: 32px;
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
