<script lang="ts">
  import type { WarMove, WarView } from '@cards/classics';
  import { Table } from '@cards/layout/svelte';
  import type { BoardProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import BoardBar from './BoardBar.svelte';
  import { warTable } from './tables.js';

  const { view, seat, moves, outcome, players, paused, play }: BoardProps<WarMove, WarView> = $props();
  const say = useSay();

  let isAutomatic = $state(false);
  // A tap while the other player turns a card counts as soon as it can.
  let waiting = $state<WarMove>();
  const mayAct = $derived(seat !== 'spectator' && !outcome && !paused);

  $effect(() => {
    void view;
    if (!mayAct || moves.length === 0 || !(waiting || isAutomatic)) return;
    const move = waiting ?? 'flip';
    const timer = setTimeout(
      () => {
        waiting = undefined;
        play(move);
      },
      waiting ? 250 : 600,
    );
    return () => clearTimeout(timer);
  });

  function ask(move: WarMove): void {
    waiting = moves.length > 0 ? undefined : move;
    if (!waiting) play(move);
  }

  const result = $derived.by(() => {
    if (view.result === null || outcome) return '';
    if (view.result === 'war') return say('War!');
    const spoils = view.piles.field0!.length + view.piles.field1!.length;
    return say('{seat} {seat|take|takes} {count} cards', { seat: view.result, count: spoils });
  });
  const countOf = (owner: number): string =>
    `${players[owner]}\n${say('{count} {count|card|cards}', { count: view.piles[`deck${owner}`]!.length + view.piles[`won${owner}`]!.length })}`;
</script>

<BoardBar status={say('Battle {battles}', { battles: view.battles })}>
  <Table
    layout={warTable}
    piles={view.piles}
    viewer={seat}
    {players}
    texts={{ result, count0: countOf(0), count1: countOf(1) }}
    moves={mayAct ? [{ from: `deck${seat}` }] : []}
    onmove={() => ask('flip')}
  />
  {#snippet buttons()}
    <button class="pl-button quiet" disabled={!mayAct} onclick={() => ask('finish')}>
      {say('Skip to the end')}
    </button>
    <button
      class="pl-button"
      disabled={!mayAct}
      aria-pressed={isAutomatic}
      onclick={() => (isAutomatic = !isAutomatic)}
    >
      {say('Auto')}
    </button>
    <button class="pl-button primary" disabled={!mayAct} onclick={() => ask('flip')}>{say('Flip')}</button>
  {/snippet}
</BoardBar>
