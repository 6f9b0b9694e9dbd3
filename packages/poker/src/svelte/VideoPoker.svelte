<!-- @component A video poker machine, with a trainer. -->
<script lang="ts">
  import { cardPhrases } from '@cards/deck';
  import {
    analyseHolds,
    payout,
    reviewHold,
    type VideoPokerMove,
    type VideoPokerOptions,
    type VideoPokerView,
  } from '@cards/poker/video';
  import type { BoardProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { Confetti, Dialog } from '@parlour/core/svelte';
  import { untrack } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { cardText, fixedIn } from './wording.js';
  import HoldList from './HoldList.svelte';
  import { shortcutOf } from './keys.js';
  import PayTableGlass from './PayTableGlass.svelte';
  import { readTally, withHand } from './trainer-tally.js';
  import VideoHand from './VideoHand.svelte';

  const {
    view,
    moves,
    paused,
    play,
    announce,
    shelf,
  }: BoardProps<VideoPokerMove, VideoPokerView, VideoPokerOptions> = $props();
  const say = useSay();

  const isHolding = $derived(view.phase === 'hold');
  const mayAct = $derived(moves.length > 0 && !paused);
  const most = $derived(moves.filter(({ kind }) => kind === 'deal').length);
  let wanted = $derived(view.coins);
  const coins = $derived(most > 0 ? Math.min(wanted, most) : view.coins);
  let held = $derived(view.held);
  let hint = $derived.by<readonly string[] | undefined>(() => void view);
  let isTraining = $state(untrack(() => shelf.get('trainer') !== 'off'));
  let showsOdds = $state(false);

  const made = $derived(view.cards.length > 0 ? payout(view.cards, view.table, view.coins).line : undefined);
  const heldCards = $derived(view.dealt.filter((_, place) => held.includes(place)));
  const review = $derived(
    isHolding || view.hands === 0 ? undefined : reviewHold(view.dealt, heldCards, view.table, view.coins),
  );
  const holdText = (cards: readonly string[]): string =>
    cardText(cards).replace('Xr', say('Joker')) || say('nothing');
  let tally = $state.raw(untrack(() => readTally(shelf.get('tally'))));
  const played = $derived(tally.flatMap(({ cost }) => cost ?? []));
  const advice = $derived.by(() => {
    if (hint) return say('Best: hold {held}', { held: holdText(hint) });
    if (!review || !isTraining) return '';
    if (review.cost === 0) return say('Perfect hold');
    const cost = review.cost * view.coins;
    return say('Best was to hold {held}. That cost {cost} credits.', {
      held: holdText(review.best.cards),
      cost: fixedIn(say, cost, cost < 0.01 ? 4 : 2),
    });
  });
  const message = $derived.by(() => {
    if (isHolding) return say(made?.name ?? 'Hold and draw');
    if (view.won > 0) return say('{line:words}: win {won}', { line: made?.name, won: view.won });
    return say(view.phase === 'over' ? 'Game over' : 'Play 1 to {count} coins', {
      count: view.table.lines[0]!.pays.length,
    });
  });
  const meter = Tween.of(() => view.credits, {
    duration: (from, to) =>
      prefersReducedMotion.current || to < from ? 0 : Math.min(2500, 35 * (to - from)),
  });

  $effect(() => {
    const { hands, dealt, coins: bet } = view;
    untrack(() => {
      tally = withHand(tally, { hand: hands, dealt: dealt.join(''), cost: review && review.cost * bet });
      shelf.set('tally', JSON.stringify(tally));
      if (review && isTraining) announce(advice);
    });
  });

  function toggle(place: number): void {
    held = held.includes(place) ? held.filter((other) => other !== place) : [...held, place].sort();
    announce(
      say(held.includes(place) ? '{card} held' : '{card} let go', { card: view.cards[place] }, cardPhrases),
    );
  }
  function showHint(): void {
    hint = analyseHolds(view.dealt, view.table, view.coins)[0]!.cards;
    announce(advice);
  }
  function betOne(): void {
    wanted = (coins % most) + 1;
    announce(say('Bet {coins}', { coins: wanted }));
  }
  const go = (): boolean => play(isHolding ? { kind: 'draw', hold: [...held] } : { kind: 'deal', coins });

  function onkeydown(event: KeyboardEvent): void {
    const key = mayAct && !showsOdds ? shortcutOf(event) : '';
    if (key === 'enter' || key === ' ') go();
    else if (isHolding && /^[1-5]$/.test(key)) toggle(Number(key) - 1);
    else if (isHolding && key === 'h') showHint();
    else if (!isHolding && key === 'b') betOne();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="room">
  <div class="cabinet">
    <h2>{say(view.table.name)}</h2>
    <div class="screen">
      <div class="glass"><PayTableGlass table={view.table} {coins} {made} /></div>
      <p class={['message', { won: view.won > 0 }]}>{message}</p>
      <VideoHand
        cards={view.cards}
        {held}
        hinted={hint?.map((card) => view.dealt.indexOf(card))}
        deucesWild={view.table.wild === 'deuces'}
        deal={view.hands}
        ontoggle={isHolding && mayAct ? toggle : undefined}
      />
      <p class={['advice', { mistake: !hint && review?.cost }]}>{advice}</p>
      <p class="meters">
        <span>{say('Win {won}', { won: view.won })}</span><span>{say('Bet {coins}', { coins })}</span><span>
          {say('Credits {count}', { count: Math.round(meter.current) })}
        </span>
      </p>
    </div>
    <div class="buttons">
      <button disabled={!mayAct || isHolding} onclick={() => play({ kind: 'cash-out' })}>
        {say('Cash out')}
      </button>
      <button disabled={!mayAct || !isHolding} onclick={showHint}>{say('Hint')}</button>
      <button disabled={!mayAct || isHolding} onclick={betOne}>{say('Bet one')}</button>
      <button disabled={!mayAct || isHolding} onclick={() => play({ kind: 'deal', coins: most })}>
        {say('Bet max')}
      </button>
      <button class="go" disabled={!mayAct} onclick={go}>{say(isHolding ? 'Draw' : 'Deal')}</button>
    </div>
    <div class="trainer">
      <label>
        <input
          type="checkbox"
          bind:checked={isTraining}
          onchange={() => shelf.set('trainer', isTraining ? 'on' : 'off')}
        />
        {say('Trainer')}
      </label>
      {#if isTraining && played.length > 0}
        <span>
          {say('{perfect} of {count} perfect · cost {cost}', {
            perfect: played.filter((cost) => cost === 0).length,
            count: played.length,
            cost: fixedIn(
              say,
              played.reduce((sum, cost) => sum + cost),
              2,
            ),
          })}
        </span>
      {/if}
      <button onclick={() => (showsOdds = true)}>{say('All holds')}</button>
    </div>
  </div>
  {#if view.won >= 25 * view.coins}<Confetti />{/if}
</div>
{#if showsOdds}
  <Dialog title={say('The value of each hold')} onclose={() => (showsOdds = false)}>
    <HoldList table={view.table} coins={view.coins} dealt={view.dealt} held={heldCards} />
  </Dialog>
{/if}

<style>
  .room {
    position: relative;
    height: 100%;
    container-type: size;
  }
  .cabinet {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.8cqh;
    box-sizing: border-box;
    width: min(100%, max(112cqh, 760px));
    height: 100%;
    margin: auto;
    padding: 0.6cqh min(2cqw, 18px);
    color: #fff;
    background: #1b1b22;
    box-shadow:
      inset 0 0 0 2px #5b5b68,
      0 0 40px #000a;
    border-radius: 16px 16px 0 0;
  }
  h2 {
    margin: 0;
    color: #ffd35c;
    font: italic 800 clamp(15px, 4cqh, 34px) / 1.2 var(--pl-font-display);
    text-align: center;
    text-shadow: 0 0 12px #ff5a2a;
  }
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) repeat(4, auto) / minmax(0, 1fr);
    padding: 1cqh min(2cqw, 14px);
    background: #12209a;
    border-radius: 12px;
    box-shadow:
      inset 0 0 30px #0009,
      0 0 0 3px #000;
  }
  p {
    margin: 0;
    text-align: center;
  }
  .message,
  .meters {
    font: 800 clamp(13px, min(3.2cqh, 4cqw), 26px) / 1.3 var(--pl-font);
    text-transform: uppercase;
  }
  .message {
    margin-top: 0.8cqh;
  }
  .won,
  .meters {
    color: #ffe94d;
  }
  .meters {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.5em;
    justify-items: start;
    white-space: nowrap;
  }
  .meters :last-child {
    justify-self: end;
  }
  .advice {
    display: grid;
    align-content: center;
    min-height: 2.3em;
    color: #9dffcb;
    font-size: clamp(12px, 2.2cqh, 17px);
    line-height: 1.15;
  }
  .mistake {
    color: #ffc9c2;
  }
  .buttons {
    display: flex;
    gap: min(1.4cqw, 12px);
  }
  .buttons button {
    flex: 1 1 auto;
    min-height: clamp(36px, 7cqh, 56px);
    padding: 0 2px;
    color: #221a00;
    background: linear-gradient(#fff7c4, #f2c21d);
    border: 0;
    border-radius: 7px;
    box-shadow: 0 3px 0 #8a6a00;
    font: 800 clamp(11px, min(2.3cqh, 3.1cqw), 17px) / 1.1 var(--pl-font);
    overflow-wrap: anywhere;
    text-transform: uppercase;
    cursor: pointer;
    touch-action: manipulation;
  }
  .buttons .go {
    flex-grow: 3;
    color: #fff;
    background: linear-gradient(#e23a34, #b00f1a);
    box-shadow: 0 3px 0 #610;
  }
  .buttons :disabled {
    filter: brightness(0.45);
    cursor: default;
  }
  .buttons :active:enabled {
    translate: 0 2px;
  }
  .trainer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: clamp(0.72rem, 3.4cqw, 0.85rem);
    white-space: nowrap;
  }
  .trainer button {
    min-height: 28px;
    color: inherit;
    background: none;
    border: 0;
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }
  @container (height < 480px) and (width > 560px) {
    .screen {
      grid-template: repeat(4, auto) / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 10px;
    }
    .glass {
      grid-row: 1 / -1;
    }
    .message,
    .meters {
      font-size: 13px;
    }
  }
</style>
