<!-- @component The board of any game that `patience` made: its table, hints, the solver's help and the win. -->
<script lang="ts">
  import { Table, type TableMove } from '@cards/layout/svelte';
  import type { Patience, PatienceMove } from '@cards/patience';
  import { coveredCards, patienceLayout } from '@cards/patience/layout';
  import { localeOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { onMount, untrack } from 'svelte';
  import { Adviser, type PatienceProps } from './adviser.svelte.js';
  import Clock from './Clock.svelte';
  import SolverMenu from './SolverMenu.svelte';
  import { victoryTable } from './victory.js';

  const props: PatienceProps = $props();
  const say = useSay();
  const { view, moves, outcome, paused, history, play, announce, shelf } = $derived(props);

  const WATCHING_PACE = 450;
  const WINNABLE_ONLY = 'winnable-only';
  // A seed that the player chose, or that came by a link, is never swapped for another.
  const FRESH_SEED = /^[0-9a-f]{64}$/;

  const rules = $derived((props.game as Patience).rulesFor(view));
  const build = $derived(rules.foundations?.build);
  /** A stock that can be gone through for ever loses nothing by being turned. */
  const canGoRound = $derived(!!view.piles.waste && !rules.stock?.passes);
  const deal = untrack(() => history?.record().seed);
  const adviser = new Adviser(() => props);
  const advice = $derived(adviser.advice);
  let isMenuOpen = $state(false);
  let isWinnableOnly = $state(untrack(() => shelf.get(WINNABLE_ONLY) === 'true'));

  function checkDeal(): void {
    const record = history?.record();
    const isFresh =
      record?.moves.length === 0 && FRESH_SEED.test(record.seed) && props.options.deal === undefined;
    if (isWinnableOnly && isFresh && props.newGame) adviser.dealWinnable(record.seed);
  }
  function setWinnableOnly(isOn: boolean): void {
    shelf.set(WINNABLE_ONLY, String((isWinnableOnly = isOn)));
    checkDeal();
  }
  onMount(() => {
    checkDeal();
    return () => adviser.close();
  });

  // A move makes a search that is still running useless.
  $effect(() => {
    void view;
    return () => untrack(() => adviser.stopSearch());
  });

  let watched = 0;
  $effect(() => {
    const { position } = props;
    const wasUndone = position < watched;
    watched = adviser.isWatching ? position : 0;
    if (!adviser.isWatching || paused || moves[0]?.kind === 'auto') return;
    const move = adviser.nextStep;
    if (!move || wasUndone) return void (adviser.isWatching = false);
    const timer = setTimeout(() => play(move), WATCHING_PACE);
    return () => clearTimeout(timer);
  });

  function onTable(move: PatienceMove): (TableMove & { move: PatienceMove }) | undefined {
    if (move.kind === 'draw') return { from: 'stock', move };
    if (move.kind !== 'move') return undefined;
    const { from, to, count } = move;
    // A card that needs no partner goes at one touch.
    const isAlone = build === 'pairs' && to === 'foundation0';
    return { from, to: isAlone ? undefined : to, count, index: view.piles[from]!.length - count, move };
  }

  function inWords(move: PatienceMove): string {
    if (move.kind !== 'move') return say('Hint: Turn the stock');
    const card = view.piles[move.from]!.at(-move.count);
    const other = build === 'pairs' && move.to !== 'foundation0' && view.piles[move.to]!.at(-1);
    return say(other ? 'Hint: {card} with {other:card}' : 'Hint: {card} to {place}', {
      card,
      other,
      place: move.to,
    });
  }
  const news = $derived(advice?.move ? inWords(advice.move) : advice?.words && say(advice.words));
  $effect(() => {
    if (news) untrack(() => announce(news));
  });

  const status = $derived.by(() => {
    const { task, positions } = adviser;
    if (task)
      return say(positions > 0 ? '{words} {count} positions' : task, {
        words: task,
        count: positions.toLocaleString(localeOf(say)),
      });
    if (news && !adviser.isWatching) return news;
    if (moves.length === 1) return say('No moves are left. Undo, or give up.');
    const passes = rules.stock?.passes ?? 0;
    return [
      view.deal !== undefined && say('Deal {number}', { number: view.deal }),
      passes > 1
        ? say('Pass {number} of {passes}', { number: (view.redeals ?? 0) + 1, passes })
        : passes === 0 &&
          view.draw &&
          say({ 1: 'Draw one', 3: 'Draw three' }[view.draw] ?? 'Draw {count}', { count: view.draw }),
      passes === 1 && say('{count} in stock', { count: view.piles.stock!.length }),
      view.piles.reserve && say('{count} in reserve', { count: view.piles.reserve.length }),
      view.score !== undefined && say('Score {score}', { score: String(view.score).replace('-', '−') }),
      say('{count} {count|move|moves}', { count: view.moves }),
    ]
      .filter(Boolean)
      .map((part) => String(part).replaceAll(' ', '\u00a0'))
      .join(' · ');
  });

  const suits = $derived(Object.entries(view.piles).filter(([name]) => name.startsWith('foundation')));
  const fans = $derived(Object.fromEntries(suits.map(([, cards], index) => [`fan${index}`, cards])));
  const hasFans = $derived(outcome?.winners.length === 1 && suits.length > 1);
  // The fans open once the last king has landed.
  let isCelebrating = $state(false);
  $effect(() => {
    isCelebrating = false;
    if (!hasFans) return;
    const timer = setTimeout(() => (isCelebrating = true), 350);
    return () => clearTimeout(timer);
  });

  function stop(): void {
    adviser.stopSearch();
    adviser.isWatching = false;
  }
  const isBusy = $derived(adviser.task !== undefined || adviser.isWatching);
</script>

<div class={['board', { pairs: build === 'pairs' }]}>
  <div>
    <Table
      layout={(aspect) =>
        isCelebrating ? victoryTable(aspect, suits.length) : patienceLayout(rules, aspect, view.piles)}
      piles={isCelebrating ? fans : view.piles}
      moves={moves.map(onTable).filter((move) => move !== undefined)}
      hint={advice?.move && onTable(advice.move)}
      dimmed={coveredCards(rules, view.piles)}
      oneTap={build === 'up-or-down'}
      inert={adviser.isDealing}
      dealFrom="stock"
      liftable={(pile, index) =>
        moves.length > 0 && view.piles[pile]?.[index] ? view.piles[pile].length - index : 0}
      onmove={({ move }) => play(move, { isRepeatable: move.kind === 'draw' && canGoRound })}
      onattempt={({ from, to, count }) => play({ kind: 'move', from, to, count })}
      ontouch={({ pile }) => pile === 'stock' && moves.length > 0 && play({ kind: 'draw' })}
    />
  </div>
  <div class="bar">
    <span>{status}</span>
    {#if deal !== undefined}<Clock
        {deal}
        {shelf}
        hasBegun={view.moves > 0}
        isRunning={!paused && !outcome}
      />{/if}
    {#if advice?.offer === 'watch' && !isBusy}
      <button class="pl-button quiet" onclick={() => adviser.watch()}>{say('Watch')}</button>
    {:else if advice?.offer === 'go-back' && !isBusy}
      <button class="pl-button quiet" onclick={() => adviser.goBack()}>{say('Go back')}</button>
    {:else}
      <button class="pl-button quiet" disabled={moves.length === 0} onclick={() => play({ kind: 'resign' })}>
        {say('Give up')}
      </button>
    {/if}
    {#if history}
      <button class="pl-button quiet" onclick={isBusy ? stop : () => (isMenuOpen = true)}>
        {say(isBusy ? 'Stop' : 'Solver')}
      </button>
    {/if}
    <button
      class="pl-button primary"
      disabled={moves.length === 0}
      onclick={() => isBusy || moves[0]?.kind === 'auto' || adviser.hint()}
    >
      {say('Hint')}
    </button>
  </div>
</div>
{#if isMenuOpen}
  <SolverMenu
    {adviser}
    isOver={moves.length === 0}
    mayDeal={props.newGame !== undefined}
    bind:isWinnableOnly={() => isWinnableOnly, setWinnableOnly}
    onclose={() => (isMenuOpen = false)}
  />
{/if}

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  /* Only the ranks matter, and overlapping pips would drown them. */
  .pairs {
    --card-standard-index: none;
    --card-large-index: inline;
  }
  .bar {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
    box-sizing: border-box;
    width: min(100%, 46rem);
    min-height: 52px;
    margin: auto;
    padding: 4px 0.6rem 8px;
  }
  span {
    flex: 1;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  @media (max-width: 480px) {
    .bar {
      flex-wrap: wrap;
    }
    span {
      display: grid;
      flex-basis: 100%;
      place-items: center;
      min-height: 2.4em;
      text-align: center;
    }
    button {
      flex: 1;
    }
  }
  @media (max-height: 480px) and (min-width: 481px) {
    .board {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 8rem;
    }
    .bar {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
