<!-- @component One replayed hand: the table, each player's equity, and the actions to step through. -->
<script lang="ts">
  import type { Variant } from '@cards/poker/dealer';
  import { actionEvent, awardEvents } from '@cards/poker/games';
  import type { ReplayStep, TableEquity } from '@cards/poker/history';
  import { onDestroy, untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { createAnalyst } from './analyst.js';
  import { narrator, percent } from './wording.js';
  import { shortcutOf } from './keys.js';
  import PokerTable from './PokerTable.svelte';
  import Winners from './Winners.svelte';

  interface Props {
    steps: readonly ReplayStep[];
    variant: Variant;
    names: readonly string[];
    /** The player at the bottom. */
    hero: number;
    announce?: (message: string) => void;
  }
  const { steps, variant, names, hero, announce }: Props = $props();

  const PACE = 1100;
  const last = $derived(steps.length - 1);
  /** It opens with the cards dealt. */
  let position = $derived(
    Math.max(
      0,
      steps.findIndex(({ view }) => view.turn?.kind !== 'deal'),
    ),
  );
  let isPlaying = $state(false);
  const logTo = (end: number): NonNullable<ReplayStep['action']>[] =>
    steps.slice(0, end + 1).flatMap(({ action }) => action ?? []);
  const tell = $derived(narrator(names));
  const captions = $derived(
    steps.map(({ action }, index) =>
      action
        ? tell(actionEvent(logTo(index), variant, steps[index - 1]?.view))
        : index === 0
          ? 'The forced bets go in'
          : '',
    ),
  );
  const hand = $derived(steps[position]!.view);
  const wins = $derived(awardEvents(hand, variant));
  let litAward = $state(0);

  // Equity changes only when cards or players do, so most steps share an answer.
  const spot = $derived(
    JSON.stringify([
      variant.code,
      hand.board,
      hand.players.map(({ cards, status }) => [cards, status === 'folded' || status === 'mucked']),
    ]),
  );
  const equities = new SvelteMap<string, TableEquity | undefined>();
  const analyst = createAnalyst();
  onDestroy(() => analyst.stop());
  $effect(() => {
    const key = spot;
    untrack(() => {
      if (equities.has(key)) return;
      equities.set(key, undefined);
      void analyst.call('tableEquity', $state.snapshot(hand), $state.snapshot(variant)).then(
        (found) => equities.set(key, found),
        () => {},
      );
    });
  });
  const notes = $derived.by(() => {
    const found = hand.turn ? equities.get(spot) : undefined;
    return found?.equities.map((share) => (found.exact ? percent(share) : `≈${percent(share, 0)}`));
  });

  function go(to: number): void {
    position = Math.min(last, Math.max(0, to));
    announce?.([captions[position], steps[position]!.comment, ...wins.map(tell)].filter(Boolean).join('. '));
  }
  $effect(() => {
    if (!isPlaying) return;
    if (position === last) return void (isPlaying = false);
    const timer = setTimeout(() => go(position + 1), PACE);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    const to = { arrowleft: position - 1, arrowright: position + 1, home: 0, end: last }[shortcutOf(event)];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  }

  function keepInSight(item: HTMLElement): void {
    const list = item.parentElement!;
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <div class="replay">
    <div class="table pl-felt">
      {#if names.length <= 10}
        <PokerTable
          {hand}
          {variant}
          {names}
          viewer={hero < names.length ? hero : 0}
          {notes}
          {litAward}
          log={logTo(position)}
        />
      {:else}
        <p>The table draws up to ten players, and this hand has {names.length}.</p>
      {/if}
    </div>
    <div class="verdict">
      {#if wins.length > 0}
        <Winners {wins} {tell} bind:lit={litAward} />
      {:else}
        <ul aria-label="Equities">
          {#if !notes}<li>Working out the odds…</li>{/if}
          {#each hand.players as { status }, player (player)}
            {#if notes && (status === 'in' || status === 'all-in')}<li>
                {names[player]} <strong>{notes[player]}</strong>
              </li>{/if}
          {/each}
        </ul>
      {/if}
    </div>
    <ol aria-label="Actions">
      {#each steps as { comment }, index (index)}
        <li {@attach index === position && keepInSight}>
          <button aria-current={index === position && 'step'} onclick={() => go(index)}>
            {captions[index]}
            {#if comment}<em>{comment}</em>{/if}
          </button>
        </li>
      {/each}
    </ol>
    <div class="transport">
      <button class="pl-button" onclick={() => go(position - 1)}>Back</button>
      <button class="pl-button" onclick={() => ((isPlaying = !isPlaying), position === last && go(0))}>
        {isPlaying ? 'Pause' : 'Play'}
      </button>
      <button class="pl-button primary" onclick={() => go(position + 1)}>Next</button>
      <input type="range" aria-label="Step" min="0" max={last} bind:value={() => position, go} />
    </div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container-type: size;
  }
  .replay {
    display: grid;
    grid-template: minmax(0, 1fr) auto min(84px, 14cqh) auto / minmax(0, 1fr);
    height: 100%;
  }
  .table {
    padding-bottom: 6px;
  }
  .table p {
    text-align: center;
  }
  ol {
    position: relative;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  ol button {
    width: 100%;
    padding: 4px 12px;
    color: inherit;
    background: none;
    border: 0;
    font: 0.9rem/1.35 var(--pl-font);
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  ol [aria-current='step'] {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
  .verdict {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    align-items: center;
    min-height: 44px;
    max-height: 22cqh;
    padding: 2px 8px;
    border-bottom: 1px solid var(--pl-line);
    font-size: 0.85rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1em;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  em {
    display: block;
  }
  .transport {
    display: flex;
    gap: 6px;
    padding: 6px 10px;
    border-top: 1px solid var(--pl-line);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  @container (width > 700px) or (aspect-ratio > 1.6) {
    .replay {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 260px;
    }
    .table {
      grid-row: 1 / 4;
    }
    .verdict {
      max-height: 45cqh;
    }
    .transport {
      gap: 4px;
      padding-inline: 4px;
    }
    .transport button {
      padding-inline: 0.6em;
    }
  }
</style>
