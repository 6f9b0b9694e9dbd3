<!-- @component The board of hold'em and Omaha, for any seat or a spectator. -->
<script lang="ts">
  import { cardName } from '@cards/deck';
  import { VARIANTS, type HandView } from '@cards/poker/dealer';
  import type { TableMove, TableOptions, TableView } from '@cards/poker/games';
  import type { BoardProps } from '@parlour/core';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import BetControls from './BetControls.svelte';
  import { chipText, results, tell, valueOf } from './commentary.js';
  import { shortcutOf } from './keys.js';
  import PokerTable from './PokerTable.svelte';

  const {
    view,
    seat,
    moves,
    players,
    paused,
    play,
    announce,
    holdEnding,
  }: BoardProps<TableMove, TableView, TableOptions> = $props();

  const RUNOUT_PAUSE = 1100;
  const variant = $derived(VARIANTS[view.variant]);
  const names = $derived(view.order.map((each) => players[each]!));
  const player = $derived(seat === 'spectator' ? -1 : view.order.indexOf(seat));

  // After an all-in the game settles at once. The board is turned street by street here, for the suspense.
  let turned = $state(untrack(() => view.hand.board.length));
  const dealt = $derived(view.hand.board.length);
  const isSettled = $derived(view.hand.turn === null);
  $effect.pre(() => {
    if (!isSettled || paused || prefersReducedMotion.current || turned >= dealt) return void (turned = dealt);
    const timer = setTimeout(() => (turned = Math.max(3, turned + 1)), RUNOUT_PAUSE);
    return () => clearTimeout(timer);
  });
  const isRunningOut = $derived(turned < dealt);
  $effect.pre(() => {
    if (!isRunningOut) return;
    holdEnding?.(true);
    return () => holdEnding?.(false);
  });
  const hand: HandView = $derived.by(() => {
    if (!isRunningOut) return view.hand;
    const { board, players: all, awards } = view.hand;
    const unpaid = all.map((each, index) => {
      const stack = awards.reduce(
        (left, award) => left - (award.player === index ? award.chips : 0),
        each.stack,
      );
      return { ...each, stack, status: stack === 0 ? 'all-in' : each.status } as const;
    });
    return { ...view.hand, board: board.slice(0, turned), players: unpaid, awards: [] };
  });

  const me = $derived(hand.players[player]);
  const turn = $derived(moves.length > 0 && hand.turn?.kind === 'bet' ? hand.turn : undefined);
  const mayGoOn = $derived(moves[0]?.kind === 'next' && !isRunningOut);
  const lines = $derived(results(hand, names, variant));
  const holding = $derived(
    me && me.status !== 'folded' ? valueOf(hand, player, variant)?.description : undefined,
  );
  const profit = $derived(me && seat !== 'spectator' ? me.stack + me.bet - view.bought[seat]! : 0);
  const awaited = $derived(
    hand.turn?.player === undefined ? view.waiting.map((each) => players[each]) : [names[hand.turn.player]],
  );
  let chosen = $state({ number: 0, pot: 0 });
  const litPot = $derived(chosen.number === view.number ? chosen.pot : 0);

  let told = { number: 0, actions: 0 };
  $effect(() => {
    if (isRunningOut) return;
    const { number, log } = view;
    if (number === told.number && log.length === told.actions) return;
    const isNew = number !== told.number;
    const news = log
      .map((_, index) => tell(log.slice(0, index + 1), names, variant))
      .slice(isNew ? 0 : told.actions);
    const mine = me?.cards.map((card) => cardName(card!)).join(', ');
    const prompt = turn
      ? [
          `Your turn: ${turn.call > 0 ? `${turn.call} to call` : 'you may check'}, with ${hand.total} in the pot`,
        ]
      : [];
    told = { number, actions: log.length };
    const words = [
      ...(isNew ? [`Hand ${number}${mine ? `. You hold the ${mine}` : ''}`] : []),
      ...news,
      ...lines,
      ...prompt,
    ];
    untrack(() => announce(words.join('. ')));
  });

  function onkeydown(event: KeyboardEvent): void {
    if (!mayGoOn || paused || !['enter', ' '].includes(shortcutOf(event))) return;
    event.preventDefault();
    play({ kind: 'next' });
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <div class="board">
    <p class="facts">
      <span>
        Hand {view.number}{view.options.format === 'cash' ? ` of ${view.options.hands}` : ''} · <i>Blinds</i>
        {view.blinds.map(chipText).join('/')}
      </span>
      <span>
        {#if hand.turn || isRunningOut}Pot {chipText(hand.total)}{:else if me}{profit < 0 ? 'Down' : 'Up'}
          {chipText(Math.abs(profit))}{/if}
        {#if holding}· <b>{holding}</b>{/if}
      </span>
    </p>
    <div class="table">
      <PokerTable {hand} {variant} {litPot} names={players} order={view.order} viewer={seat} log={view.log} />
    </div>
    <div class="bar">
      {#if turn && me}
        <BetControls
          call={turn.call}
          raise={turn.raise}
          pot={hand.total}
          bet={me.bet}
          stack={me.stack}
          step={view.blinds[0]}
          onmove={(move) => paused || play(move)}
        />
      {:else}
        {#if lines.length > 0}
          <ul aria-label="Winners">
            {#each lines as line, index (index)}
              {const { pot } = $derived(hand.awards[index]!)}
              <li>
                {#if hand.pots.length > 1}
                  <button
                    aria-pressed={pot === litPot}
                    onclick={() => (chosen = { number: view.number, pot })}
                  >
                    {line}
                  </button>
                {:else}{line}{/if}
              </li>
            {/each}
          </ul>
        {/if}
        {#if mayGoOn}
          <button class="pl-button primary next" onclick={() => play({ kind: 'next' })}>Next hand</button>
        {:else if awaited.length > 0 && !isRunningOut}
          <p class="waiting">
            Waiting for {awaited.length > 2 ? `${awaited.length} players` : awaited.join(' and ')}…
          </p>
        {/if}
      {/if}
    </div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container-type: size;
  }
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) 64px / minmax(0, 1fr);
    height: 100%;
    background: #0004;
  }
  .facts {
    display: flex;
    gap: 1em;
    justify-content: space-between;
    margin: 0;
    padding: 4px 10px;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  i {
    font-style: normal;
  }
  .facts span:last-child {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .bar {
    display: flex;
    gap: 4px 24px;
    align-items: center;
    justify-content: center;
    padding: 4px 10px;
    background: #0004;
  }
  ul {
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    font-weight: 600;
    line-height: 1.25;
    list-style: none;
  }
  li button {
    min-height: 24px;
    padding: 0;
    color: inherit;
    background: none;
    border: 0;
    font: inherit;
    text-align: inherit;
    cursor: pointer;
  }
  li [aria-pressed='true'] {
    color: var(--pl-gold);
  }
  .next {
    flex: none;
    min-width: 160px;
    min-height: 44px;
  }
  .waiting {
    margin: 0;
  }
  @container (width < 920px) {
    .board {
      grid-template-rows: auto minmax(0, 1fr) 92px;
    }
  }
  @container (width < 530px) {
    .board {
      grid-template-rows: auto minmax(0, 1fr) 126px;
    }
    .facts {
      font-size: 0.75rem;
    }
    i {
      display: none;
    }
    .bar {
      flex-direction: column;
      font-size: 0.85rem;
      text-align: center;
    }
  }
  @container (height < 460px) and (width > 600px) {
    .board {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 290px;
    }
    .bar {
      grid-area: 1 / 2 / 3;
      flex-direction: column;
    }
  }
</style>
