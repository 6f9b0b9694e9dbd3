<!--
  @component The table of any Spoke game, from a seat or for a spectator. An answer that stands for a card is given
  by touching that card; the others are buttons. It fills its parent.
-->
<script lang="ts">
  import { arrange, type Layout } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';
  import { seatTable, type SpokeView } from '@cards/spoke';
  import type { BoardProps } from '@parlour/core';
  import { untrack } from 'svelte';
  import { LONGEST_ROW, withWrappedHand } from './wrapped-hand.js';

  type Props = Pick<BoardProps<number, SpokeView>, 'view' | 'seat' | 'moves' | 'players' | 'play'> &
    Partial<BoardProps<number, SpokeView>>;
  const { view, seat, moves, players, play, announce }: Props = $props();

  const NARROW = 560;
  let width = $state(Infinity);

  /** A program knows its users as `Player 1` and so on; the names at this table take their place. */
  const named = (text: string): string =>
    text.replace(/\bPlayer (\d+)\b/g, (whole, number) => players[number - 1] ?? whole);

  const hand = $derived(`hand${seat}`);
  const isCrowded = $derived(
    width < NARROW &&
      seat !== 'spectator' &&
      view.seating?.seats[seat]?.area === null &&
      view.piles[hand]!.length > LONGEST_ROW,
  );
  const layout = $derived.by(() => {
    const { seating } = view;
    if (!seating) return view.layout;
    const table = (aspect: number): Layout => seatTable(seating, seat, aspect);
    return isCrowded ? (aspect: number): Layout => withWrappedHand(table(aspect)) : table;
  });
  const question = $derived(moves.length > 0 ? view.question : null);
  const answers = $derived(question?.answers.map((answer, move) => ({ ...answer, move })) ?? []);

  // A card that no space shows, or that lies buried, can't be touched, and gets a button like any other answer.
  const touches = $derived.by(() => {
    const { spaces } = arrange(view.layout, view.piles, { width: 800, height: 500, viewer: seat });
    return answers.flatMap(({ pile, card, move }) => {
      const space = spaces.find(({ name }) => name === pile);
      const inSight = space?.cards.slice(space.spread === 'stack' ? -1 : -(space.source.showTop ?? Infinity));
      const isTouchable = space && (!card || inSight!.some((placed) => placed.card === card));
      return isTouchable ? [{ from: space.name, card, move }] : [];
    });
  });
  const buttons = $derived(
    answers.filter(({ card, move }) => !card || !touches.some((one) => one.move === move)),
  );
  const waitingFor = $derived(
    view.asked === null || view.asked === seat ? '' : `Waiting for ${players[view.asked]}…`,
  );

  const news = $derived([...new Set(view.log.slice(-2))].filter((line) => line !== question?.text).reverse());

  $effect(() => {
    if (question) untrack(() => announce?.(named(question.text)));
  });
</script>

<div class="board" bind:clientWidth={width}>
  <div class="felt">
    <Table
      {layout}
      piles={view.piles}
      viewer={seat}
      {players}
      moves={touches}
      dealFrom="deck"
      oneTap
      dimUnplayable
      onmove={({ move }) => play(move)}
    >
      {#snippet children(scene)}
        {const turn = $derived(scene.areas.find((area) => area.seat === view.asked))}
        {#if turn && players.length > 1}
          <div
            class="turn"
            style:width="{turn.width}px"
            style:height="{turn.height + 6}px"
            style:transform="translate({turn.x}px, {turn.y}px) translate(-50%, -50%) rotate({turn.angle}deg)"
          ></div>
        {/if}
      {/snippet}
    </Table>
  </div>
  <div class="talk">
    <p class="news">{news.map(named).join('  ·  ')}</p>
    <div class="asking" role="group" aria-label="Your answers">
      <p class={{ question }} data-question={question ? '' : undefined}>
        {question ? named(question.text) : waitingFor}
      </p>
      {#if buttons.length > 0}
        <div class="answers">
          {#each buttons as { text, move } (move)}
            <button class="pl-button primary" data-answer={move} onclick={() => play(move)}>
              {named(text)}
            </button>
          {/each}
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding: 8px 6px 6px;
    container-type: inline-size;
  }
  .turn {
    position: absolute;
    top: 0;
    left: 0;
    z-index: -1;
    background: #0002;
    border-radius: 14px;
    box-shadow: 0 0 0 1.5px color-mix(in srgb, var(--pl-gold) 55%, transparent);
  }
  p {
    margin: 0;
    text-align: center;
  }
  .news {
    height: 1.5em;
    margin-top: 4px;
    overflow: hidden;
    font-size: 0.85rem;
    white-space: pre;
    text-overflow: ellipsis;
  }
  /* A steady height, so that the table does not jump as questions come and go. */
  .asking,
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    place-content: center;
    align-items: center;
  }
  .asking {
    min-height: 48px;
    column-gap: 16px;
  }
  .answers {
    max-height: 140px;
    padding: 4px;
    overflow-y: auto;
  }
  .question {
    max-height: 4.5em;
    overflow: hidden;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  @container (max-width: 620px) {
    .asking {
      flex-flow: column;
      min-height: 78px;
      font-size: 0.92rem;
    }
    .pl-button {
      padding-inline: 0.75em;
    }
  }
</style>
