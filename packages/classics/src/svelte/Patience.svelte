<!-- @component What the Klondike and FreeCell boards share: card moves, hints, the automatic finish and the win. -->
<script lang="ts">
  import type { PatienceMove } from '@cards/classics';
  import { cardName, type PilesView } from '@cards/deck';
  import type { Layout } from '@cards/layout';
  import { Table, type TableMove } from '@cards/layout/svelte';
  import type { BoardProps } from '@parlour/core';
  import BoardBar from './BoardBar.svelte';
  import { victoryTable } from './tables.js';

  interface Props extends BoardProps<PatienceMove, { readonly piles: PilesView; readonly moves: number }> {
    layout: (aspect: number) => Layout;
    caption: string;
    /** Gives a move, or words that say why there is none. */
    advise: () => PatienceMove | string | Promise<PatienceMove | string>;
  }
  const { view, moves, outcome, play, announce, layout, caption, advise }: Props = $props();

  const hasWon = $derived(outcome?.winners.length === 1);
  const isAutomatic = $derived(moves[0]?.kind === 'auto');
  let advice = $state.raw<{ readonly about: unknown; readonly answer: PatienceMove | string }>();
  const answer = $derived(advice?.about === view ? advice.answer : undefined);

  function onTable(move: PatienceMove): (TableMove & { move: PatienceMove }) | undefined {
    if (move.kind === 'draw') return { from: 'stock', move };
    if (move.kind !== 'move') return undefined;
    const { from, to, count } = move;
    return { from, to, count, index: view.piles[from]!.length - count, move };
  }

  const placeName = (pile: string): string => pile.replace(/\d$/, (digit) => ` ${Number(digit) + 1}`);

  function inWords(move: PatienceMove): string {
    if (move.kind !== 'move') return 'Turn the stock';
    return `${cardName(view.piles[move.from]!.at(-move.count)!)} to ${placeName(move.to)}`;
  }

  async function askForHint(): Promise<void> {
    const about = view;
    advice = { about, answer: 'Thinking…' };
    const found = await advise();
    if (view !== about) return;
    advice = { about, answer: found };
    announce(typeof found === 'string' ? found : `Hint: ${inWords(found)}`);
  }

  // The fans open once the last king has landed.
  let isCelebrating = $state(false);
  $effect(() => {
    isCelebrating = false;
    if (!hasWon) return;
    const timer = setTimeout(() => (isCelebrating = true), 350);
    return () => clearTimeout(timer);
  });
  const fans = $derived(
    Object.fromEntries([0, 1, 2, 3].map((suit) => [`fan${suit}`, view.piles[`foundation${suit}`]!])),
  );

  const status = $derived.by(() => {
    if (answer) return typeof answer === 'string' ? answer : `Hint: ${inWords(answer)}`;
    return `${caption} · ${view.moves} ${view.moves === 1 ? 'move' : 'moves'}`;
  });
</script>

<BoardBar {status}>
  <Table
    layout={isCelebrating ? victoryTable : layout}
    piles={isCelebrating ? fans : view.piles}
    moves={moves.map(onTable).filter((move) => move !== undefined)}
    hint={typeof answer === 'object' ? onTable(answer) : undefined}
    dealFrom="stock"
    liftable={(pile, index) =>
      moves.length > 0 && view.piles[pile]?.[index] ? view.piles[pile].length - index : 0}
    onmove={({ move }) => play(move)}
    onattempt={({ from, to, count }) => play({ kind: 'move', from, to, count })}
  />
  {#snippet buttons()}
    <button class="pl-button quiet" disabled={moves.length === 0} onclick={() => play({ kind: 'resign' })}>
      Give up
    </button>
    <button
      class="pl-button primary"
      disabled={moves.length === 0}
      onclick={() => isAutomatic || askForHint()}
    >
      Hint
    </button>
  {/snippet}
</BoardBar>
