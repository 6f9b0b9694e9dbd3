<!-- @component A hand-history viewer. Drop, open or paste a `.phh` or `.phhs` file. It fills its parent. -->
<script lang="ts">
  import { readHistories, replay, type HandHistory } from '@cards/poker/history';
  import ReplaySteps from './ReplaySteps.svelte';
  import { SAMPLE_HISTORY } from './sample-history.js';

  interface Props {
    /** The text of the file to start with. Default: two sample hands. */
    source?: string;
    /** Says something to a screen reader. */
    announce?: (message: string) => void;
  }
  const { source = SAMPLE_HISTORY, announce }: Props = $props();

  const MOST_BYTES = 20_000_000;
  const MOST_LISTED = 200;

  function read(file: string | Uint8Array, name: string): { hands: HandHistory[]; fault?: string } {
    try {
      return { hands: readHistories(file) };
    } catch (error) {
      return { hands: [], fault: `${name}: ${(error as Error).message}` };
    }
  }
  let opened = $derived(read(source, 'The history'));
  let chosen = $state(0);
  let isOver = $state(false);
  let picker: HTMLInputElement;

  const history = $derived(opened.hands[chosen]);
  const played = $derived(history && replay(history, { steps: true }));
  const names = $derived.by(() => {
    const given = history?.fields.players;
    return (
      played?.steps[0]?.view.players.map((_, player) =>
        String((Array.isArray(given) && given[player]) || `p${player + 1}`),
      ) ?? []
    );
  });
  /** A long file lists only the hands near the chosen one. */
  const firstListed = $derived(Math.max(0, chosen - MOST_LISTED / 2));

  /** A file that can't be read leaves the present one on show. */
  function show(next: typeof opened): void {
    opened = next.fault ? { ...opened, fault: next.fault } : next;
    if (next.fault) return;
    chosen = 0;
    announce?.(`Opened ${next.hands.length} ${next.hands.length === 1 ? 'hand' : 'hands'}`);
  }
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MOST_BYTES)
      return show({
        hands: [],
        fault: `${file.name} is over ${MOST_BYTES / 1e6} MB: split it, or use the poker command`,
      });
    show(
      await file.arrayBuffer().then(
        (bytes) => read(new Uint8Array(bytes), file.name),
        () => ({ hands: [], fault: `${file.name} can't be read` }),
      ),
    );
  }
  function receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    isOver = false;
    if (data?.files[0]) void open(data.files[0]);
    else if (data) show(read(data.getData('text/plain'), 'The text'));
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
      hidden
      bind:this={picker}
      onchange={() => open(picker.files?.[0]).then(() => (picker.value = ''))}
    />
    <select class="pl-input" aria-label="Hand" bind:value={chosen}>
      {#each opened.hands.slice(firstListed, firstListed + MOST_LISTED) as { name, fields }, index (firstListed + index)}
        <option value={firstListed + index}>Hand {name} · {fields.variant ?? 'unreadable'}</option>
      {/each}
    </select>
    <b>{played?.variant?.name}</b>
    <span>Drop or paste a .phh or .phhs file. Each player's equity is beside their chips.</span>
  </header>
  <div class="notes">
    {#if opened.fault}<p class="pl-error" role="alert">{opened.fault}</p>{/if}
    {#if played?.error}<p class="pl-error" role="alert">Hand {history?.name}: {played.error}</p>{/if}
    {#each played?.warnings ?? [] as warning (warning)}<p>Note: {warning}</p>{/each}
  </div>
  {#if played?.variant && played.steps.length > 0}
    {#key played}<ReplaySteps steps={played.steps} variant={played.variant} {names} {announce} />{/key}
  {/if}
</section>

<style>
  .replayer {
    position: relative;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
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
    gap: 10px;
    align-items: center;
    padding: 6px 10px;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  header span {
    flex: 1;
    color: var(--pl-muted);
    text-align: right;
  }
  .notes p {
    margin: 0 10px 6px;
    font-size: 0.9rem;
  }
  @media (width < 700px) {
    header span {
      display: none;
    }
  }
</style>
