<!-- @component Fold, call and raise, with a slider and the usual sizes. The keys are F, C and B. -->
<script lang="ts">
  import type { RaiseLimits } from '@cards/poker/dealer';
  import type { TableMove } from '@cards/poker/games';
  import { useSay } from '@parlour/core/internal/svelte';
  import { chipsIn } from './wording.js';
  import { shortcutOf } from './keys.js';

  interface Props {
    /** The chips needed to call. */
    call: number;
    raise?: RaiseLimits;
    /** All the chips at stake. */
    pot: number;
    /** The player's chips: put out in this round, and behind. */
    bet: number;
    stack: number;
    /** The slider moves in steps of this. */
    step?: number;
    onmove?: (move: TableMove) => void;
  }
  const { call, raise, pot, bet, stack, step = 5, onmove }: Props = $props();
  const say = useSay();

  let typed = $derived<number | null>(raise?.min ?? 0);
  const within = (chips: number): number =>
    Math.min(raise?.max ?? 0, Math.max(raise?.min ?? 0, Math.round(chips)));
  const to = $derived(within(typed ?? 0));
  const verb = $derived(
    to === bet + stack ? 'All in {amount}' : bet + call > 0 ? 'Raise to {amount}' : 'Bet {amount}',
  );
  const potSized = (share: number): number => within(bet + call + share * (pot + call));
  const sizes = $derived([
    ['Min', raise?.min ?? 0],
    ['½ pot', potSized(0.5)],
    ['¾ pot', potSized(0.75)],
    ['Pot', potSized(1)],
    ...(raise?.max === bet + stack ? [['Max', raise.max] as const] : []),
  ] as const);

  const answer = (): void => onmove?.({ kind: call > 0 ? 'call' : 'check' });
  const push = (): void => raise && onmove?.({ kind: 'raise', to });

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (key === 'f' && call > 0) onmove?.({ kind: 'fold' });
    if (key === 'c') answer();
    if (key === 'b') push();
  }

  // The ends are the limits themselves; between them the slider keeps to round numbers.
  const first = $derived(Math.floor((raise?.min ?? 0) / step) * step);
  const last = $derived(Math.ceil((raise?.max ?? 0) / step) * step);
</script>

<svelte:window {onkeydown} />

<div class="controls" role="group" aria-label={say('Your move')}>
  {#if raise && raise.min < raise.max}
    <div class="sizes">
      {#each sizes as [label, chips] (label)}
        <button class="pl-button" onclick={() => (typed = chips)}>{say(label)}</button>
      {/each}
    </div>
    <div class="amount">
      <input
        type="range"
        aria-label={say('Bet size')}
        aria-valuetext={chipsIn(say, to)}
        min={first}
        max={last}
        {step}
        value={to}
        oninput={(event) => (typed = within(event.currentTarget.valueAsNumber))}
      />
      <input
        class="pl-input"
        type="number"
        aria-label={say('Bet in chips')}
        min={raise.min}
        max={raise.max}
        bind:value={typed}
        onchange={() => (typed = to)}
        onkeydown={({ key }) => key === 'Enter' && push()}
      />
    </div>
  {/if}
  <div class="moves">
    <button class="pl-button" disabled={call === 0} onclick={() => onmove?.({ kind: 'fold' })}>
      {say('Fold')}
    </button>
    <button class="pl-button" onclick={answer}>
      {say(call === 0 ? 'Check' : call >= stack ? 'Call {amount}, all in' : 'Call {amount}', {
        amount: chipsIn(say, call),
      })}
    </button>
    <button class="pl-button primary" disabled={!raise} onclick={push}>
      {say(raise ? verb : 'Raise', { amount: chipsIn(say, to) })}
    </button>
  </div>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    justify-content: center;
    width: 100%;
  }
  .controls > div {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .sizes {
    flex: 0 1 auto;
    flex-wrap: wrap;
  }
  .sizes button {
    flex: 1 1 auto;
    min-height: 32px;
    padding: 0 0.6em;
    font-size: 0.82rem;
    white-space: nowrap;
  }
  .amount {
    flex: 1 1 200px;
    max-width: 380px;
  }
  [type='range'] {
    flex: 1;
    min-width: 0;
    height: 30px;
    accent-color: var(--pl-gold);
  }
  [type='number'] {
    width: 5.5em;
    min-height: 32px;
    padding-block: 0;
  }
  .moves {
    flex: 0 1 380px;
  }
  .moves button {
    flex: 1 1 auto;
    min-height: 44px;
    padding-inline: 0.5em;
    line-height: 1.1;
  }
</style>
