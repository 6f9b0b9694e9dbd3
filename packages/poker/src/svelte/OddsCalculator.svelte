<!-- @component An equity calculator for hands and ranges. It works in the background, and fills its parent. -->
<script lang="ts">
  import type { Equity } from '@cards/poker';
  import type { ToolProps } from '@parlour/core';
  import { CopyField } from '@parlour/core/svelte';
  import { onDestroy, untrack } from 'svelte';
  import { createAnalyst } from './analyst.js';
  import CardPicker from './CardPicker.svelte';
  import { percent } from './wording.js';
  import { equityAsync } from './equity-async.js';
  import EquityChart from './EquityChart.svelte';
  import {
    cardsIn,
    EXAMPLES,
    GAMES,
    isOmaha,
    packQuestion,
    unpackQuestion,
    type OddsQuestion,
  } from './odds-question.js';
  import RangeGrid from './RangeGrid.svelte';

  const { path = '', linkTo, announce, shelf }: Partial<ToolProps> = $props();

  const fromLink = (): OddsQuestion | undefined =>
    unpackQuestion(path.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))));
  let question = $state<OddsQuestion>(
    untrack(() => fromLink() ?? unpackQuestion(shelf?.get('question'))) ?? {
      game: 'holdem',
      hands: [...EXAMPLES.holdem],
      board: '',
      dead: '',
    },
  );
  /** A question from a link takes the place of the stored one only once it is changed. */
  let pristine = untrack(() => packQuestion(question));
  let target = $state<number | 'board' | 'dead'>(1);
  $effect.pre(() => {
    const linked = fromLink();
    if (linked) [question, target, pristine] = [linked, 1, packQuestion(linked)];
  });

  let weight = $state(100);
  const packed = $derived(packQuestion(question));
  /** The question for which exact counting was asked. */
  let insisted = $state('');
  let answer = $state.raw<{ result: Equity; labels: string[] }>();
  let error = $state('');
  let progress = $state<number>();
  let longWait = $state('');
  let work: AbortController | undefined;

  const textOf = (field: typeof target): string =>
    typeof field === 'number' ? question.hands[field]! : question[field];
  function write(text: string): void {
    if (typeof target === 'number') question.hands[target] = text;
    else question[target] = text;
  }
  const targetName = $derived(
    typeof target === 'number' ? `Player ${target + 1}` : target === 'board' ? 'Board' : 'Dead cards',
  );
  const taken = $derived([...question.hands, question.board, question.dead].flatMap(cardsIn));
  const most = $derived(target === 'board' ? 5 : target === 'dead' ? 40 : isOmaha(question.game) ? 6 : 2);
  const shortDeck = $derived(question.game === 'short-deck');

  // The picker edits a field that holds only cards. To any other text it adds, a whole hand at a time.
  const holdsCards = $derived(
    textOf(target).trim() === '' ||
      (cardsIn(textOf(target)).length > 0 &&
        cardsIn(textOf(target)).length <= most &&
        !/\S{4} \S{4}/.test(textOf(target))),
  );
  let picked = $derived.by((): readonly string[] => (void target, []));
  function pick(cards: readonly string[]): void {
    if (holdsCards) return write(cards.join(''));
    picked = cards;
    if (cards.length < (typeof target !== 'number' ? 1 : isOmaha(question.game) ? 4 : 2)) return;
    write(textOf(target).trimEnd() + (typeof target === 'number' ? ',' : ' ') + cards.join(''));
    picked = [];
  }

  const labelsOf = ({ hands }: OddsQuestion): string[] => hands.map((hand) => hand.trim() || 'random');

  // A small sample keeps up with the brush. Only the latest question waits while one is being taken.
  const QUICK_TRIALS = 20_000;
  const analyst = createAnalyst();
  onDestroy(() => analyst.stop());
  let sampling = Promise.resolve();
  let answered: AbortSignal | undefined;
  async function sample(asked: OddsQuestion, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { game, board, dead } = asked;
    const result = await analyst
      .call('equity', labelsOf(asked), { game, board, dead, exact: false, trials: QUICK_TRIALS })
      .catch(() => {});
    if (result && answered !== work?.signal) [answer, error] = [{ result, labels: labelsOf(asked) }, ''];
  }

  function remember(): void {
    if (packed === pristine) return;
    pristine = '';
    // A question from a link lives in the address, and leaves the user's own as it is.
    if (path && linkTo) history.replaceState(history.state, '', linkTo(encodeURIComponent(packed)));
    else shelf?.set('question', packed);
  }

  async function calculate(asked: OddsQuestion, exact: boolean, signal: AbortSignal): Promise<void> {
    const { game, board, dead } = asked;
    const labels = labelsOf(asked);
    try {
      const result = await equityAsync(labels, {
        game,
        board,
        dead,
        onLongWait: (message) => (longWait = message),
        exact: exact || undefined,
        signal,
        onProgress: (done) => (progress = done),
      });
      [answer, error, progress, answered] = [{ result, labels }, '', undefined, signal];
      announce?.(
        result.equities.map((share, player) => `Player ${player + 1}: ${percent(share)}`).join(', '),
      );
    } catch (fault) {
      if (!signal.aborted)
        [answer, error, progress, answered] = [undefined, (fault as Error).message, undefined, signal];
    }
  }

  $effect(() => {
    const [asked, exact] = [$state.snapshot(question), insisted === packed];
    const controller = (work = new AbortController());
    untrack(remember);
    [progress, longWait] = [0, ''];
    if (!exact) sampling = sampling.then(() => sample(asked, controller.signal));
    const timer = setTimeout(
      () => controller.signal.aborted || calculate(asked, exact, controller.signal),
      exact ? 0 : 300,
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });

  function cancel(): void {
    work?.abort();
    progress = undefined;
    if (insisted === packed) insisted = '';
  }
  let setAside = untrack(() => shelf?.get('set-aside'));
  function chooseGame(game: OddsQuestion['game']): void {
    // Hands of two cards and of four don't carry over, so each kind is set aside until it is wanted again.
    if (isOmaha(game) !== isOmaha(question.game)) {
      const earlier = unpackQuestion(setAside);
      setAside = packed;
      shelf?.set('set-aside', setAside);
      [question.hands, target] = [
        earlier && isOmaha(earlier.game) === isOmaha(game) ? earlier.hands : [...EXAMPLES[game]],
        0,
      ];
    }
    question.game = game;
  }
  function remove(player: number): void {
    target = 0;
    question.hands.splice(player, 1);
  }

  let copied = $state<string>();
  let uncopied = $state<string>();
  async function copyLink(): Promise<void> {
    const about = packed;
    try {
      await navigator.clipboard.writeText(linkTo!(encodeURIComponent(about)));
      copied = about;
    } catch {
      // A page served without TLS has no clipboard, so the link is shown.
      uncopied = about;
    }
  }
</script>

{#snippet field(label: string, which: typeof target, placeholder: string)}
  <label class={{ chosen: target === which }}>
    <span>{label}</span>
    <input
      class="pl-input"
      {placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      onfocus={() => (target = which)}
      bind:value={() => textOf(which), (text) => ((target = which), write(text))}
    />
  </label>
{/snippet}

<div class="page">
  <div class="columns" style:--players={question.hands.length}>
    <section class="pl-panel" aria-label="Hands">
      <div class="row games" role="group" aria-label="Game">
        {#each Object.entries(GAMES) as [game, name] (game)}
          <button
            class="pl-button"
            aria-pressed={question.game === game}
            onclick={() => chooseGame(game as OddsQuestion['game'])}
          >
            {name}
          </button>
        {/each}
      </div>
      {#each question.hands, player (player)}
        <div class="row">
          {@render field(`Player ${player + 1}`, player, 'random')}
          {#if question.hands.length > 2}
            <button
              class="pl-button quiet"
              aria-label="Remove player {player + 1}"
              onclick={() => remove(player)}
            >
              ✕
            </button>
          {/if}
        </div>
      {/each}
      {@render field('Board', 'board', 'such as Qs7s2h')}
      {@render field('Dead cards', 'dead', 'none')}
      <div class="row">
        <button
          class="pl-button"
          disabled={question.hands.length === 10}
          onclick={() => (target = question.hands.push('') - 1)}
        >
          Add a player
        </button>
        {#if linkTo}<button class="pl-button" aria-live="polite" onclick={copyLink}>
            {copied === packed ? 'Link copied' : 'Link to this question'}
          </button>{/if}
      </div>
      {#if linkTo && uncopied === packed}<CopyField
          label="Link"
          text={linkTo(encodeURIComponent(packed))}
        />{/if}
    </section>

    <section class="pl-panel result" aria-label="Result" aria-busy={progress !== undefined}>
      {#if error}<p class="pl-error" role="alert">{error}</p>{:else if answer}<EquityChart {...answer} />{/if}
      {#if longWait && progress !== undefined}<p role="status">{longWait}</p>{/if}
      <div class="row status">
        {#if progress !== undefined}
          <progress value={progress} aria-label="Progress"></progress>
          <button class="pl-button" onclick={cancel}>Cancel</button>
        {:else if answer}
          {const { exact, deals } = $derived(answer.result)}
          <p>{exact ? 'Exact, over' : 'Sampled from'} {deals.toLocaleString('en')} deals</p>
          {#if !exact}<button class="pl-button" onclick={() => (insisted = packed)}>
              Count exactly
            </button>{/if}
        {:else if !error}
          <p>Cancelled</p>
          <button class="pl-button" onclick={() => (question = { ...question })}>Start again</button>
        {/if}
      </div>
    </section>

    <section class="pl-panel editor" aria-label="Choose cards">
      <div class="row">
        <h2>{targetName}</h2>
        <button class="pl-button" onclick={() => write('')}>Clear</button>
      </div>
      <CardPicker
        {most}
        {taken}
        {shortDeck}
        bind:cards={() => (holdsCards ? cardsIn(textOf(target)) : picked), pick}
      />
      {#if typeof target === 'number' && !isOmaha(question.game)}
        <RangeGrid {shortDeck} weight={weight / 100} bind:range={() => textOf(target), write} />
        <label>
          <span>Weight {weight}%</span><input type="range" min="5" max="100" step="5" bind:value={weight} />
        </label>
      {/if}
    </section>
  </div>
</div>

<style>
  .page {
    height: 100%;
    overflow: auto;
    scroll-padding-top: min(40dvh, 200px);
    container-type: inline-size;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-items: start;
    max-width: 1040px;
    margin: auto;
    padding: 10px;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 10px;
  }
  .row,
  label {
    display: flex;
    flex: 1;
    gap: 8px;
    align-items: center;
    min-width: 0;
  }
  label span {
    flex: 0 0 6.2em;
    white-space: nowrap;
  }
  input,
  progress,
  h2,
  .status p {
    flex: 1;
    min-width: 0;
  }
  .chosen span {
    color: var(--pl-accent);
    font-weight: 700;
  }
  .chosen input {
    border-color: var(--pl-accent);
  }
  h2,
  p {
    margin: 0;
    font-size: 1rem;
  }
  .status {
    min-height: 40px;
    color: var(--pl-muted);
  }
  .games {
    flex-wrap: wrap;
    gap: 4px;
  }
  .games button {
    flex: 1 1 auto;
    padding-inline: 0.4em;
    white-space: nowrap;
  }
  /* In one column the result stays in sight above whatever is being edited. */
  @container (width <= 640px) {
    .result {
      position: sticky;
      top: 0;
      z-index: 2;
      order: -1;
      box-sizing: border-box;
      height: min(40dvh, 70px + 45px * var(--players));
      padding-block: 6px;
      align-content: space-between;
      overflow-y: auto;
      box-shadow: 0 3px 8px #0004;
      font-size: 0.9rem;
    }
    .status p {
      font-size: 0.85rem;
    }
  }
  @container (width > 640px) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) min(450px, 48cqw);
    }
    .result {
      position: sticky;
      top: 10px;
    }
    .editor {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
