<!--
  @component An editor for Spoke, the live table beside it with bots in the other seats, and a debugger.
  It fills its parent. The path may name a draft, or be `share/` and a packed program.
-->
<script lang="ts">
  import { cardSet } from '@cards/deck';
  import { spokePhrases, type SpokeMove } from '@cards/spoke';
  import { createSay, type ToolProps } from '@parlour/core';
  import { createSeed } from '@parlour/core/internal';
  import { provideHost } from '@parlour/core/internal/svelte';
  import { DraftBar, Drafts } from '@parlour/editor/drafts';
  import { onDestroy, tick, untrack } from 'svelte';
  import Board from './Board.svelte';
  import Debugger from './Debugger.svelte';
  import Editor from './Editor.svelte';
  import { EXAMPLES, STARTER } from './examples.js';
  import { Runner } from './runner.svelte.js';
  import type { Deal, Picture } from './session.js';

  const {
    path = '',
    shelf,
    linkTo = (to) => `${location.href.split('#')[0]}#/${to}`,
    announce = () => {},
  }: Partial<ToolProps> = $props();

  const TYPING_PAUSE = 450;
  const BOT_PACE = 350;
  const AUTOPLAY_PACE = 60;
  const PANES = ['Code', 'Table', 'Debug'] as const;

  const drafts = untrack(() => new Drafts(shelf, { examples: EXAMPLES, notes: ['breakpoints'] }));
  const runner = new Runner();
  let editor = $state<Editor>();
  let pane = $state<(typeof PANES)[number]>('Code');
  let isAutoplay = $state(false);
  let seats: number | undefined;
  let answered: Picture | undefined;
  let started = { opened: 0, source: '' };
  let seed = createSeed();
  let typing: ReturnType<typeof setTimeout> | undefined;

  const source = $derived(drafts.texts.text);
  const { picture, problems } = $derived(runner);
  const waitingFor = $derived(picture?.view?.waitingFor ?? []);
  const ownCards = $derived(picture?.about.cards?.join(' '));
  const set = $derived(ownCards ? cardSet({ cards: ownCards.split(' ') }) : undefined);
  const players = $derived(
    Array.from({ length: picture?.seats ?? 0 }, (_, i) => (i ? `Player ${i + 1}` : 'You')),
  );
  const say = $derived(createSay({ players, you: 0, phrases: spokePhrases(set) }));
  provideHost({ say: (...words) => say(...words) });
  const isDeliberate = $derived(
    problems.length > 0 && /^#.*\bdeliberate\b/.test(source) && source === EXAMPLES[drafts.name]?.text,
  );
  const place = $derived(picture?.status === 'paused' || picture?.failure ? picture.stack[0] : undefined);
  const verdict = $derived.by(() => {
    if (picture?.failure) return `${place ? `Line ${place.line}` : 'At the end'}: ${picture.failure}`;
    if (picture?.refusal) return picture.refusal;
    if (place) return `Paused at line ${place.line}`;
    if (!picture?.outcome) return '';
    const winners = picture.outcome.winners.map((seat) => players[seat]).join(' and ');
    return `${winners ? `${winners} won.` : 'The program has ended.'} ${picture.outcome.summary ?? ''}`.trim();
  });

  function start(mode: Deal['mode']): void {
    clearTimeout(typing);
    const pausedAt = picture?.status === 'paused' ? editor?.stoppedLine() : undefined;
    runner.start({ source, seed, seats, mode, pausedAt });
  }

  const storedBreakpoints = (): number[] => drafts.note('breakpoints').match(/\d+/g)?.map(Number) ?? [];

  function setBreakpoints(lines: number[]): void {
    drafts.setNote('breakpoints', lines.join());
    runner.setBreakpoints(lines);
  }

  function play(move: SpokeMove): boolean {
    // A second tap must not answer the next question, but a bot that is thinking need not hold the player up.
    if (picture === answered) return false;
    answered = picture;
    runner.answer($state.snapshot(move));
    return true;
  }

  async function show({ line, column }: { line: number; column: number }): Promise<void> {
    pane = 'Code';
    await tick();
    editor?.goTo(line, column);
  }

  $effect(() => {
    const [before, now] = [started, { opened: drafts.opened, source }];
    started = now;
    untrack(() => {
      if (now.opened !== before.opened) {
        runner.clear();
        runner.setBreakpoints(storedBreakpoints());
        seats = undefined;
        start('run');
      } else if (now.source !== before.source) {
        clearTimeout(typing);
        typing = setTimeout(() => start('replay'), TYPING_PAUSE);
      }
    });
  });

  $effect(() => {
    const seat = waitingFor.find((one) => one > 0 || isAutoplay);
    if (runner.isBusy || seat === undefined) return;
    const pause = picture!.events.reduce((sum, event) => sum + (event.pause ?? 0), BOT_PACE);
    const timer = setTimeout(() => runner.think(seat, isAutoplay), isAutoplay ? AUTOPLAY_PACE : pause);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (verdict) untrack(() => announce(verdict));
  });
  onDestroy(() => {
    clearTimeout(typing);
    runner.close();
  });
</script>

