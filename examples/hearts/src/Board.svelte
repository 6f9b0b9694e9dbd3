<script lang="ts">
  import { cardName, type Card } from '@cards/deck';
  import { Table } from '@cards/layout/svelte';
  import type { BoardProps } from '@parlour/core';
  import { passOffset, pointsIn, SEATS, type HeartsMove, type HeartsView } from './rules.js';
  import { heartsTable } from './table.js';

  const { view, seat, moves, actors, players, play, announce }: BoardProps<HeartsMove, HeartsView> = $props();

  const LOOKING_TIME = 900;
  const hand = $derived((view.piles[`hand${seat}`] ?? []) as Card[]);
  const mustPass = $derived(view.leader === null && moves.length > 0);
  let picked = $state<Card[]>([]);
  const chosen = $derived(mustPass ? picked.filter((card) => hand.includes(card)) : []);

  // The rules sweep a trick up at once; the board leaves it out for a moment to be seen.
  const lastTrick = $derived(view.lastTrick?.cards.join());
  let swept = $state<string>();
  $effect(() => {
    const trick = lastTrick;
    const timer = setTimeout(() => (swept = trick), LOOKING_TIME);
    return () => clearTimeout(timer);
  });
  const current = $derived(SEATS.flatMap((one) => view.piles[`trick${one}`]!));
  const lingering = $derived(swept !== lastTrick && current.length === 0 ? view.lastTrick : null);
  const isNewDeal = $derived(SEATS.every((one) => view.piles[`won${one}`]!.length === 0));

  const piles = $derived(
    Object.fromEntries(
      SEATS.flatMap((one) => [
        [`hand${one}`, lingering && isNewDeal ? [] : view.piles[`hand${one}`]!],
        [`trick${one}`, lingering ? [lingering.cards[one]!] : view.piles[`trick${one}`]!],
        [
          `won${one}`,
          view.piles[`won${one}`]!.filter((card) => !lingering?.cards.includes(card!)).map(() => null),
        ],
      ]),
    ),
  );

  function scoreLine(one: number): string {
    const taken = view.isOver ? 0 : pointsIn(view.piles[`won${one}`]!);
    const name = `${actors.includes(one) ? '▸ ' : ''}${players[one]}`;
    return `${name}${one === (view.seat ?? 0) ? ' · ' : '\n'}${view.totals[one]}${taken > 0 ? ` + ${taken}` : ''}`;
  }

  const message = $derived.by(() => {
    if (lingering) return `Trick to ${players[lingering.winner]}`;
    const shooter =
      view.lastDeal?.filter((points) => points === 26).length === 3 ? view.lastDeal.indexOf(0) : -1;
    const moon = shooter >= 0 && (isNewDeal || view.isOver) ? `${players[shooter]} shot the moon! ` : '';
    if (mustPass) return `${moon}Choose three cards`;
    return (
      moon +
      (moves.length > 0
        ? current.length === 0
          ? 'Your lead'
          : 'Your turn'
        : view.leader === null
          ? 'Cards are being passed'
          : '')
    );
  });

  const onTable = $derived((lingering?.cards ?? current).map((card) => cardName(card!)).join(', '));
  $effect(() => void (onTable && announce(`On the table: ${onTable}`)));

  function toggle(card: Card): void {
    picked = chosen.includes(card) ? chosen.filter((one) => one !== card) : [...chosen.slice(-2), card];
  }

  function pass(): void {
    if (play([...chosen])) picked = [];
  }
</script>

<div class="board">
  <div>
    <Table
      layout={heartsTable}
      {piles}
      viewer={seat}
      {players}
      texts={Object.fromEntries(SEATS.map((one) => [`score${one}`, scoreLine(one)]))}
      moves={mustPass
        ? hand.map((card) => ({ from: `hand${seat}`, card }))
        : moves.map(([card]) => ({ from: `hand${seat}`, card: card!, to: `trick${seat}` }))}
      selected={chosen}
      highlighted={hand.length === 13 ? view.got : []}
      oneTap
      dimUnplayable
      onmove={({ card }) => (mustPass ? toggle(card) : play([card]))}
      ontouch={({ card }) => card && moves.length > 0 && hand.includes(card) && play([card])}
    />
  </div>
  <div class="bar">
    <span role="status">{message}</span>
    {#if mustPass && !lingering}
      <button class="pl-button primary" disabled={chosen.length < 3} onclick={pass}>
        Pass {['', 'left', 'across', 'right'][passOffset(view.deals)]}
      </button>
    {/if}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) 50px / minmax(0, 1fr);
    height: 100%;
  }
  .bar {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding-bottom: 6px;
    font-weight: 600;
  }
</style>
