<!-- @component An equity calculator for hands and ranges. It works in the background, and fills its parent. -->
<script lang="ts">
  import type { Equity } from '@cards/poker';
  import type { ToolProps } from '@parlour/core';
  import { untrack } from 'svelte';
  import CardPicker from './CardPicker.svelte';
  import { percent } from './commentary.js';
  import { equityAsync } from './equity-async.js';
  import EquityChart from './EquityChart.svelte';
  import {
    cardsIn,
    EXAMPLES,
    GAMES,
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
  let target = $state<number | 'board' | 'dead'>(1);
  $effect.pre(() => {
    const linked = fromLink();
    if (linked) [question, target] = [linked, 1];
  });

  let weight = $state(100);
  const packed = $derived(packQuestion(question));
  /** The question for which exact counting was asked. */
  let insisted = $state('');
  let answer = $state.raw<{ result: Equity; labels: string[] }>();
  let error = $state('');
  let progress = $state<number>();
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
  const most = $derived(target === 'board' ? 5 : target === 'dead' ? 40 : question.game === 'omaha' ? 6 : 2);
  const shortDeck = $derived(question.game === 'short-deck');

  async function calculate(
    { hands, ...spot }: OddsQuestion,
    exact: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const labels = hands.map((hand) => hand.trim() || 'random');
    try {
      const result = await equityAsync(labels, {
        ...spot,
        exact: exact || undefined,
        signal,
        onProgress: (done) => (progress = done),
      });
      [answer, error, progress] = [{ result, labels }, '', undefined];
      announce?.(
        result.equities.map((share, player) => `Player ${player + 1}: ${percent(share)}`).join(', '),
      );
    } catch (fault) {
      if (!signal.aborted) [answer, error, progress] = [undefined, (fault as Error).message, undefined];
    }
  }

  $effect(() => {
    const [asked, exact] = [$state.snapshot(question), insisted === packed];
    const controller = (work = new AbortController());
    untrack(() => shelf?.set('question', packed));
    progress = 0;
    const timer = setTimeout(
      () => controller.signal.aborted || calculate(asked, exact, controller.signal),
      150,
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
    else answer = undefined;
  }
  function chooseGame(game: OddsQuestion['game']): void {
    if ((game === 'omaha') !== (question.game === 'omaha'))
      [question.hands, target] = [[...EXAMPLES[game]], 0];
    question.game = game;
  }
  function remove(player: number): void {
    target = 0;
    question.hands.splice(player, 1);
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
  <div class="columns">
    <section class="pl-panel" aria-label="Hands">
      <div class="row" role="group" aria-label="Game">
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
        {#if linkTo}<a href={linkTo(encodeURIComponent(packed))}>Link to this question</a>{/if}
      </div>
    </section>

    <section class="pl-panel" aria-label="Result" aria-busy={progress !== undefined}>
      {#if error}<p class="pl-error" role="alert">{error}</p>{:else if answer}<EquityChart {...answer} />{/if}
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
        bind:cards={() => cardsIn(textOf(target)), (cards) => write(cards.join(''))}
      />
      {#if typeof target === 'number' && question.game !== 'omaha'}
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
  a {
    margin-left: auto;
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
  @container (width > 760px) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) 450px;
    }
    .editor {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