<div class="frame">
  <div class="studio" data-pane={pane} data-status={picture?.status}>
    <nav aria-label="Panes">
      {#each PANES as one (one)}
        <button class="pl-button quiet" aria-pressed={pane === one} onclick={() => (pane = one)}>
          {one}
        </button>
      {/each}
    </nav>

    <section class="code" aria-label="Code">
      <DraftBar {drafts} {path} {linkTo} ending="spoke" starter={['my-game', { text: STARTER }]} />
      {#key drafts.opened}
        <Editor
          bind:this={editor}
          {source}
          stoppedAt={picture?.status === 'paused' ? place?.line : undefined}
          onchange={(text) => drafts.write(text)}
          breakpoints={storedBreakpoints()}
          onbreakpoints={setBreakpoints}
        />
      {/key}
      <div class="problems pl-error" role="status">
        {#if runner.fault}<p>{runner.fault}</p>{/if}
        {#if isDeliberate}<p>This error is deliberate: it is part of the tutorial.</p>{/if}
        {#each problems as problem, index (index)}
          <button onclick={() => show(problem)}>
            {problem.line}:{problem.column}: {problem.message}; {problem.suggestion}
          </button>
        {/each}
      </div>
    </section>

    <section class="table" aria-label="Table">
      <div class="bar">
        <button class="pl-button" onclick={() => ((seed = createSeed()), start('run'))}>New deal</button>
        <button class="pl-button" onclick={() => start('run')}>Restart</button>
        {#if picture}
          {const { min, max } = $derived(picture.about.seats)}
          <select
            class="pl-input"
            aria-label="Seats"
            value={picture.seats}
            onchange={(event) => ((seats = Number(event.currentTarget.value)), start('run'))}
          >
            {#each { length: max - min + 1 }, index (index)}
              <option value={min + index}>{min + index} {min + index === 1 ? 'seat' : 'seats'}</option>
            {/each}
          </select>
        {/if}
        <label><input type="checkbox" bind:checked={isAutoplay} /> Autoplay</label>
      </div>
      <div class="felt pl-felt">
        {#if picture?.view}
          <Board
            view={picture.view}
            seat={0}
            moves={[...(picture.view.question?.answers.keys() ?? [])]}
            position={picture.position}
            events={picture.events}
            log={picture.log}
            outcome={picture.outcome}
            actors={waitingFor}
            paused={false}
            {set}
            {players}
            {announce}
            {play}
          />
        {/if}
        <div class="notes">
          {#if problems.length > 0}
            <p class="pl-panel pl-error">
              {isDeliberate ? 'This step has a deliberate error' : 'The code has errors'}{picture
                ? ', so this is the last version that ran'
                : ''}.
            </p>
          {/if}
          {#if verdict}
            <p class={['pl-panel', { 'pl-error': picture?.failure }]} data-verdict>{verdict}</p>
          {/if}
        </div>
      </div>
    </section>

    <section class="debug" aria-label="Debug">
      <Debugger
        picture={picture ?? { status: 'ready', stack: [], output: [] }}
        inspect={(level, parts) => runner.inspect(level, parts)}
        ongo={(how) => runner.go(how)}
        onstepfromstart={() => start('step')}
        onframe={({ line, column }) => editor?.goTo(line, column)}
      />
    </section>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container-type: inline-size;
  }
  .studio {
    display: grid;
    grid-template: 'code table' minmax(0, 1fr) 'code debug' minmax(170px, 30%) / minmax(0, 1fr) minmax(
        0,
        1fr
      );
    gap: 1px;
    height: 100%;
    background: var(--pl-line);
  }
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: var(--pl-paper);
  }
  .code {
    grid-area: code;
  }
  .table {
    grid-area: table;
  }
  .debug {
    grid-area: debug;
    grid-template-rows: minmax(0, 1fr);
  }
  nav {
    display: none;
    padding: 4px 8px;
    background: var(--pl-paper);
  }
  nav button {
    flex: 1;
  }
  nav button[aria-pressed='true'] {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
  .bar {
    display: flex;
    gap: 4px;
    padding: 5px 8px;
  }
  .bar > * {
    min-height: 34px;
    font-size: 0.82rem;
    white-space: nowrap;
  }
  label {
    display: flex;
    gap: 2px;
    align-items: center;
    margin-left: auto;
  }
  .felt {
    position: relative;
  }
  .notes {
    position: absolute;
    inset: 4px 8px auto;
    display: grid;
    gap: 4px;
    justify-items: center;
    pointer-events: none;
  }
  .notes p {
    margin: 0;
    padding: 6px 14px;
    font-size: 0.9rem;
    font-weight: 600;
  }
  .notes .pl-error {
    color: var(--pl-danger);
  }
  .problems {
    max-height: 120px;
    overflow: auto;
    font-size: 0.82rem;
  }
  .problems > * {
    display: block;
    width: 100%;
    margin: 0;
    padding: 5px 10px;
    color: inherit;
    background: none;
    border: 0;
    border-top: 1px solid var(--pl-line);
    font: inherit;
    text-align: start;
  }
  .problems button {
    cursor: pointer;
  }
  @container (max-width: 820px) {
    .studio {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    nav {
      display: flex;
    }
    .code,
    .table,
    .debug {
      display: none;
      grid-area: 2 / 1;
    }
    [data-pane='Code'] .code,
    [data-pane='Table'] .table,
    [data-pane='Debug'] :is(.code, .debug) {
      display: grid;
    }
    .studio[data-pane='Debug'] {
      grid-template-rows: auto minmax(0, 1fr) minmax(0, 1fr);
    }
    [data-pane='Debug'] .debug {
      grid-area: 3 / 1;
    }
  }
</style>
