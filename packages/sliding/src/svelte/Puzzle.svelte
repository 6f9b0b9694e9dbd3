<script lang="ts">
  import type { BoardProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import type { Board, SlidingMove, SlidingOptions, SlidingState } from '@puzzles/sliding';
  import { onDestroy, untrack } from 'svelte';
  import About from './About.svelte';
  import { Adviser } from './adviser.svelte.js';
  import { readPicture } from './picture.js';
  import { bestFor, clockFor, clockText, helpFor, recordResult } from './results.js';
  import Tiles from './Tiles.svelte';
  import TypeBoard from './TypeBoard.svelte';
  import Win from './Win.svelte';

  const {
    view,
    moves,
    outcome,
    options,
    paused,
    play,
    newGame,
    shelf,
    noRecord,
  }: BoardProps<SlidingMove, SlidingState, SlidingOptions> = $props();
  const say = useSay();

  const TICK = 200;
  const adviser = new Adviser();
  onDestroy(() => adviser.close());

  let dialog = $state<'type' | 'about'>();
  let keptPicture = $derived(shelf.get('picture'));
  let showsNumbers = $derived(shelf.get('tiles') === 'numbers');
  const picture = $derived(showsNumbers ? undefined : keptPicture);
  let picker: HTMLInputElement;
  let advice = $state.raw<{ readonly board: Board; readonly tile: number; readonly words: string }>();
  let isWatching = $state(false);
  let fault = $state('');
  let records = $state<ReturnType<typeof recordResult>>([]);

  const isLive = $derived(moves.length > 0 && !paused && !dialog);
  const hint = $derived(advice?.board === view.board ? advice : undefined);
  const start = $derived(view.start);
  const help = $derived(helpFor(shelf, start));
  const isWon = $derived(outcome !== undefined);
  const solution = $derived(isWon ? adviser.shortest(start) : undefined);
  const best = $derived((void records, bestFor(shelf, view.board)));

  $effect(() => {
    if (view.helped) noRecord?.('aided');
    else if (view.origin === 'typed') noRecord?.('edited');
  });

  // The clock starts with the first move, and runs on through an undo. What no move has taken yet goes into the next.
  const clock = $derived(clockFor(shelf, start));
  let elapsed = $state(untrack(() => (view.moves > 0 ? Math.max(view.time, clock.read()) : 0)));
  let countedAt: number | undefined;
  const isRunning = $derived(isLive && (view.moves > 0 || elapsed > 0));
  function count(): void {
    const now = performance.now();
    if (countedAt === undefined) return;
    [elapsed, countedAt] = [Math.max(elapsed, view.time) + now - countedAt, now];
    clock.write(elapsed);
  }
  $effect(() => {
    if (!isRunning) return;
    countedAt = performance.now();
    const timer = setInterval(count, TICK);
    return () => (clearInterval(timer), (countedAt = undefined));
  });

  function slideTile(tile: number): void {
    if (!isLive) return;
    count();
    if (
      !play({
        kind: 'slide',
        tile,
        time: Math.max(0, Math.round(elapsed - view.time)),
        ...(help.wasGiven() && { helped: true }),
      })
    )
      return;
    records = isWon ? recordResult(shelf, view) : [];
  }

  async function askForHint(): Promise<void> {
    const { board } = view;
    try {
      const { tile, left, optimal } = await adviser.hint(board);
      const gap = board.tiles.indexOf(0) - board.tiles.indexOf(tile);
      const way =
        gap === 1
          ? 'Slide {tile} right.'
          : gap === -1
            ? 'Slide {tile} left.'
            : gap > 0
              ? 'Slide {tile} down.'
              : 'Slide {tile} up.';
      help.note();
      noRecord?.('aided');
      advice = {
        board,
        tile,
        words: `${say(way, { tile })} ${say(optimal ? '{left} to go.' : 'At most {left} to go.', { left })}`,
      };
    } catch (error) {
      [fault, isWatching] = [(error as Error).message, false];
    }
  }

  $effect(() => {
    if (!isWatching || !isLive) return;
    if (!hint) return void (view.board, untrack(askForHint));
    const { tile } = hint;
    const timer = setTimeout(() => slideTile(tile), view.board.tiles.length > 25 ? 60 : 240);
    return () => clearTimeout(timer);
  });
  $effect(() => void (isWon && (isWatching = false)));

  function showNumbers(isWanted: boolean): void {
    showsNumbers = isWanted;
    shelf.set('tiles', isWanted ? 'numbers' : 'picture');
  }

  async function choosePicture(): Promise<void> {
    const file = picker.files?.[0];
    try {
      if (!file) return;
      shelf.set('picture', (keptPicture = await readPicture(file)));
      showNumbers(false);
      fault = '';
    } catch (error) {
      fault = (error as Error).message;
    }
    picker.value = '';
  }

  function setBoard(board: Board): void {
    // As a game of its own, it is what Restart goes back to.
    if (newGame) newGame({ options: { ...options, board } });
    else if (play({ kind: 'set', board })) [dialog, elapsed] = [undefined, 0];
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (isLive && !ctrlKey && !metaKey && key?.toLowerCase() === 'h') void askForHint();
  }
</script>

<svelte:window {onkeydown} />

<div class="puzzle">
  <div class="scores">
    <span>{say('Moves')} <b>{view.moves}</b></span>
    <span>
      {say('Time')}
      <b role="timer">
        {clockText(isWon || (paused && moves.length === 0) ? view.time : Math.max(view.time, elapsed))}
      </b>
    </span>
    {#if best}<span>{say('Fewest')} <b>{best.moves}</b></span><span>
        {say('Fastest')} <b>{clockText(best.time)}</b>
      </span>{/if}
  </div>
  <div class="tiles">
    <Tiles
      board={view.board}
      {picture}
      hint={hint?.tile}
      onslide={(tile) => ((isWatching = false), slideTile(tile))}
    />
  </div>
  <div class="below">
    {#if solution && !paused}
      <Win moves={view.moves} time={view.time} {solution} {records} onagain={newGame && (() => newGame())} />
    {:else}
      <p role="status">{say(fault) || (isWatching ? '' : hint?.words)}</p>
      <div class="buttons">
        <button
          class="pl-button primary"
          disabled={moves.length === 0}
          aria-keyshortcuts="H"
          onclick={askForHint}
        >
          {say('Hint')}
        </button>
        <button
          class="pl-button"
          disabled={moves.length === 0}
          aria-pressed={isWatching}
          onclick={() => (isWatching = !isWatching)}
        >
          {say('Watch it solve')}
        </button>
        {#if newGame}<button class="pl-button" onclick={() => newGame()}>{say('Rearrange')}</button>{/if}
      </div>
    {/if}
    <div class="buttons">
      {#if adviser.progress !== undefined}
        <progress value={adviser.progress} aria-label={say('Building the solver’s tables')}></progress>
        <span>{say('Building tables')}</span>
        <button class="pl-button quiet" onclick={() => adviser.cancel()}>{say('Cancel')}</button>
      {:else if adviser.bounds}
        <span>
          {say('Found {best} moves; it takes at least {atLeast}', {
            best: adviser.bounds.best,
            atLeast: adviser.bounds.atLeast,
          })}
        </span>
        <button class="pl-button quiet" onclick={() => adviser.cancel()}>{say('Cancel')}</button>
      {:else}
        {#if keptPicture}
          <button class="pl-button quiet" onclick={() => showNumbers(!showsNumbers)}>
            {say(picture ? 'Use numbers' : 'Use my picture')}
          </button>
        {/if}
        {#if !picture}
          <button class="pl-button quiet" onclick={() => picker.click()}>
            {say(keptPicture ? 'Other picture' : 'Use a picture')}
          </button>
        {/if}
        <button class="pl-button quiet" disabled={moves.length === 0} onclick={() => (dialog = 'type')}>
          {say('Type a board')}
        </button>
        <button class="pl-button quiet" onclick={() => (dialog = 'about')}>{say('About')}</button>
      {/if}
      <input type="file" accept="image/*" hidden bind:this={picker} onchange={choosePicture} />
    </div>
  </div>
</div>

{#if dialog === 'type'}
  <TypeBoard board={view.board} onset={setBoard} onclose={() => (dialog = undefined)} />
{:else if dialog === 'about'}
  <About {shelf} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .puzzle {
    display: grid;
    grid-template: 'scores' auto 'tiles' minmax(0, 1fr) 'below' auto / minmax(0, 1fr);
    height: 100%;
  }
  .scores,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
    align-items: center;
    justify-content: center;
  }
  .scores {
    grid-area: scores;
    column-gap: 1.5rem;
    padding: 0.6rem 0 0.3rem;
    font-variant-numeric: tabular-nums;
  }
  .tiles {
    grid-area: tiles;
  }
  .below {
    grid-area: below;
    display: grid;
    gap: 0.2rem;
    align-content: end;
    width: min(32rem, 100% - 1rem);
    min-height: 8rem;
    margin: 0 auto 0.3rem;
  }
  p {
    min-height: 1.5em;
    margin: 0;
    text-align: center;
  }
  @media (max-height: 480px) {
    .puzzle {
      grid-template: 'tiles scores' auto 'tiles below' minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    }
  }
</style>
