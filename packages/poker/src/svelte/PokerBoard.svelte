<!-- @component The board of hold'em and Omaha, for any seat or a spectator. -->
<script lang="ts">
  import { VARIANTS, type HandView } from '@cards/poker/dealer';
  import {
    awardEvents,
    handValue,
    type TableMove,
    type TableOptions,
    type TableView,
  } from '@cards/poker/games';
  import type { BoardProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import BetControls from './BetControls.svelte';
  import { chipsIn, narrator } from './wording.js';
  import { keepPlayed } from './kept-file.js';
  import { shortcutOf } from './keys.js';
  import PokerTable from './PokerTable.svelte';
  import Winners from './Winners.svelte';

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
  const say = useSay();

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
  const wins = $derived(awardEvents(hand, variant, view.order));
  const isKnockedOut = $derived(
    view.options.format === 'tournament' && isSettled && !isRunningOut && me?.stack === 0,
  );
  const holding = $derived(
    me && me.status !== 'folded' ? handValue(hand, player, variant)?.description : undefined,
  );
  const profit = $derived(me && seat !== 'spectator' ? me.stack + me.bet - view.bought[seat]! : 0);
  const awaited = $derived(
    hand.turn?.player === undefined ? view.waiting.map((each) => players[each]) : [names[hand.turn.player]],
  );
  const number = $derived(view.number);
  let litAward = $derived.by(() => (void number, 0));

  // The host reads the events out. What is asked of the player is not one of them.
  const prompt = $derived(
    turn &&
      say(
        turn.call > 0
          ? 'Your turn: {call} to call, with {pot} in the pot'
          : 'Your turn: you may check, with {pot} in the pot',
        { call: turn.call, pot: hand.total },
      ),
  );
  $effect(() => {
    const words = prompt;
    if (words) untrack(() => announce(words));
  });

  // For the replayer. Where the browser has no room, the game goes on without it.
  $effect(() => {
    void number;
    if (!isSettled || player < 0) return;
    const [settled, seated, hero] = untrack(() => [view, names, player] as const);
    import('./own-hands.js')
      .then(({ historyOfTable }) => keepPlayed(historyOfTable(settled, seated, hero)))
      .catch(() => {});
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
        {say(view.options.format === 'cash' ? 'Hand {number} of {hands}' : 'Hand {number}', {
          number,
          hands: view.options.hands,
        })} · <i>{say('Blinds')}</i>
        {view.blinds.map((blind) => chipsIn(say, blind)).join('/')}
      </span>
      <span>
        {#if hand.turn || isRunningOut}{say('Pot {amount}', {
            amount: chipsIn(say, hand.total),
          })}{:else if me}{say(profit < 0 ? 'Down {amount}' : 'Up {amount}', {
            amount: chipsIn(say, Math.abs(profit)),
          })}{/if}
        {#if holding}· <b>{say(holding)}</b>{/if}
      </span>
    </p>
    <div class="table">
      <PokerTable
        {hand}
        {variant}
        {litAward}
        names={players}
        order={view.order}
        viewer={seat}
        log={view.log}
      />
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
        {#if wins.length > 0}<Winners {wins} tell={narrator(players, say)} bind:lit={litAward} />{/if}
        {#if mayGoOn}
          <button class="pl-button primary next" onclick={() => play({ kind: 'next' })}>
            {say(isKnockedOut ? 'You’re out: watch the rest' : 'Next hand')}
          </button>
        {:else if awaited.length > 0 && !isRunningOut}
          <p class="waiting">
            {say(awaited.length > 2 ? 'Waiting for {count} players…' : 'Waiting for {names}…', {
              count: awaited.length,
              names: awaited,
            })}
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
    grid-template: auto minmax(0, 1fr) 68px / minmax(0, 1fr);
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
  .table {
    padding-bottom: 6px;
  }
  i {
    font-style: normal;
  }
  .facts span:last-child {
    text-align: end;
    white-space: normal;
  }
  .bar {
    display: flex;
    gap: 4px 24px;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: 4px 8px;
    background: #0004;
  }
  .next {
    flex: none;
    min-width: 160px;
    min-height: 44px;
  }
  .waiting {
    min-width: 0;
    margin: 0;
    overflow-wrap: anywhere;
  }
  @container (width < 920px) {
    .board {
      grid-template-rows: auto minmax(0, 1fr) 92px;
    }
  }
  @container (width < 530px) {
    .board {
      grid-template-rows: auto minmax(0, 1fr) minmax(126px, auto);
    }
    .next {
      min-height: 40px;
    }
    .facts {
      align-items: center;
      min-height: 26px;
      padding-block: 0;
      font-size: 0.75rem;
      line-height: 1.05;
    }
    i {
      display: none;
    }
    .bar {
      flex-direction: column;
      max-height: 36cqh;
      font-size: 0.85rem;
      text-align: center;
    }
  }
  @container (height < 460px) and (width >= 530px) {
    .board {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(230px, 36cqw, 290px);
    }
    .bar {
      grid-area: 1 / 2 / 3;
      font-size: 0.85rem;
      flex-direction: column;
    }
  }
</style>
