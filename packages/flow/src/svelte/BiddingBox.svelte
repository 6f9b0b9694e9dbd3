<!--
  @component Picks one of many answers in two steps, such as a level and then a suit, and gives its meaning
  before it is made. Between turns it keeps its place, and gives the meaning of a call of the auction.
-->
<script lang="ts">
  import type { AnswerChoice, Say } from '@parlour/core';
  import { sameJson } from '@parlour/core/internal';
  import Suited from './Suited.svelte';

  type Answer = AnswerChoice['answers'][number];
  interface Props {
    answers: readonly Answer[];
    /** What to say while no answer is picked. */
    help: string;
    hint: unknown;
    play: (move: unknown) => void;
    say: Say;
  }
  const { answers, help, hint, play, say }: Props = $props();

  const all = $derived(
    answers.flatMap((answer) =>
      answer.parts ? [{ ...answer, row: say(answer.parts[0]), column: say(answer.parts[1]) }] : [],
    ),
  );
  const rows = $derived([...new Set(all.map(({ row }) => row))]);
  // The last row is the likeliest to be whole, so it gives the order.
  const columns = $derived([...new Set(all.toReversed().map(({ column }) => column))].reverse());
  const hinted = $derived(all.find(({ move }) => sameJson(move, hint)));
  let row = $derived(hinted?.row ?? rows[0]);
  let column = $derived((void rows, hinted?.column));
  const find = (name: string | undefined): Answer | undefined =>
    all.find((one) => one.row === row && one.column === name);
  const picked = $derived(find(column));
  // A tap on a call of the auction brings its meaning back.
  let isOwnHelp = $derived((void help, hinted !== undefined));
</script>

<section aria-label={say('board.bidding-box')} data-bidding-box>
  <p aria-live="polite">{picked?.help && isOwnHelp ? `${say(picked.label)}. ${say(picked.help)}` : help}</p>
  <div>
    {#each rows as name (name)}
      <button aria-pressed={name === row} onclick={() => ([row, isOwnHelp] = [name, true])}>{name}</button>
    {/each}
  </div>
  <div>
    {#each columns as name (name)}
      {const answer = $derived(find(name))}
      <button
        aria-pressed={name === column && answer !== undefined}
        disabled={!answer}
        onclick={() => ([column, isOwnHelp] = [name, true])}
      >
        <Suited text={name} />
      </button>
    {/each}
    {#if all.length > 0}
      <button class="pl-button primary" disabled={!picked} onclick={() => play(picked!.move)}>
        {picked ? say('board.bid-this', { words: picked.label }) : say('board.bid')}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: 2.5em 38px 38px;
    gap: 4px;
    width: min(100%, 30rem);
    margin: 4px auto 0;
    font-size: 0.82rem;
  }
  p {
    align-self: center;
    max-height: 2.5em;
    margin: 0;
    overflow: auto;
    line-height: 1.2;
    text-align: center;
  }
  div {
    display: flex;
    gap: 4px;
    justify-content: center;
  }
  button:not(.pl-button) {
    flex: 0 1 3.6rem;
    padding: 0;
    color: #1a1a20;
    background: #fffefa;
    border: 0;
    border-radius: 7px;
    font: 700 1.1rem var(--pl-font);
    cursor: pointer;
  }
  button[aria-pressed='true'] {
    background: #ffe9a3;
    box-shadow: inset 0 0 0 2px #8a6400;
  }
  button:disabled {
    opacity: 0.35;
    cursor: default;
  }
  .pl-button {
    flex: 0 0 5.6rem;
    min-height: 0;
    padding: 0;
  }
</style>
